#include "sha256.h"

#include <string.h>

static const uint32_t ROUND_CONSTANTS[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};

// One word of each text.
typedef uint32_t Words __attribute__((vector_size(4 * TEXTS_AT_ONCE)));

// This is a macro because passing a vector to a function depends on the processor's extensions.
#define ROTATED(words, bits) ((words) >> (bits) | (words) << (32 - (bits)))

static void compress(Words state[8], const Text texts[TEXTS_AT_ONCE], size_t block) {
    Words w[64];
    for (size_t t = 0; t < 16; t++) {
        for (int i = 0; i < TEXTS_AT_ONCE; i++) {
            const unsigned char *b = texts[i].bytes + block + 4 * t;
            w[t][i] = (uint32_t)b[0] << 24 | (uint32_t)b[1] << 16 | (uint32_t)b[2] << 8 | b[3];
        }
    }
    for (int t = 16; t < 64; t++) {
        Words s0 = ROTATED(w[t - 15], 7) ^ ROTATED(w[t - 15], 18) ^ w[t - 15] >> 3;
        Words s1 = ROTATED(w[t - 2], 17) ^ ROTATED(w[t - 2], 19) ^ w[t - 2] >> 10;
        w[t] = w[t - 16] + s0 + w[t - 7] + s1;
    }
    Words a = state[0], b = state[1], c = state[2], d = state[3];
    Words e = state[4], f = state[5], g = state[6], h = state[7];
    for (int t = 0; t < 64; t++) {
        Words choice = g ^ (e & (f ^ g)), majority = (a & b) ^ (c & (a ^ b));
        Words t1 = h + (ROTATED(e, 6) ^ ROTATED(e, 11) ^ ROTATED(e, 25)) + choice +
                   ROUND_CONSTANTS[t] + w[t];
        Words t2 = (ROTATED(a, 2) ^ ROTATED(a, 13) ^ ROTATED(a, 22)) + majority;
        h = g, g = f, f = e, e = d + t1, d = c, c = b, b = a, a = t1 + t2;
    }
    state[0] += a, state[1] += b, state[2] += c, state[3] += d;
    state[4] += e, state[5] += f, state[6] += g, state[7] += h;
}

void sha256_prefixes(Text texts[TEXTS_AT_ONCE], size_t length, uint64_t prefixes[TEXTS_AT_ONCE]) {
    static const uint32_t FIRST_STATE[8] = {
        0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
        0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
    };
    // A text is followed by one set bit, zeros, and its length in bits, up to a whole block.
    size_t padded = (length + 9 + 63) / 64 * 64;
    for (int i = 0; i < TEXTS_AT_ONCE; i++) {
        unsigned char *bytes = texts[i].bytes;
        memset(bytes + length, 0, padded - length);
        bytes[length] = 0x80;
        bytes[padded - 2] = (unsigned char)(length * 8 >> 8);
        bytes[padded - 1] = (unsigned char)(length * 8);
    }
    Words state[8];
    for (int i = 0; i < 8; i++) state[i] = (Words){0} + FIRST_STATE[i];
    for (size_t block = 0; block < padded; block += 64) compress(state, texts, block);
    for (int i = 0; i < TEXTS_AT_ONCE; i++) prefixes[i] = (uint64_t)state[0][i] << 32 | state[1][i];
}
