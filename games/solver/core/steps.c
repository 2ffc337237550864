#include "steps.h"

// A bit for each pile.
typedef unsigned PileSet;

// What every step from one board needs to know.
typedef struct {
    const Table *table;
    const Board *board;
    Steps *steps;
    uint16_t takers[CODES / 2]; // For each kind of card, the piles that it can be placed on.
    PileSet empties;
    bool places_matter;
    CardSet worth_uncovering; // A run is split only where it lies on one of these.
} Listing;

static void add_step(Listing *listing, Step step, int32_t change) {
    listing->steps->steps[listing->steps->count++] = (PricedStep){step, change};
}

static inline void add_homeward(Listing *listing, Step step, Card card, int32_t change) {
    const Home *home = &listing->board->home;
    if (!has(home->takes, card)) return;
    step.move.target = FOUNDATION;
    add_step(listing, step, change + cost_of_sending_home(&listing->table->weights, home, card));
}

static inline void add_onto(Listing *listing, Step step, const Card *cards, PileSet targets,
                            int32_t change) {
    for (; targets; targets &= targets - 1) {
        int8_t target = (int8_t)__builtin_ctz(targets);
        const Stack *onto = listing->board->piles[target];
        step.move.target = target;
        add_step(listing, step,
                 change + cost_of_adding(listing->table, onto, cards, step.move.count));
    }
}

static PileSet empties_for(const Listing *listing, Card head) {
    return listing->empties * ((head >= LOWEST_KING) | !listing->table->rules.kings_only);
}

static inline void add_run(Listing *listing, int8_t source, int count, Card head) {
    const Stack *pile = listing->board->piles[source];
    PileSet takers =
        count == 1 || listing->table->rules.runs_move ? listing->takers[kind_of(head)] : 0;
    PileSet empties = count < pile->size || listing->places_matter ? empties_for(listing, head) : 0;
    if (!(takers | empties)) return;
    Card cards[KING];
    const Stack *rest = stack_lift(pile, count, cards);
    Step step = {.move = {.source = source, .count = (uint8_t)count}};
    add_onto(listing, step, cards, takers, rest->cost - pile->cost);
    add_onto(listing, step, cards, empties, rest->cost - pile->cost);
}

static void add_from_pile(Listing *listing, int8_t source) {
    const Stack *pile = listing->board->piles[source];
    if (!pile->run) return;
    Step top = {.move = {.source = source, .count = 1}};
    add_homeward(listing, top, pile->card, pile->under->cost - pile->cost);
    bool runs_move = listing->table->rules.runs_move;
    if (!runs_move && pile->run > 1) add_run(listing, source, 1, pile->card);
    add_run(listing, source, pile->run, pile->head);
    if (!runs_move || !(pile->in_run & listing->worth_uncovering)) return;
    const Stack *part = pile;
    for (int count = 1; count < pile->run; count++, part = part->under)
        if (has(listing->worth_uncovering, part->under->card))
            add_run(listing, source, count, part->card);
}

// The kinds of talon card that a pile's top card could move onto, directly or by way of others of
// them. If talon cards can be taken in any order, the rest can stay in the talon for now.
static CardSet bridges(const Board *board) {
    CardSet tops = 0, kinds = 0;
    for (int i = 0; i < board->pile_count; i++)
        if (board->piles[i]->run) tops |= just(kind_of(board->piles[i]->card));
    for (int i = 0; i < board->talon->offer_count; i++) {
        Card card = board->talon->offers[i].card;
        kinds |= (CardSet)has(tops | kinds, kind_taken_by(card)) << kind_of(card);
    }
    return kinds;
}

static void add_from_talon(Listing *listing, Breadth breadth) {
    const Talon *talon = listing->board->talon;
    const Weights *weights = &listing->table->weights;
    bool only_bridges = has_any_order(talon) && breadth != EVERY;
    CardSet worth_placing = only_bridges ? bridges(listing->board) : ~(CardSet)0;
    for (uint8_t i = 0; i < talon->offer_count; i++) {
        Card card = talon->offers[i].card;
        PileSet targets = listing->takers[kind_of(card)] | empties_for(listing, card);
        targets *= has(worth_placing, kind_of(card));
        if (!(targets | has(listing->board->home.takes, card))) continue;
        Step step = {.move = {.source = TALON, .count = 1}, .offer = i};
        int32_t change = weights->draw * talon->offers[i].draws - weights->talon;
        add_homeward(listing, step, card, change);
        add_onto(listing, step, &card, targets, change);
    }
}

static void add_deal(Listing *listing, int dealt) {
    const Board *board = listing->board;
    int32_t change = -listing->table->weights.talon * dealt;
    for (int i = 0; i < dealt; i++)
        change += cost_of_adding(listing->table, board->piles[i], &board->talon->cards[i], 1);
    add_step(listing, (Step){.move = {.source = STOCK}}, change);
}

void list_steps(Table *table, const Board *board, Breadth breadth, Steps *steps) {
    int dealt = cards_to_deal(board->talon, board->pile_count);
    Listing listing = {
        .table = table,
        .board = board,
        .steps = steps,
        // Empty piles are interchangeable, unless a later deal will put a different card on each.
        .places_matter = dealt && breadth != PROMISING,
        .worth_uncovering = breadth == PROMISING ? board->home.takes : ~(CardSet)0,
    };
    for (int i = 0; i < board->pile_count; i++) {
        const Stack *pile = board->piles[i];
        if (pile->size) listing.takers[kind_taken_by(pile->card)] |= (uint16_t)(1u << i);
        else if (listing.places_matter || !listing.empties) listing.empties |= 1u << i;
    }
    steps->count = 0;
    for (int8_t source = 0; source < board->pile_count; source++) add_from_pile(&listing, source);
    talon_list_offers(&table->arena, board->talon);
    add_from_talon(&listing, breadth);
    if (dealt) add_deal(&listing, dealt);
}
