#include "memory.h"

#include <string.h>

#include "positions.h"

static void see_piles(Memory *memory, const View *view) {
    memory->pile_count = view->pile_count;
    for (int i = 0; i < view->pile_count; i++) {
        const Pile *pile = &view->piles[i];
        size_t bytes = offsetof(Pile, cards) + pile->size;
        if (memcmp(&memory->piles[i], pile, bytes) == 0) continue;
        memcpy(&memory->piles[i], pile, bytes);
        memory->pile_hashes[i] = pile_hash(pile);
    }
}

// Moves one card from the stock to the waste. In a shuffled stock it may have been anywhere.
static void see_drawn(Memory *memory, const Rules *rules, Card card) {
    Card *stock = memory->talon + memory->drawn, *found = NULL;
    size_t left = (size_t)(memory->talon_size - memory->drawn);
    if (rules->redeal == SHUFFLE) found = memchr(stock, card, left);
    if (rules->redeal == SHUFFLE && !found) found = memchr(stock, BLANK, left);
    if (found) memmove(stock + 1, stock, (size_t)(found - stock));
    *stock = card;
    memory->drawn++;
}

static void see_talon(Memory *memory, const Rules *rules, const View *view) {
    int waste = memory->drawn, stock = memory->talon_size - waste;
    int draw = smaller(DRAW, stock), showing = smaller(DRAW, view->waste);
    if (view->stock == stock && view->waste == waste - 1) {
        memmove(memory->talon + waste - 1, memory->talon + waste, (size_t)stock);
    } else if (view->stock == stock - draw && view->waste == waste + draw) {
        for (int i = showing - draw; i < showing; i++) see_drawn(memory, rules, view->showing[i]);
    } else if (!stock && view->stock == waste && !view->waste) {
        memory->idle_redeals++;
    } else if (view->stock != stock || view->waste != waste) {
        // After a deal, an undo or a skipped view, only the cards that now show are known.
        memset(memory->talon, BLANK, sizeof memory->talon);
    }
    memory->drawn = view->waste;
    memory->talon_size = (uint8_t)(view->waste + view->stock);
    memcpy(memory->talon + view->waste - showing, view->showing, (size_t)showing);
}

static void note_arrangement(Memory *memory) {
    uint64_t arrangement = 0;
    for (int i = 0; i < memory->pile_count; i++) arrangement += memory->pile_hashes[i];
    for (int i = 0; i < memory->arrangement_count; i++)
        if (memory->arrangements[i] == arrangement) return;
    if (memory->arrangement_count < MOST_ARRANGEMENTS)
        memory->arrangements[memory->arrangement_count++] = arrangement;
}

void memory_see(Memory *memory, const Rules *rules, const View *view) {
    see_piles(memory, view);
    see_talon(memory, rules, view);
    memcpy(memory->foundations, view->foundations, FOUNDATIONS);
    int down = 0, unseen = 0;
    for (int i = 0; i < view->pile_count; i++) down += view->piles[i].down;
    for (int i = 0; i < memory->talon_size; i++) unseen += memory->talon[i] == BLANK;
    uint8_t home = (uint8_t)cards_home(view->foundations);
    Standing now = {home, (uint8_t)down, memory->talon_size, (uint8_t)unseen};
    if (memcmp(&now, &memory->standing, sizeof now) != 0) {
        memory->standing = now;
        memory->idle_redeals = memory->arrangement_count = 0;
    }
    note_arrangement(memory);
}

Card waste_top(const Memory *memory) {
    return memory->drawn ? memory->talon[memory->drawn - 1] : BLANK;
}

const Board *memory_board(const Memory *memory, Table *table, bool recalls_talon) {
    TalonKind kind = table->rules.redeal == SHUFFLE ? BAG : ORDERED;
    if (!recalls_talon || memory->standing.unseen || !memory->talon_size) kind = WASTE_ONLY;
    arena_clear(&table->arena);
    Talon *talon = talon_new(&table->arena, kind, memory->talon, memory->talon_size, memory->drawn);
    return board_new(table, memory->piles, memory->pile_count, memory->foundations, talon);
}
