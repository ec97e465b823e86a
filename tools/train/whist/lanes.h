/* Arithmetic on eight numbers at once. Each lane is summed alone and in a fixed order, so the
 * results are the same on a machine that has narrower vectors, or none. */
#ifndef LANES_H
#define LANES_H

#include <stdint.h>

enum { LANES = 8 };
typedef float Lanes __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef int32_t LaneBits __attribute__((vector_size(4 * LANES)));

#define LANES_AT(numbers) (*(Lanes *)(numbers))
#define EACH_LANES(at, count) _Pragma("GCC unroll 8") for (int at = 0; at < (count); at += LANES)

/* `values` where `tests` is above zero, and zero elsewhere. */
#define WHERE_POSITIVE(tests, values) ((Lanes)((LaneBits)(values) & ((tests) > 0)))

static inline void add_scaled(float *sums, const float *row, float times, int count) {
    EACH_LANES(at, count) LANES_AT(sums + at) += LANES_AT(row + at) * times;
}

static inline float total_of(const Lanes *lanes) {
    Lanes l = *lanes;
    return ((l[0] + l[4]) + (l[2] + l[6])) + ((l[1] + l[5]) + (l[3] + l[7]));
}

static inline float dot(const float *first, const float *second, int count) {
    Lanes sums = {0};
    EACH_LANES(at, count) sums += LANES_AT(first + at) * LANES_AT(second + at);
    return total_of(&sums);
}

#endif
