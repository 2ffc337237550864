// One block of memory, handed out from both ends and freed as a whole. Its size is a hard bound.
#pragma once

#include <stdlib.h>

#include "harp.h"

// Taking one step, with all the safe moves after it, needs less than this.
enum { ROOM_FOR_A_STEP = 64 * 1024 };

typedef struct {
    unsigned char *block;
    size_t size;
    size_t low;  // Boards and their piles grow up to here. A rejected board's are given back.
    size_t high; // Everything else grows down to here.
} Arena;

static inline void arena_clear(Arena *arena) {
    arena->low = 0;
    arena->high = arena->size;
}

// Returns false if the system has too little memory. Pages that are never used cost none.
static inline bool arena_open(Arena *arena, size_t size) {
    arena->size = size / 8 * 8;
    arena->block = malloc(arena->size);
    arena_clear(arena);
    return arena->block != NULL;
}

// Whether `bytes` can be taken with room for a step left over.
static inline bool arena_can_spare(const Arena *arena, size_t bytes) {
    return arena->high - arena->low >= bytes + ROOM_FOR_A_STEP;
}

// Callers check for room before each step, so running out here is a bug.
static inline size_t arena_rounded(const Arena *arena, size_t bytes) {
    bytes = (bytes + 7) / 8 * 8;
    if (bytes > arena->high - arena->low) abort();
    return bytes;
}

static inline void *arena_take_low(Arena *arena, size_t bytes) {
    void *taken = arena->block + arena->low;
    arena->low += arena_rounded(arena, bytes);
    return taken;
}

static inline void *arena_take_high(Arena *arena, size_t bytes) {
    arena->high -= arena_rounded(arena, bytes);
    return arena->block + arena->high;
}
