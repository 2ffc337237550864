// One best-first attempt at a win, with every hidden card known. It runs in slices, so that the
// caller can watch a clock or give up between them.

#include "checks.h"
#include "explore.h"

enum { LEAST_BYTES = 4 * ROOM_FOR_A_STEP };

struct Search {
    Table table;
    Explorer explorer;
    Position start;
    Shuffles shuffles;
    uint64_t nodes;
};

Search *search_new(const Rules *rules, const char *seed, const Position *start, size_t bytes) {
    if (!is_valid_rules(rules) || !is_valid_seed(seed) || !is_valid_position(rules, start))
        return NULL;
    if (bytes > UINT32_MAX) return NULL;
    Search *search = malloc(sizeof *search);
    if (!search) return NULL;
    search->table = (Table){.rules = *rules};
    search->explorer = (Explorer){0};
    search->start = *start;
    search->nodes = 0;
    shuffles_begin(&search->shuffles, seed);
    if (arena_open(&search->table.arena, bytes < LEAST_BYTES ? LEAST_BYTES : bytes)) return search;
    free(search);
    return NULL;
}

bool search_restart(Search *search, const Weights *weights, int breadth) {
    if (!is_valid_weights(weights) || breadth < PROMISING || breadth > EVERY) return false;
    Table *table = &search->table;
    const Position *start = &search->start;
    table->weights = *weights;
    arena_clear(&table->arena);
    Talon *talon = talon_of(&table->arena, &table->rules, start, &search->shuffles);
    const Board *board =
        board_new(table, start->piles, start->pile_count, start->foundations, talon);
    explore_from(&search->explorer, table, board, (Breadth)breadth, true);
    search->nodes = 0;
    return true;
}

static bool is_won(const Board *board) {
    const uint8_t *heights = board->home.heights;
    return smaller(smaller(heights[0], heights[2]), smaller(heights[4], heights[6])) == KING;
}

int search_until(Search *search, uint64_t nodes) {
    Explorer *explorer = &search->explorer;
    for (; explorer->board; explore_next(explorer)) {
        if (is_won(explorer->board)) return FOUND_A_WIN;
        if (search->nodes >= nodes) return SEARCHING;
        search->nodes++;
    }
    return explorer->is_full ? OUT_OF_MEMORY : NO_STEPS_LEFT;
}

uint64_t search_nodes(const Search *search) { return search->nodes; }

static size_t draws_before(const Board *board) {
    const Offer *taken = offer_taken(board);
    return taken ? taken->draws : 0;
}

size_t search_line(const Search *search, Move *moves, size_t room) {
    const Board *last = search->explorer.board;
    size_t length = 0;
    for (const Board *board = last; board && board->before; board = board->before)
        length += 1 + draws_before(board);
    if (length > room) return length;
    size_t at = length;
    for (const Board *board = last; at > 0; board = board->before) {
        moves[--at] = board->step.move;
        for (size_t draws = draws_before(board); draws > 0; draws--)
            moves[--at] = (Move){.source = STOCK};
    }
    return length;
}

void search_free(Search *search) {
    free(search->table.arena.block);
    free(search);
}
