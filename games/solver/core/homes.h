// The foundations in a search, and which cards are safe to move there.
#pragma once

#include "cards.h"

typedef struct {
    uint8_t heights[FOUNDATIONS]; // Two for each suit, the lower first.
    CardSet takes;                // The cards that can move to a foundation.
    // Of those, the cards that can do so without losing a possible win. No other card still needs
    // to be placed on such a card, and its twin is not blocked by the move.
    CardSet safe;
    int32_t cost;
} Home;

Home home_showing(const Weights *weights, const Card tops[FOUNDATIONS]);

// `card` must be among those that `home` takes.
Home home_with(const Weights *weights, const Home *home, Card card);

// What `home_with` would add to the cost.
int32_t cost_of_sending_home(const Weights *weights, const Home *home, Card card);

int cards_home(const Card tops[FOUNDATIONS]);

uint64_t home_hash(const Home *home);
