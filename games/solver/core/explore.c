#include "explore.h"

#include <string.h>

enum { CARDS_A_STAGE = 3 };

static int stage_of(const Board *board) {
    int size = board->talon->size, piles = board->pile_count;
    return board->talon->kind == DEALT ? (size + piles - 1) / piles : size / CARDS_A_STAGE;
}

const Board *explore_from(Explorer *it, Table *table, const Board *start, Breadth breadth,
                          bool in_stages) {
    memset(it, 0, offsetof(Explorer, queues));
    it->table = table;
    it->breadth = breadth;
    it->stages = in_stages ? stage_of(start) + 1 : 1;
    memset(it->queues, 0, (size_t)it->stages * sizeof(Queue));
    it->board = board_settled(table, start);
    explore_bar(it, board_key(it->board));
    return it->board;
}

void explore_bar(Explorer *it, uint64_t key) {
    if (key_set_reserve(&it->seen, &it->table->arena)) key_set_add(&it->seen, key);
}

// The queues hold steps, and not the boards that they lead to, as most are never taken.
static bool queue_steps(Explorer *it) {
    const Board *board = it->board;
    Arena *arena = &it->table->arena;
    if (!arena_can_spare(arena, 0)) return false;
    Steps steps;
    list_steps(it->table, board, it->breadth, &steps);
    int stage = it->stages > 1 ? stage_of(board) : 0;
    uint32_t parent = (uint32_t)(((const unsigned char *)board - arena->block) / 8);
    for (int i = 0; i < steps.count; i++) {
        PricedStep priced = steps.steps[i];
        uint32_t cost = (uint32_t)(board->cost + board->spent + priced.change) + 0x80000000u;
        // The serial number falls, so that the newest step wins a tie in cost.
        Waiting item = {(uint64_t)cost << 32 | --it->serial, parent, priced.step};
        bool deals = stage > 0 && priced.step.move.source == STOCK;
        if (!queue_push(&it->queues[stage - deals], arena, item)) return false;
    }
    it->waiting += (size_t)steps.count;
    return true;
}

static void next_turn(Explorer *it) { it->turn = (it->turn ? it->turn : it->stages) - 1; }

const Board *explore_next(Explorer *it) {
    Arena *arena = &it->table->arena;
    it->is_full = !queue_steps(it) || !key_set_reserve(&it->seen, arena);
    next_turn(it);
    while (!it->is_full && it->waiting) {
        while (!it->queues[it->turn].count) next_turn(it);
        Waiting item = queue_pop(&it->queues[it->turn]);
        it->waiting--;
        size_t mark = arena->low;
        const Board *parent = (const void *)(arena->block + (size_t)item.parent * 8);
        it->board = board_settled(it->table, board_after(it->table, parent, item.step));
        if (key_set_add(&it->seen, board_key(it->board))) return it->board;
        arena->low = mark;
        it->is_full = !arena_can_spare(arena, 0);
    }
    return it->board = NULL;
}
