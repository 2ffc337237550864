#include "shuffles.h"

#include <stdio.h>
#include <string.h>

#include "sha256.h"

void shuffles_begin(Shuffles *shuffles, const char *seed) {
    memcpy(shuffles->seed, seed, strlen(seed) + 1);
    memset(shuffles->numbers, 0, sizeof shuffles->numbers);
}

void packet_of(Packet *packet, const Card *cards, int count) {
    memset(packet, 0, sizeof *packet);
    for (int i = 0; i < count; i++)
        packet->is_present[cards[i] + TWIN * packet->is_present[cards[i]]] = 1;
}

// Each card's key is the hash of "SEED:NUMBER:FACE:COPY". A rank's eight cards are hashed at once.
static void hash_cards(const char *seed, uint32_t number, uint64_t keys[ALL_CARDS]) {
    Text texts[TEXTS_AT_ONCE];
    size_t length = (size_t)snprintf((char *)texts[0].bytes, LONGEST_TEXT, "%s:%lu:..:.", seed,
                                     (unsigned long)number);
    for (int i = 0; i < TEXTS_AT_ONCE; i++) {
        memmove(texts[i].bytes, texts[0].bytes, length);
        texts[i].bytes[length - 3] = (unsigned char)"CSDH"[i / 2];
        texts[i].bytes[length - 1] = (unsigned char)"01"[i % 2];
    }
    for (int rank = 0; rank < KING; rank++) {
        for (int i = 0; i < TEXTS_AT_ONCE; i++)
            texts[i].bytes[length - 4] = (unsigned char)"A23456789TJQK"[rank];
        sha256_prefixes(texts, length, keys + rank * TEXTS_AT_ONCE);
    }
}

static void order_cards(const char *seed, uint32_t number, uint8_t order[ALL_CARDS]) {
    uint64_t keys[ALL_CARDS];
    hash_cards(seed, number, keys);
    // Hashes are spread evenly, so placing them by their first byte leaves little more to sort.
    uint8_t starts[256 + 1] = {0}, sorted[ALL_CARDS] = {0};
    for (int i = 0; i < ALL_CARDS; i++) starts[(keys[i] >> 56) + 1]++;
    for (int byte = 1; byte < 256; byte++)
        starts[byte] = (uint8_t)(starts[byte] + starts[byte - 1]);
    for (uint8_t i = 0; i < ALL_CARDS; i++) sorted[starts[keys[i] >> 56]++] = i;
    for (int i = 1; i < ALL_CARDS; i++) {
        uint8_t item = sorted[i];
        int at = i;
        for (; at > 0 && keys[sorted[at - 1]] > keys[item]; at--) sorted[at] = sorted[at - 1];
        sorted[at] = item;
    }
    for (int i = 0; i < ALL_CARDS; i++)
        order[i] = (uint8_t)(LOWEST_ACE + sorted[i] / 2 + TWIN * (sorted[i] % 2));
}

void shuffle(Shuffles *shuffles, uint32_t number, const Packet *packet, Card out[ALL_CARDS + 1]) {
    size_t row = number % SHUFFLES_KEPT;
    uint8_t *order = shuffles->orders[row];
    if (shuffles->numbers[row] != (uint64_t)number + 1) {
        order_cards(shuffles->seed, number, order);
        shuffles->numbers[row] = (uint64_t)number + 1;
    }
    // Every card is written, and an absent one is then overwritten. A branch here would be slow.
    size_t count = 0;
    for (int i = 0; i < ALL_CARDS; i++) {
        out[count] = order[i] % TWIN;
        count += packet->is_present[order[i]];
    }
}
