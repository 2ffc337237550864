#include "plans.h"

#include "hashing.h"

static uint64_t situation_of(const Board *board) {
    uint64_t hash = home_hash(&board->home);
    for (int i = 0; i < board->pile_count; i++) hash = hash_with(hash, board->piles[i]->hash);
    return hash;
}

void plan_towards(Plan *plan, const Board *goal) {
    int steps = 0;
    for (const Board *board = goal; board && board->before; board = board->before) steps++;
    plan->length = smaller(steps, LONGEST_PLAN);
    for (const Board *board = goal; steps > 0; board = board->before) {
        if (--steps >= LONGEST_PLAN) continue;
        const Offer *taken = offer_taken(board);
        plan->intents[steps] = (Intent){
            .situation = situation_of(board->before),
            .move = board->step.move,
            .card = taken ? taken->card : BLANK,
            .place = taken ? taken->place : 0,
        };
    }
}

const Intent *plan_intent(const Plan *plan, const Memory *memory) {
    if (!plan->length) return NULL;
    Home home = home_showing(&(Weights){0}, memory->foundations);
    uint64_t situation = home_hash(&home);
    for (int i = 0; i < memory->pile_count; i++)
        situation = hash_with(situation, memory->pile_hashes[i]);
    for (int i = plan->length - 1; i >= 0; i--)
        if (plan->intents[i].situation == situation) return &plan->intents[i];
    return NULL;
}
