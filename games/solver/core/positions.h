// A real game: dealing it, making its moves, and showing a player what can be seen of it.
//
// No move is judged here. Players make only legal ones, and the engine replays any that matter.
#pragma once

#include "shuffles.h"

void position_deal(Position *position, const Rules *rules, Shuffles *shuffles);

void position_play(Position *position, const Rules *rules, Move move, Shuffles *shuffles);

// The view is made of the cards that show, so a hidden one cannot be left in it.
void position_view(const Position *position, View *view);
