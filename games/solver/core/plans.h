// A fair player's plan: for each situation on the way to a better position, the move to make there.
#pragma once

#include "memory.h"

enum { LONGEST_PLAN = 128 };

typedef struct {
    uint64_t situation; // The foundations and piles. A draw does not change it; a turned card does.
    Move move;
    Card card;     // For a move from the talon: the card to wait for,
    uint8_t place; // and where it lies.
} Intent;

typedef struct {
    int length;
    Intent intents[LONGEST_PLAN];
} Plan;

// Makes the plan that leads to `goal`. With no goal, the plan is empty.
void plan_towards(Plan *plan, const Board *goal);

// What the plan says to do in the remembered position, or NULL if it did not foresee that.
const Intent *plan_intent(const Plan *plan, const Memory *memory);
