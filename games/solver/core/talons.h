// The talon (the stock and the waste together), as the cards that drawing can reach.
//
// Drawing changes no pile, so the draws that lead to a card can always wait until it is played. A
// search therefore has no step for a draw. It takes one of the talon's offers in a single step.
#pragma once

#include "arena.h"
#include "shuffles.h"

typedef enum {
    DEALT,      // It deals onto the piles, and offers no card.
    ORDERED,    // It keeps its order at each redeal.
    SHUFFLED,   // It is shuffled at each redeal, in orders that are known.
    BAG,        // Its cards are known and their order is not. Enough redeals bring up any of them.
    WASTE_ONLY, // It has unseen cards, so it offers only the top of the waste.
} TalonKind;

typedef struct Talon Talon;

typedef struct {
    Talon *after;   // The talon without the card, once that has been asked for.
    uint16_t draws; // The uses of the stock that bring the card to the top of the waste.
    Card card;
    uint8_t place;  // Where it then lies among the talon's cards.
    uint8_t passes; // In a shuffled talon, the redeals before then.
} Offer;

struct Talon {
    TalonKind kind;
    uint32_t redeals;
    Shuffles *shuffles;
    uint64_t key; // Equal for talons that offer the same cards, now and after any is taken.
    Offer *offers;
    Talon *after_deal;
    uint8_t offer_count;
    uint8_t size;
    uint8_t drawn; // The first so many cards are the waste.
    Card cards[];
};

Talon *talon_new(Arena *arena, TalonKind kind, const Card *cards, int size, int drawn);

// The talon of a position whose every card is known.
Talon *talon_of(Arena *arena, const Rules *rules, const Position *position, Shuffles *shuffles);

// Fills in `offers`, sorted by card, unless that has been done.
void talon_list_offers(Arena *arena, Talon *talon);

Talon *talon_without(Arena *arena, Talon *talon, int offer);

Talon *talon_after_deal(Arena *arena, Talon *talon, int pile_count);

// How many cards the next use of the stock would deal onto the piles.
static inline int cards_to_deal(const Talon *talon, int pile_count) {
    return talon->kind == DEALT ? smaller(talon->size, pile_count) : 0;
}

// Whether every card can be reached, whichever were taken before it.
static inline bool has_any_order(const Talon *talon) {
    return talon->kind == SHUFFLED || talon->kind == BAG;
}
