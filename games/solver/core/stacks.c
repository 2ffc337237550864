#include "stacks.h"

#include "hashing.h"

static const Stack NO_CARDS = {.lowest = KING};

// A small cost that depends on the player's taste, so that players differ in more than degree.
static int32_t whim_cost(const Table *table, Card card, Card under, uint8_t hidden) {
    uint32_t crc = ~crc_step(crc_step(crc_step(~table->taste, card), under), hidden);
    return (int32_t)(crc % (uint32_t)table->weights.whim);
}

// What laying `card` on `under` adds to its cost. `covers_hidden` says whether the card beneath is
// face down. Conditions are multiplied in, as branches on them would be mispredicted.
static inline int32_t card_cost(const Table *table, const Stack *under, Card card,
                                bool covers_hidden) {
    const Weights *weights = &table->weights;
    bool builds = builds_on(card, under->card), is_base = !under->size;
    bool is_on_king = (is_base ? card : under->bottom) >= LOWEST_KING;
    int32_t cost = weights->card;
    cost += is_base * (is_on_king ? weights->king_base : weights->base) +
            (!is_base & !builds) * weights->gap;
    if (covers_hidden) cost += weights->hidden + weights->depth * under->hidden;
    else
        cost += (under->hidden > 0) * weights->cover +
                (!under->hidden & !is_on_king) * weights->clutter;
    int excess = rank_of(card) - under->lowest;
    cost += (excess > 0) * (weights->burial + weights->burial_rank * excess);
    if (table->taste && weights->whim)
        cost += whim_cost(table, card, under->card, (uint8_t)(under->hidden + covers_hidden)) >>
                2 * builds;
    return cost;
}

static uint64_t hash_on(uint64_t under, Card card, bool covers_hidden) {
    return hash_with(under, (uint64_t)card * 2 + covers_hidden);
}

static const Stack *pushed(Table *table, const Stack *under, Card card, bool covers_hidden) {
    Stack *stack = arena_take_low(&table->arena, sizeof *stack);
    bool extends_run = builds_on(card, under->card) & !covers_hidden;
    *stack = (Stack){
        .under = under,
        .hash = hash_on(under->hash, card, covers_hidden),
        .in_run = extends_run * (under->in_run | just(under->card)),
        .cost = under->cost + card_cost(table, under, card, covers_hidden),
        .card = card,
        .head = extends_run ? under->head : card,
        .bottom = under->size ? under->bottom : card,
        .size = (uint8_t)(under->size + 1),
        .hidden = (uint8_t)(under->hidden + covers_hidden),
        .run = (uint8_t)(extends_run * under->run + (card != BLANK)),
        .lowest = card == BLANK ? under->lowest : (uint8_t)smaller(rank_of(card), under->lowest),
    };
    return stack;
}

const Stack *stack_of(Table *table, const Pile *pile) {
    const Stack *stack = &NO_CARDS;
    for (int i = 0; i < pile->size; i++)
        stack = pushed(table, stack, pile->cards[i], i > 0 && i <= pile->down);
    return stack;
}

uint64_t pile_hash(const Pile *pile) {
    uint64_t hash = NO_CARDS.hash;
    for (int i = 0; i < pile->size; i++)
        hash = hash_on(hash, pile->cards[i], i > 0 && i <= pile->down);
    return hash;
}

const Stack *stack_with(Table *table, const Stack *stack, const Card *cards, int count) {
    for (int i = 0; i < count; i++) stack = pushed(table, stack, cards[i], false);
    return stack;
}

int32_t cost_of_adding(const Table *table, const Stack *stack, const Card *cards, int count) {
    int32_t cost = card_cost(table, stack, cards[0], false);
    // The cards descend, so the later ones need only these facts about what lies under them.
    Stack top = {.size = 1, .hidden = stack->hidden, .lowest = stack->lowest};
    top.bottom = stack->size ? stack->bottom : cards[0];
    for (int i = 1; i < count; i++) {
        top.card = cards[i - 1];
        cost += card_cost(table, &top, cards[i], false);
    }
    return cost;
}

const Stack *stack_lift(const Stack *stack, int count, Card *cards) {
    for (; count > 0; stack = stack->under) cards[--count] = stack->card;
    return stack;
}
