#include "talons.h"

#include <string.h>

#include "hashing.h"

// A card comes up in one pass of three, so one that has not in this many is as good as buried.
enum { MOST_PASSES = 200 };

static uint64_t talon_key(const Talon *talon) {
    uint64_t key = 0;
    if (talon->kind == DEALT) return talon->size;
    if (talon->kind == WASTE_ONLY) return talon->drawn;
    if (has_any_order(talon)) {
        for (int i = 0; i < talon->size; i++) key += hash_with(0, talon->cards[i]);
        return key;
    }
    for (int i = 0; i < talon->size; i++) key = hash_with(key, talon->cards[i]);
    bool is_in_step_with_next_pass = talon->drawn % DRAW == 0 || talon->drawn == talon->size;
    return hash_with(key, is_in_step_with_next_pass ? 0 : talon->drawn);
}

Talon *talon_new(Arena *arena, TalonKind kind, const Card *cards, int size, int drawn) {
    Talon *talon = arena_take_high(arena, sizeof *talon + (size_t)size);
    *talon = (Talon){.kind = kind, .size = (uint8_t)size, .drawn = (uint8_t)drawn};
    memcpy(talon->cards, cards, (size_t)size);
    talon->key = talon_key(talon);
    return talon;
}

Talon *talon_of(Arena *arena, const Rules *rules, const Position *position, Shuffles *shuffles) {
    static const TalonKind KINDS[] = {
        [NO_REDEAL] = DEALT, [SHUFFLE] = SHUFFLED, [IN_ORDER] = ORDERED};
    Talon *talon = talon_new(arena, KINDS[rules->redeal], position->talon, position->talon_size,
                             position->drawn);
    talon->redeals = position->redeals;
    talon->shuffles = shuffles;
    return talon;
}

// The offers that have been found so far, each by the fewest draws.
typedef struct {
    Offer offers[ALL_CARDS];
    int count;
    bool is_offered[ALL_CARDS]; // By place where the order is kept, and otherwise by card.
} Offers;

static void offer(Offers *found, int identity, Card card, int draws, int place, int passes) {
    if (found->is_offered[identity] || card == BLANK) return;
    found->is_offered[identity] = true;
    found->offers[found->count++] = (Offer){
        .card = card, .draws = (uint16_t)draws, .place = (uint8_t)place, .passes = (uint8_t)passes};
}

// Offers what comes up from now to the end of a pass. Returns the draws made once it is redealt.
static int offer_pass(Offers *found, const Talon *talon, const Card *cards, int draws, int passes) {
    for (int drawn = passes ? 0 : talon->drawn;; drawn = smaller(drawn + DRAW, talon->size)) {
        if (drawn) {
            Card top = cards[drawn - 1];
            offer(found, talon->kind == ORDERED ? drawn - 1 : top, top, draws, drawn - 1, passes);
        }
        draws++;
        if (drawn == talon->size) return draws;
    }
}

static void offer_shuffled(Offers *found, const Talon *talon) {
    Packet packet;
    packet_of(&packet, talon->cards, talon->size);
    int faces = 0;
    for (int card = LOWEST_ACE; card < CODES; card++) faces += packet.is_present[card];
    int draws = offer_pass(found, talon, talon->cards, 0, 0);
    for (int passes = 1; found->count < faces && passes < MOST_PASSES; passes++) {
        Card cards[ALL_CARDS + 1];
        shuffle(talon->shuffles, talon->redeals + (uint32_t)passes, &packet, cards);
        draws = offer_pass(found, talon, cards, draws, passes);
    }
}

static void find_offers(Offers *found, const Talon *talon) {
    const Card *cards = talon->cards;
    int top = talon->drawn - 1;
    if (talon->kind == SHUFFLED) offer_shuffled(found, talon);
    if (talon->kind == ORDERED)
        offer_pass(found, talon, cards, offer_pass(found, talon, cards, 0, 0), 1);
    if ((talon->kind == WASTE_ONLY || talon->kind == BAG) && top >= 0)
        offer(found, cards[top], cards[top], 0, top, 0);
    // On average a card comes up once in three passes, which take as many draws as there are cards.
    if (talon->kind == BAG)
        for (int i = 0; i < talon->size; i++) offer(found, cards[i], cards[i], talon->size, i, 0);
}

void talon_list_offers(Arena *arena, Talon *talon) {
    if (talon->offers) return;
    Offers found;
    found.count = 0;
    memset(found.is_offered, 0, sizeof found.is_offered);
    find_offers(&found, talon);

    // This is a counting sort, which keeps twins in the order of their draws.
    uint8_t starts[CODES + 1] = {0};
    for (int i = 0; i < found.count; i++) starts[found.offers[i].card + 1]++;
    for (int card = 1; card < CODES; card++)
        starts[card] = (uint8_t)(starts[card] + starts[card - 1]);
    talon->offers = arena_take_high(arena, (size_t)found.count * sizeof(Offer));
    talon->offer_count = (uint8_t)found.count;
    for (int i = 0; i < found.count; i++)
        talon->offers[starts[found.offers[i].card]++] = found.offers[i];
}

Talon *talon_without(Arena *arena, Talon *talon, int index) {
    Offer *taken = &talon->offers[index];
    if (taken->after) return taken->after;
    Card cards[ALL_CARDS + 1];
    uint32_t redeals = talon->redeals + taken->passes;
    memcpy(cards, talon->cards, talon->size);
    if (talon->kind == SHUFFLED && taken->passes) {
        Packet packet;
        packet_of(&packet, talon->cards, talon->size);
        shuffle(talon->shuffles, redeals, &packet, cards);
    }
    memmove(cards + taken->place, cards + taken->place + 1,
            (size_t)(talon->size - taken->place - 1));
    // After a wait for a card in a bag, nobody knows what will lie under it.
    int drawn = talon->kind == BAG && taken->draws ? 0 : taken->place;
    taken->after = talon_new(arena, talon->kind, cards, talon->size - 1, drawn);
    taken->after->redeals = redeals;
    taken->after->shuffles = talon->shuffles;
    return taken->after;
}

Talon *talon_after_deal(Arena *arena, Talon *talon, int pile_count) {
    int dealt = cards_to_deal(talon, pile_count);
    if (!talon->after_deal)
        talon->after_deal = talon_new(arena, DEALT, talon->cards + dealt, talon->size - dealt, 0);
    return talon->after_deal;
}
