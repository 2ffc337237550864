// The steps that can be tried from a board, with what each would do to its cost.
#pragma once

#include "boards.h"

// Each card can go to at most every pile and a foundation, and there may be a deal.
enum { MOST_STEPS = ALL_CARDS * (MOST_PILES + 1) + 1 };

typedef struct {
    Step step;
    int32_t change; // To the board's cost, plus the cost of the step's draws.
} PricedStep;

typedef struct {
    int count;
    PricedStep steps[MOST_STEPS];
} Steps;

// If the stock can deal, that is the last step.
void list_steps(Table *table, const Board *board, Breadth breadth, Steps *steps);
