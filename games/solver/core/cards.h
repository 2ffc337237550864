// Facts about cards, and sets of them.
#pragma once

#include "harp.h"

enum {
    BLANK = 0, // An unknown card. It cannot be moved, and no card can be placed on it.
    KING = 13,
    LOWEST_ACE = 4,
    LOWEST_KING = KING * 4,
    CODES = LOWEST_KING + 4,
};

// A bit for each card's code, or for each kind.
typedef uint64_t CardSet;

static inline bool has(CardSet set, int member) { return set >> member & 1; }

static inline CardSet just(int member) { return (CardSet)1 << member; }

static inline int rank_of(Card card) { return card >> 2; }

static inline int suit_of(Card card) { return card & 3; }

// A card's kind is its rank and colour, which are all that matter for building on a pile.
static inline int kind_of(Card card) { return card >> 1; }

// The kind that may lie on `card`. For an Ace or a blank, it is a kind that no real card has.
static inline int kind_taken_by(Card card) { return card == BLANK ? 0 : (kind_of(card) - 2) ^ 1; }

static inline bool builds_on(Card card, Card lower) {
    return (card != BLANK) & (kind_of(card) == kind_taken_by(lower));
}

static inline int larger(int one, int other) { return one > other ? one : other; }

static inline int smaller(int one, int other) { return one < other ? one : other; }
