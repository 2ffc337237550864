// Hashes that identify positions, and that give players their whims.
#pragma once

#include "harp.h"

// SplitMix64's finalizer: every bit of the result depends on every bit of the value.
static inline uint64_t scramble(uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9u;
    value = (value ^ value >> 27) * 0x94d049bb133111ebu;
    return value ^ value >> 31;
}

static inline uint64_t hash_with(uint64_t hash, uint64_t item) {
    return scramble(hash + item + 0x9e3779b97f4a7c15u);
}

// One byte's step of CRC-32, taken four bits at a time.
static inline uint32_t crc_step(uint32_t crc, uint8_t byte) {
    static const uint32_t REMAINDERS[16] = {
        0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac, 0x76dc4190, 0x6b6b51f4,
        0x4db26158, 0x5005713c, 0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c,
        0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c,
    };
    crc ^= byte;
    crc = crc >> 4 ^ REMAINDERS[crc & 15];
    return crc >> 4 ^ REMAINDERS[crc & 15];
}
