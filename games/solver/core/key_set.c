#include "key_set.h"

#include <string.h>

bool key_set_add(KeySet *set, uint64_t key) {
    key += key == 0; // An empty slot holds 0.
    size_t mask = set->capacity - 1, at = (size_t)key & mask;
    for (; set->slots[at]; at = (at + 1) & mask)
        if (set->slots[at] == key) return false;
    set->slots[at] = key;
    set->count++;
    return true;
}

bool key_set_reserve(KeySet *set, Arena *arena) {
    if (2 * set->count < set->capacity) return true;
    KeySet larger = {.capacity = set->capacity ? 4 * set->capacity : 64};
    size_t bytes = larger.capacity * sizeof(uint64_t);
    if (!arena_can_spare(arena, bytes)) return false;
    larger.slots = memset(arena_take_high(arena, bytes), 0, bytes);
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i]) key_set_add(&larger, set->slots[i]);
    *set = larger;
    return true;
}
