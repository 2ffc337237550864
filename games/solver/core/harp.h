// What Python and the solver's core share. `native.py` mirrors every struct and function here.
//
// The core has no global state, reads no clock and uses no floating point, so the same call gives
// the same answer on every machine.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

enum { ALL_CARDS = 104, MOST_PILES = 10, FOUNDATIONS = 8, DRAW = 3, LONGEST_SEED = 255 };

// A card is its rank times four, plus its suit: clubs, spades, diamonds, hearts. Twins are equal.
typedef uint8_t Card;

typedef enum { NO_REDEAL, SHUFFLE, IN_ORDER } Redeal;

typedef struct {
    uint8_t piles;
    uint8_t runs_move;
    uint8_t kings_only;
    uint8_t redeal; // A `Redeal`. A stock with none deals onto the piles, and any other is drawn.
} Rules;

// The cost of each feature of a position or a line. `weights.py` describes them.
typedef struct {
    int32_t card, hidden, depth, cover, clutter, gap, burial, burial_rank, base, king_base, whim;
    int32_t talon, lead, step, draw;
} Weights;

typedef struct {
    uint8_t size;
    uint8_t down;
    Card cards[ALL_CARDS]; // From the bottom up.
} Pile;

// Every card, including the hidden ones.
typedef struct {
    uint32_t redeals;
    uint8_t pile_count;
    uint8_t talon_size;
    uint8_t drawn;
    Card talon[ALL_CARDS]; // The `drawn` cards of the waste from the bottom, then the stock.
    Card foundations[FOUNDATIONS]; // The top card of each, or 0.
    Pile piles[MOST_PILES];
} Position;

// What a player can see. A face-down card is 0.
typedef struct {
    uint8_t pile_count;
    uint8_t stock;
    uint8_t waste;
    Card showing[DRAW]; // The top of the waste, lowest first. A shorter waste fills fewer.
    Card foundations[FOUNDATIONS];
    Pile piles[MOST_PILES];
} View;

// A source or a target is a pile, counted from 0, or one of these.
enum { TALON = -1, FOUNDATION = -2, STOCK = -3, NOWHERE = -4 };

// A use of the stock has `STOCK` as its source, and the lack of any move has `NOWHERE`.
typedef struct {
    int8_t source;
    int8_t target;
    uint8_t count;
} Move;

// How a fair player plays.
typedef struct {
    Weights weights;
    uint32_t taste;      // It seeds the costs of `Weights.whim`. With 0 there are none.
    uint32_t look_ahead; // The positions that it weighs for a plan. With 0 it makes no plans.
    uint32_t is_careless; // If set, one that makes no plans takes any step that looks useful.
} Style;

// Where a game ended.
typedef struct {
    uint32_t moves, home, down;
} Result;

// How many of the legal steps a search tries.
typedef enum {
    PROMISING,  // It splits a run only to free a card for home, so it can miss a win.
    SUFFICIENT, // It omits only steps that no win needs, so running out proves a loss.
    EVERY,      // It also puts talon cards on the piles when nothing could then move onto them.
} Breadth;

typedef enum { SEARCHING, FOUND_A_WIN, NO_STEPS_LEFT, OUT_OF_MEMORY } Progress;

typedef struct Search Search;
typedef struct Player Player;
typedef struct Dealer Dealer;

// Each `_new` returns NULL if memory is short, or if an argument is out of range.

EXPORT Search *search_new(const Rules *rules, const char *seed, const Position *start,
                          size_t bytes);
// Begins again from the start. Returns false if an argument is out of range.
EXPORT bool search_restart(Search *search, const Weights *weights, int breadth);
// Goes on until the attempt has searched `nodes` positions in all. Returns a `Progress`.
EXPORT int search_until(Search *search, uint64_t nodes);
EXPORT uint64_t search_nodes(const Search *search);
// Returns the length of the winning line, and writes it if `moves` has room for it.
EXPORT size_t search_line(const Search *search, Move *moves, size_t room);
EXPORT void search_free(Search *search);

EXPORT Player *player_new(const Rules *rules, const Style *style);
// Shows the player a view. Given a `move` to write to, it chooses one; otherwise someone else will.
// Returns false if the view is impossible.
EXPORT bool player_look(Player *player, const View *view, Move *move);
EXPORT void player_free(Player *player);

// A dealer runs whole games. It holds one starting position at a time.
EXPORT Dealer *dealer_new(const Rules *rules);
// With no `start`, games start from the seed's own deal. Returns false if an argument is
// impossible.
EXPORT bool dealer_set(Dealer *dealer, const char *seed, const Position *start);
// Lets a fair player play to the end, or for `most` moves, which it writes to `moves` if given.
// Returns false if the style is out of range, or if no deal is set.
EXPORT bool dealer_play(Dealer *dealer, const Style *style, Move *moves, size_t most,
                        Result *result);
EXPORT void dealer_free(Dealer *dealer);
