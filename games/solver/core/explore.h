// Best-first exploration, shared by the search for a win and a fair player's look-ahead.
#pragma once

#include "key_set.h"
#include "queue.h"
#include "steps.h"

typedef struct {
    Table *table;
    Breadth breadth;
    const Board *board; // The one reached last. Its steps are not in the queues yet.
    bool is_full;       // Whether it stopped for want of memory.
    KeySet seen;
    uint32_t serial;
    size_t waiting;
    int stages, turn;
    Queue queues[ALL_CARDS + 1];
} Explorer;

// Returns the first board: `start` with its safe cards home.
//
// `in_stages` keeps a queue for each size of the talon, roughly, and takes from them in turn. A
// search then cannot spend all its time near one dead end.
const Board *explore_from(Explorer *it, Table *table, const Board *start, Breadth breadth,
                          bool in_stages);

// The board with this key will be skipped.
void explore_bar(Explorer *it, uint64_t key);

// Returns the next new board, lowest cost first and with its safe cards home, or NULL at the end.
const Board *explore_next(Explorer *it);
