// A player with no look-ahead and no memory of the stock. It takes whatever looks best now.
//
// Each move lowers the position's cost, so it cannot go round in circles.

#include "players.h"
#include "steps.h"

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
