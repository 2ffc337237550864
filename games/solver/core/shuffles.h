// A seed's shuffles, exactly as `engine/seeds.py` makes them.
#pragma once

#include "cards.h"

enum { SHUFFLES_KEPT = 512, TWIN = 64 };

typedef struct {
    char seed[LONGEST_SEED + 1];
    // Which shuffle each row of `orders` holds, plus one, so that 0 is none.
    uint64_t numbers[SHUFFLES_KEPT];
    // All 104 cards in order. A face's second copy is its code plus `TWIN`.
    uint8_t orders[SHUFFLES_KEPT][ALL_CARDS];
} Shuffles;

// Which cards are to be shuffled. Fewer cards keep the order that they have among all 104.
typedef struct {
    uint8_t is_present[2 * TWIN];
} Packet;

void shuffles_begin(Shuffles *shuffles, const char *seed);

// No face may be among `cards` more than twice.
void packet_of(Packet *packet, const Card *cards, int count);

// Writes the packet's cards in the order of shuffle `number`: 0 is the deal, 1 the first redeal.
void shuffle(Shuffles *shuffles, uint32_t number, const Packet *packet, Card out[ALL_CARDS + 1]);
