#include "checks.h"

#include <string.h>

#include "cards.h"

// With weights up to these, no cost can overflow.
enum { HEAVIEST = 20000, MOST_LOOK_AHEAD = 20000 };

bool is_valid_rules(const Rules *rules) {
    return rules->piles >= 1 && rules->piles <= MOST_PILES && rules->redeal <= IN_ORDER;
}

bool is_valid_seed(const char *seed) { return seed && strlen(seed) <= LONGEST_SEED; }

bool is_valid_weights(const Weights *weights) {
    int32_t each[sizeof *weights / sizeof(int32_t)];
    memcpy(each, weights, sizeof each);
    for (size_t i = 0; i < sizeof each / sizeof *each; i++)
        if (each[i] < -HEAVIEST || each[i] > HEAVIEST) return false;
    return weights->whim >= 0 && weights->step >= 0 && weights->draw >= 0;
}

bool is_valid_style(const Style *style) {
    return is_valid_weights(&style->weights) && style->look_ahead <= MOST_LOOK_AHEAD;
}

static bool is_card(Card card) { return card >= LOWEST_ACE && card < CODES; }

// Adds the cards to `copies`. Returns false if one is no card, or is a face's third copy.
static bool tally(uint8_t copies[CODES], const Card *cards, int count) {
    for (int i = 0; i < count; i++)
        if (!is_card(cards[i]) || ++copies[cards[i]] > 2) return false;
    return true;
}

static bool are_valid_tops(const Card tops[FOUNDATIONS]) {
    for (int i = 0; i < FOUNDATIONS; i++)
        if (tops[i] != BLANK && !is_card(tops[i])) return false;
    return true;
}

// `elsewhere` is how many cards the talon has.
static bool are_valid_sizes(const Pile *piles, int count, int elsewhere) {
    if (count < 1 || count > MOST_PILES) return false;
    for (int i = 0; i < count; i++) {
        if (piles[i].down && piles[i].down >= piles[i].size) return false;
        elsewhere += piles[i].size;
    }
    return elsewhere <= ALL_CARDS;
}

bool is_valid_position(const Rules *rules, const Position *position) {
    uint8_t copies[CODES] = {0};
    int longest_waste = rules->redeal == NO_REDEAL ? 0 : position->talon_size;
    if (!are_valid_sizes(position->piles, position->pile_count, position->talon_size)) return false;
    for (int i = 0; i < position->pile_count; i++)
        if (!tally(copies, position->piles[i].cards, position->piles[i].size)) return false;
    return position->drawn <= longest_waste && are_valid_tops(position->foundations) &&
           tally(copies, position->talon, position->talon_size);
}

bool is_valid_view(const Rules *rules, const View *view) {
    uint8_t copies[CODES] = {0};
    if (!are_valid_sizes(view->piles, view->pile_count, view->stock + view->waste)) return false;
    for (int i = 0; i < view->pile_count; i++) {
        const Pile *pile = &view->piles[i];
        for (int at = 0; at < pile->down; at++)
            if (pile->cards[at] != BLANK) return false;
        if (!tally(copies, pile->cards + pile->down, pile->size - pile->down)) return false;
    }
    return !(view->waste && rules->redeal == NO_REDEAL) && are_valid_tops(view->foundations) &&
           tally(copies, view->showing, smaller(view->waste, DRAW));
}
