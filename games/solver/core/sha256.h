// SHA-256, as FIPS 180-4 defines it. The engine's shuffles are made of it.
#pragma once

#include "harp.h"

enum { TEXTS_AT_ONCE = 8, LONGEST_TEXT = 311 };

typedef struct {
    unsigned char bytes[LONGEST_TEXT + 9]; // Padding is written after the text.
} Text;

// Hashes several texts of one length side by side, which a processor's vectors do far faster than
// one by one. Each result is the digest's first eight bytes, as a number that sorts as they do.
void sha256_prefixes(Text texts[TEXTS_AT_ONCE], size_t length, uint64_t prefixes[TEXTS_AT_ONCE]);
