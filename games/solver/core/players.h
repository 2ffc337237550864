// Fair players. They are given only views, so they cannot use hidden cards.
#pragma once

#include "plans.h"

struct Player {
    Style style;
    Table table;
    Memory memory;
    Plan plan;
    uint32_t choices; // How many moves it has chosen in this game.
};

// Forgets the last game, and takes on a new style.
void player_begin(Player *player, const Style *style);

// Its source is `NOWHERE` if no progress is left.
Move player_choose(Player *player, const View *view);

// Whether it has gone through the stock so often without progress that it takes any that it can.
bool is_impatient(const Player *player);

// Each kind of player chooses from its memory, which has just seen the view.
Move naive_move(Player *player);
Move careless_move(Player *player);
Move planned_move(Player *player);
