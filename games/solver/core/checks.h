// Checks of all that comes from Python. The rest of the core relies on them, and checks nothing.
#pragma once

#include "harp.h"

bool is_valid_rules(const Rules *rules);
bool is_valid_seed(const char *seed);
bool is_valid_weights(const Weights *weights);
bool is_valid_style(const Style *style);
bool is_valid_position(const Rules *rules, const Position *position);
bool is_valid_view(const Rules *rules, const View *view);
