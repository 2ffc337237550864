#include "players.h"

#include "checks.h"

// If a look-ahead fills this, the player makes do with what it has seen.
enum { PLAYER_BYTES = 16 * 1024 * 1024 };

Player *player_new(const Rules *rules, const Style *style) {
    if (!is_valid_rules(rules) || !is_valid_style(style)) return NULL;
    Player *player = calloc(1, sizeof *player);
    if (!player || !arena_open(&player->table.arena, PLAYER_BYTES)) {
        free(player);
        return NULL;
    }
    player->table.rules = *rules;
    player_begin(player, style);
    return player;
}

void player_begin(Player *player, const Style *style) {
    player->style = *style;
    player->memory = (Memory){0};
    player->plan.length = 0;
    player->choices = 0;
}

bool is_impatient(const Player *player) {
    static const int PATIENCE[] = {[NO_REDEAL] = 1, [SHUFFLE] = 20, [IN_ORDER] = 2};
    const Memory *memory = &player->memory;
    return memory->idle_redeals >= PATIENCE[player->table.rules.redeal] ||
           memory->arrangement_count == MOST_ARRANGEMENTS;
}

Move player_choose(Player *player, const View *view) {
    memory_see(&player->memory, &player->table.rules, view);
    player->table.weights = player->style.weights;
    player->table.taste = player->style.taste;
    player->choices++;
    if (player->style.look_ahead) return planned_move(player);
    return player->style.is_careless ? careless_move(player) : naive_move(player);
}

bool player_look(Player *player, const View *view, Move *move) {
    if (!is_valid_view(&player->table.rules, view)) return false;
    if (move) {
        *move = player_choose(player, view);
    } else {
        memory_see(&player->memory, &player->table.rules, view);
        player->plan.length = 0;
    }
    return true;
}

void player_free(Player *player) {
    free(player->table.arena.block);
    free(player);
}
