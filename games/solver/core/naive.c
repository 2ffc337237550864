// Players with no look-ahead and no memory of the stock.
//
// Each move lowers the position's cost, so they cannot go round in circles.

#include "hashing.h"
#include "players.h"
#include "steps.h"

// Takes whatever looks best now.
Move naive_move(Player *player) {
    const Memory *memory = &player->memory;
    Steps steps;
    list_steps(&player->table, memory_board(memory, &player->table, false), PROMISING, &steps);
    bool can_use_stock = memory->talon_size && !is_impatient(player);
    PricedStep best = {.step = {.move = {.source = can_use_stock ? STOCK : NOWHERE}}};
    for (int i = 0; i < steps.count; i++)
        if (steps.steps[i].change < best.change) best = steps.steps[i];
    return best.step.move;
}

// Picks at random among the steps that look useful, and the stock.
Move careless_move(Player *player) {
    const Memory *memory = &player->memory;
    Steps steps;
    list_steps(&player->table, memory_board(memory, &player->table, false), PROMISING, &steps);
    int useful = 0;
    for (int i = 0; i < steps.count; i++)
        if (steps.steps[i].change < 0) steps.steps[useful++] = steps.steps[i];
    int options = useful + (memory->talon_size && !is_impatient(player));
    if (!options) return (Move){.source = NOWHERE};
    int pick = (int)(hash_with(scramble(player->style.taste), player->choices) % (uint64_t)options);
    return pick < useful ? steps.steps[pick].step.move : (Move){.source = STOCK};
}
