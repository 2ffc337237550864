// Piles as a search holds them: immutable lists that share their lower cards, each with its cost.
#pragma once

#include "arena.h"
#include "cards.h"

typedef struct Stack {
    const struct Stack *under; // The pile without its top card, and with the next one turned up.
    uint64_t hash;
    CardSet in_run; // The cards of the run at the top, without the top one.
    int32_t cost;
    Card card; // The top one.
    Card head; // The lowest of that run.
    Card bottom;
    uint8_t size;
    uint8_t hidden;
    uint8_t run;    // How many cards at the top descend in alternating colours.
    uint8_t lowest; // The lowest rank known to be in the pile.
} Stack;

// What boards are made with.
typedef struct {
    Rules rules;
    Weights weights;
    uint32_t taste;
    Arena arena;
} Table;

const Stack *stack_of(Table *table, const Pile *pile);

// The hash that the pile's stack would have.
uint64_t pile_hash(const Pile *pile);

// The stack with `cards` laid on it face up, the first of them lowest.
const Stack *stack_with(Table *table, const Stack *stack, const Card *cards, int count);

// What `stack_with` would add to the cost for a run. It makes nothing, as most steps are not taken.
int32_t cost_of_adding(const Table *table, const Stack *stack, const Card *cards, int count);

// Writes the top `count` cards, lowest first, and returns the stack that is left without them.
const Stack *stack_lift(const Stack *stack, int count, Card *cards);
