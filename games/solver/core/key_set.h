// The keys of the boards that have been reached: a hash table that grows in an arena.
//
// Only a board's 64-bit key is kept. Among a million boards, the chance that two share one is less
// than one in ten million, and even that would only skip a board.
#pragma once

#include "arena.h"

typedef struct {
    uint64_t *slots;
    size_t count, capacity;
} KeySet;

// Makes room for one more key. Returns false if the arena is full.
bool key_set_reserve(KeySet *set, Arena *arena);

// Returns whether the key is new. Room for it must have been reserved.
bool key_set_add(KeySet *set, uint64_t key);
