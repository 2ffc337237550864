#include "boards.h"

#include "hashing.h"

static int32_t whole_cost(const Table *table, const Board *board) {
    int32_t cost = board->home.cost + table->weights.talon * board->talon->size;
    for (int i = 0; i < board->pile_count; i++) cost += board->piles[i]->cost;
    return cost;
}

const Board *board_new(Table *table, const Pile *piles, int count, const Card *tops, Talon *talon) {
    Board *board = arena_take_low(&table->arena, sizeof *board);
    *board = (Board){
        .talon = talon, .home = home_showing(&table->weights, tops), .pile_count = (uint8_t)count};
    for (int i = 0; i < count; i++) board->piles[i] = stack_of(table, &piles[i]);
    board->cost = whole_cost(table, board);
    return board;
}

static void deal_onto(Table *table, Board *board) {
    for (int i = 0; i < cards_to_deal(board->talon, board->pile_count); i++)
        board->piles[i] = stack_with(table, board->piles[i], &board->talon->cards[i], 1);
    board->talon = talon_after_deal(&table->arena, board->talon, board->pile_count);
}

static void transfer(Table *table, Board *board, Step step) {
    Move move = step.move;
    Card cards[KING] = {0};
    if (move.source == TALON) {
        const Offer *taken = &board->talon->offers[step.offer];
        cards[0] = taken->card;
        board->spent += table->weights.draw * taken->draws;
        board->talon = talon_without(&table->arena, board->talon, step.offer);
    } else {
        board->piles[move.source] = stack_lift(board->piles[move.source], move.count, cards);
    }
    if (move.target == FOUNDATION) board->home = home_with(&table->weights, &board->home, cards[0]);
    else
        board->piles[move.target] = stack_with(table, board->piles[move.target], cards, move.count);
}

const Board *board_after(Table *table, const Board *before, Step step) {
    // A cost that reached this far could overflow. Boards this deep come last in any case.
    enum { MOST_SPENT = 1 << 29 };
    Board *board = arena_take_low(&table->arena, sizeof *board);
    *board = *before;
    board->before = before;
    board->step = step;
    if (step.move.source == STOCK) deal_onto(table, board);
    else transfer(table, board, step);
    board->spent = smaller(board->spent + table->weights.step, MOST_SPENT);
    board->cost = whole_cost(table, board);
    return board;
}

const Board *board_settled(Table *table, const Board *board) {
    int8_t pile = 0;
    while (pile < board->pile_count) {
        if (has(board->home.safe, board->piles[pile]->card)) {
            board = board_after(table, board, (Step){.move = {pile, FOUNDATION, 1}});
            pile = 0;
        } else {
            pile++;
        }
    }
    return board;
}

uint64_t key_of(uint64_t arrangement, const Talon *talon) {
    return hash_with(arrangement, scramble(talon->key));
}

uint64_t board_key(const Board *board) {
    bool places_matter = cards_to_deal(board->talon, board->pile_count) > 0;
    uint64_t arrangement = 0;
    for (int i = 0; i < board->pile_count; i++)
        arrangement =
            (places_matter ? scramble(arrangement + 1) : arrangement) + board->piles[i]->hash;
    return key_of(arrangement, board->talon);
}

int work_left(const Board *board) {
    int work = 2 * board->talon->size;
    for (int i = 0; i < board->pile_count; i++)
        work += board->piles[i]->size + board->piles[i]->hidden;
    return work;
}

const Offer *offer_taken(const Board *board) {
    bool is_from_talon = board->before && board->step.move.source == TALON;
    return is_from_talon ? &board->before->talon->offers[board->step.offer] : NULL;
}
