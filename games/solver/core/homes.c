#include "homes.h"

#include <string.h>

// How far a foundation is ahead of the lowest of the other colour, which needs its cards.
static inline int lead_of(const uint8_t heights[FOUNDATIONS], int index) {
    const uint8_t *others = heights + (index < 4 ? 4 : 0);
    return heights[index] - smaller(others[0], others[2]);
}

static int32_t home_cost(const Weights *weights, const uint8_t heights[FOUNDATIONS]) {
    int excess = 0;
    for (int i = 0; i < 4; i++)
        excess += larger(0, lead_of(heights, i) - 2) + larger(0, lead_of(heights, i + 4) - 2);
    return weights->lead * excess;
}

// Fills in all that follows from the heights.
static void assess(const Weights *weights, Home *home) {
    home->takes = home->safe = 0;
    home->cost = home_cost(weights, home->heights);
    for (int suit = 0; suit < 4; suit++) {
        const uint8_t *pair = home->heights + 2 * suit;
        CardSet next = just((pair[0] + 1) * 4 + suit);
        home->takes |= next | just((pair[1] + 1) * 4 + suit);
        // A 2 is as safe as an Ace: only an Ace could be placed on it, and that can always go home.
        home->safe |= next * ((lead_of(home->heights, 2 * suit) <= 0) | (pair[0] < 2));
    }
}

static void raise_for(uint8_t heights[FOUNDATIONS], Card card) {
    uint8_t *pair = heights + 2 * suit_of(card);
    pair[pair[1] + 1 == rank_of(card)]++;
}

Home home_showing(const Weights *weights, const Card tops[FOUNDATIONS]) {
    Home home = {0};
    for (int i = 0; i < FOUNDATIONS; i++) {
        uint8_t *pair = home.heights + 2 * suit_of(tops[i]), rank = (uint8_t)rank_of(tops[i]);
        if (rank > pair[1]) pair[0] = pair[1], pair[1] = rank;
        else if (rank > pair[0]) pair[0] = rank;
    }
    assess(weights, &home);
    return home;
}

Home home_with(const Weights *weights, const Home *home, Card card) {
    Home after = *home;
    raise_for(after.heights, card);
    assess(weights, &after);
    return after;
}

int32_t cost_of_sending_home(const Weights *weights, const Home *home, Card card) {
    uint8_t heights[FOUNDATIONS];
    memcpy(heights, home->heights, sizeof heights);
    raise_for(heights, card);
    return home_cost(weights, heights) - home->cost;
}

int cards_home(const Card tops[FOUNDATIONS]) {
    int count = 0;
    for (int i = 0; i < FOUNDATIONS; i++) count += rank_of(tops[i]);
    return count;
}

uint64_t home_hash(const Home *home) {
    uint64_t hash = 0;
    for (int i = 0; i < FOUNDATIONS; i++) hash = hash << 4 | home->heights[i];
    return hash;
}
