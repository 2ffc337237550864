// A player that plans moves to a better position, follows them until a card turns up, and then
// plans again.
//
// It cannot loop for ever, even if it forgets its plan after every move. A plan to improve never
// repeats an arrangement of the piles that was seen since the last progress, and those are finite.
// Any other plan is a shortest way to progress, so each of its moves gets closer.

#include "explore.h"
#include "players.h"

enum { LOOK_FOR_ANY_PROGRESS = 1000 };

static int32_t total_cost(const Board *board) { return board->cost + board->spent; }

// The best board within the look-ahead, or NULL if none is better than the present one.
static const Board *way_to_improve(Player *player) {
    const Memory *memory = &player->memory;
    const Board *start = memory_board(memory, &player->table, true);
    Explorer explorer;
    const Board *board = explore_from(&explorer, &player->table, start, PROMISING, false);
    if (board != start) return board;
    for (int i = 0; i < memory->arrangement_count; i++)
        explore_bar(&explorer, key_of(memory->arrangements[i], start->talon));

    const Board *best = NULL;
    int work = work_left(start);
    for (uint32_t seen = 1; seen < player->style.look_ahead && (board = explore_next(&explorer));
         seen++) {
        // Rearranging piles without progress is useful only while unseen cards are still to come.
        bool helps =
            board->cost < start->cost && (memory->standing.unseen || work_left(board) < work);
        if (helps && (!best || total_cost(board) < total_cost(best))) best = board;
    }
    return best;
}

// The nearest board after an irreversible move, whether or not that move is good, or NULL.
static const Board *way_to_any_progress(Player *player) {
    Table *table = &player->table;
    table->weights = (Weights){.step = 1000, .draw = 1};
    const Board *start = memory_board(&player->memory, table, true);
    Explorer explorer;
    const Board *board = explore_from(&explorer, table, start, EVERY, false);
    int work = work_left(start);
    for (int seen = 1; board && work_left(board) >= work; seen++)
        board = seen < LOOK_FOR_ANY_PROGRESS ? explore_next(&explorer) : NULL;
    return board;
}

// Whether the move can be made without using the stock first.
static bool is_at_hand(const Player *player, const Intent *intent) {
    const Memory *memory = &player->memory;
    if (intent->move.source != TALON) return true;
    // If a redeal keeps the order, it matters which of two twins is taken.
    return waste_top(memory) == intent->card &&
           (player->table.rules.redeal == SHUFFLE || memory->drawn == intent->place + 1);
}

// Whether a playable card has turned up while the plan waits for another shuffled card.
static bool is_tempted(const Player *player, const Intent *intent) {
    const Memory *memory = &player->memory;
    Card card = waste_top(memory);
    bool is_waiting = player->table.rules.redeal == SHUFFLE && !is_at_hand(player, intent);
    if (!is_waiting || memory->standing.unseen || card == BLANK) return false;
    for (int i = 0; i < memory->pile_count; i++) {
        const Pile *pile = &memory->piles[i];
        if (pile->size && builds_on(card, pile->cards[pile->size - 1])) return true;
    }
    return has(home_showing(&player->style.weights, memory->foundations).takes, card);
}

Move planned_move(Player *player) {
    const Memory *memory = &player->memory;
    const Intent *intent = plan_intent(&player->plan, memory);
    if (!intent || is_tempted(player, intent) || is_impatient(player)) {
        const Board *goal = is_impatient(player) ? NULL : way_to_improve(player);
        if (!goal && !memory->standing.unseen) goal = way_to_any_progress(player);
        plan_towards(&player->plan, goal);
        intent = plan_intent(&player->plan, memory);
    }
    if (!intent) return (Move){.source = memory->standing.unseen ? STOCK : NOWHERE};
    return is_at_hand(player, intent) ? intent->move : (Move){.source = STOCK};
}
