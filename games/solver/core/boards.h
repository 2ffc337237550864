// A search's own forms of a position and of a move.
#pragma once

#include "homes.h"
#include "stacks.h"
#include "talons.h"

// A move, with all the draws that it needs first. A deal is a move whose source is `STOCK`.
typedef struct {
    Move move;
    uint8_t offer; // Which of the talon's offers it takes, if its source is `TALON`.
} Step;

typedef struct Board {
    const struct Board *before;
    Talon *talon;
    const Stack *piles[MOST_PILES];
    Home home;
    int32_t cost;  // How far the position seems from a win. Lower is better.
    int32_t spent; // The cost of the steps that led here.
    Step step;     // The last of those.
    uint8_t pile_count;
} Board;

const Board *board_new(Table *table, const Pile *piles, int count, const Card *tops, Talon *talon);

const Board *board_after(Table *table, const Board *board, Step step);

// The board once every safe card has gone home from the piles.
const Board *board_settled(Table *table, const Board *board);

// A key for finding duplicates. The order of the piles counts only while the stock can deal.
uint64_t board_key(const Board *board);

// The same for a board whose piles' hashes add up to `arrangement`.
uint64_t key_of(uint64_t arrangement, const Talon *talon);

// A count that each irreversible move lowers. It is 0 when no card is left to play.
int work_left(const Board *board);

// The offer that was taken to reach the board, or NULL.
const Offer *offer_taken(const Board *board);
