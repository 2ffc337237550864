#include "queue.h"

#include <string.h>

static bool queue_grow(Queue *queue, Arena *arena) {
    size_t capacity = queue->capacity ? 2 * queue->capacity : 64;
    if (!arena_can_spare(arena, capacity * sizeof(Waiting))) return false;
    Waiting *items = arena_take_high(arena, capacity * sizeof(Waiting));
    if (queue->count) memcpy(items, queue->items, queue->count * sizeof(Waiting));
    queue->items = items;
    queue->capacity = capacity;
    return true;
}

// Puts `item` in the hole at `at`, or as far above it as it belongs.
static void sift_up(Waiting *items, size_t at, Waiting item) {
    for (; at > 0 && item.order < items[(at - 1) / 2].order; at = (at - 1) / 2)
        items[at] = items[(at - 1) / 2];
    items[at] = item;
}

bool queue_push(Queue *queue, Arena *arena, Waiting item) {
    if (queue->count == queue->capacity && !queue_grow(queue, arena)) return false;
    sift_up(queue->items, queue->count++, item);
    return true;
}

Waiting queue_pop(Queue *queue) {
    Waiting *items = queue->items, first = items[0];
    size_t count = --queue->count, hole = 0;
    // The hole sinks to the bottom with no comparison that is hard to predict. The last item
    // nearly always belongs down there.
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += items[child + 1].order < items[child].order;
        if (child == count) break;
        items[hole] = items[child];
        hole = child;
    }
    sift_up(items, hole, items[count]);
    return first;
}
