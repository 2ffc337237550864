// Runs a fair player through a game. This is the only code that has both a position and a player.

#include "checks.h"
#include "players.h"
#include "positions.h"

struct Dealer {
    Position start;
    Shuffles shuffles;
    Player *player; // Every game reuses its memory.
};

// Plays until no progress is left, or for `most` moves. `moves` may be NULL.
static Result play_out(Player *player, Position *position, Shuffles *shuffles, Move *moves,
                       size_t most) {
    Result result = {0};
    for (; result.moves < most; result.moves++) {
        View view;
        position_view(position, &view);
        Move move = player_choose(player, &view);
        if (move.source == NOWHERE) break;
        position_play(position, &player->table.rules, move, shuffles);
        if (moves) moves[result.moves] = move;
    }
    result.home = (uint32_t)cards_home(position->foundations);
    for (int i = 0; i < position->pile_count; i++) result.down += position->piles[i].down;
    return result;
}

Dealer *dealer_new(const Rules *rules) {
    Dealer *dealer = malloc(sizeof *dealer);
    if (!dealer || !(dealer->player = player_new(rules, &(Style){0}))) {
        free(dealer);
        return NULL;
    }
    dealer->start.pile_count = 0;
    return dealer;
}

bool dealer_set(Dealer *dealer, const char *seed, const Position *start) {
    const Rules *rules = &dealer->player->table.rules;
    if (!is_valid_seed(seed) || (start && !is_valid_position(rules, start))) return false;
    shuffles_begin(&dealer->shuffles, seed);
    if (start) dealer->start = *start;
    else position_deal(&dealer->start, rules, &dealer->shuffles);
    return true;
}

bool dealer_play(Dealer *dealer, const Style *style, Move *moves, size_t most, Result *result) {
    if (!dealer->start.pile_count || !is_valid_style(style)) return false;
    Position position = dealer->start;
    player_begin(dealer->player, style);
    *result = play_out(dealer->player, &position, &dealer->shuffles, moves, most);
    return true;
}

void dealer_free(Dealer *dealer) {
    player_free(dealer->player);
    free(dealer);
}
