// A priority queue of steps that wait to be taken: a binary heap that grows in an arena.
#pragma once

#include "boards.h"

typedef struct {
    uint64_t order;  // The lowest is taken first.
    uint32_t parent; // Where its board lies in the arena, in units of eight bytes.
    Step step;
} Waiting;

typedef struct {
    Waiting *items;
    size_t count, capacity;
} Queue;

// Returns false if the arena is full.
bool queue_push(Queue *queue, Arena *arena, Waiting item);

// The queue must not be empty.
Waiting queue_pop(Queue *queue);
