// What a fair player remembers of a game. It comes only from the views that the player has seen.
#pragma once

#include "boards.h"

enum { MOST_ARRANGEMENTS = 256 };

// The counts that only an irreversible move changes.
typedef struct {
    uint8_t home, down, talon, unseen;
} Standing;

typedef struct {
    uint8_t pile_count;
    Pile piles[MOST_PILES];
    uint64_t pile_hashes[MOST_PILES];
    Card foundations[FOUNDATIONS];
    // The waste and then the stock, with `BLANK` for unseen cards. After a reshuffle, the order of
    // the stock means nothing.
    Card talon[ALL_CARDS];
    uint8_t talon_size, drawn;
    Standing standing;
    // Since the last irreversible move: the redeals, and the arrangements that the piles have had.
    int idle_redeals;
    int arrangement_count;
    uint64_t arrangements[MOST_ARRANGEMENTS];
} Memory;

void memory_see(Memory *memory, const Rules *rules, const View *view);

// The card on top of the waste, or `BLANK`.
Card waste_top(const Memory *memory);

// The board as the player knows it, in a cleared arena. Its talon offers only cards that the player
// is sure to reach, or without `recalls_talon` only the one that shows.
const Board *memory_board(const Memory *memory, Table *table, bool recalls_talon);
