#include "positions.h"

#include <string.h>

static void remove_from_talon(Position *position, int at, int count) {
    position->talon_size = (uint8_t)(position->talon_size - count);
    memmove(position->talon + at, position->talon + at + count,
            (size_t)(position->talon_size - at));
}

static void add_to_pile(Pile *pile, const Card *cards, int count) {
    memcpy(pile->cards + pile->size, cards, (size_t)count);
    pile->size = (uint8_t)(pile->size + count);
}

static void shuffle_talon(Position *position, Shuffles *shuffles) {
    Packet packet;
    Card cards[ALL_CARDS + 1];
    packet_of(&packet, position->talon, position->talon_size);
    shuffle(shuffles, position->redeals, &packet, cards);
    memcpy(position->talon, cards, position->talon_size);
}

void position_deal(Position *position, const Rules *rules, Shuffles *shuffles) {
    *position = (Position){.pile_count = rules->piles, .talon_size = ALL_CARDS};
    for (int i = 0; i < ALL_CARDS; i++) position->talon[i] = (Card)(LOWEST_ACE + i / 2);
    shuffle_talon(position, shuffles);
    for (uint8_t i = 0; i < rules->piles; i++) {
        add_to_pile(&position->piles[i], position->talon, i + 1);
        position->piles[i].down = i;
        remove_from_talon(position, 0, i + 1);
    }
}

static void use_stock(Position *position, const Rules *rules, Shuffles *shuffles) {
    if (rules->redeal == NO_REDEAL) {
        int dealt = smaller(position->talon_size, position->pile_count);
        for (int i = 0; i < dealt; i++) add_to_pile(&position->piles[i], &position->talon[i], 1);
        remove_from_talon(position, 0, dealt);
    } else if (position->drawn < position->talon_size) {
        position->drawn = (uint8_t)smaller(position->drawn + DRAW, position->talon_size);
    } else {
        position->drawn = 0;
        position->redeals++;
        if (rules->redeal == SHUFFLE) shuffle_talon(position, shuffles);
    }
}

static void put_home(Card tops[FOUNDATIONS], Card card) {
    Card below = rank_of(card) == 1 ? BLANK : (Card)(card - 4);
    Card *top = memchr(tops, below, FOUNDATIONS);
    if (top) *top = card;
}

void position_play(Position *position, const Rules *rules, Move move, Shuffles *shuffles) {
    if (move.source == STOCK) {
        use_stock(position, rules, shuffles);
        return;
    }
    Card cards[KING];
    if (move.source == TALON) {
        cards[0] = position->talon[--position->drawn];
        remove_from_talon(position, position->drawn, 1);
    } else {
        Pile *pile = &position->piles[move.source];
        pile->size = (uint8_t)(pile->size - move.count);
        memcpy(cards, pile->cards + pile->size, move.count);
        if (pile->down && pile->down == pile->size) pile->down--;
    }
    if (move.target == FOUNDATION) put_home(position->foundations, cards[0]);
    else add_to_pile(&position->piles[move.target], cards, move.count);
}

void position_view(const Position *position, View *view) {
    int showing = smaller(position->drawn, DRAW);
    view->pile_count = position->pile_count;
    view->stock = (uint8_t)(position->talon_size - position->drawn);
    view->waste = position->drawn;
    memcpy(view->showing, position->talon + position->drawn - showing, (size_t)showing);
    memcpy(view->foundations, position->foundations, FOUNDATIONS);
    for (int i = 0; i < position->pile_count; i++) {
        const Pile *pile = &position->piles[i];
        Pile *seen = &view->piles[i];
        seen->size = seen->down = pile->down;
        memset(seen->cards, BLANK, pile->down);
        add_to_pile(seen, pile->cards + pile->down, pile->size - pile->down);
    }
}
