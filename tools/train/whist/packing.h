/* Fits a network of two banks into a byte for each pair of weights. The byte is the first bank's
 * weight, and its low four bits are also the top four of the second's.
 *
 * That is too coarse to do at the end. So rows are settled one at a time as training goes on, those
 * that matter most first, and the rest learn to make up for the rounding. */
#ifndef PACKING_H
#define PACKING_H

#include "teaching.h"

enum { NIBBLE = 16, WEIGHT_ZERO = 128 };

static inline int nibble_near(float number) { return clamp(lroundf(number), 0, NIBBLE - 1); }

/* Change a weight, and leave its usual effect as it was. */
static inline void move_weight(Network *network, const Usage *usage, int row, int unit, float to) {
    float *values = network->weights.value + unit, change = to - values[row * HIDDEN];
    values[bias_of(row) * HIDDEN] -= change * usage->usual_input[row] / YES;
    values[row * HIDDEN] = to;
}

static inline void settle_row(Network *network, const Usage *usage, int row, float scale) {
    const float *weights = network->weights.value + row * HIDDEN;
    for (int h = 0; h < BANK; h++) {
        int low = nibble_near((weights[BANK + h] * scale + WEIGHT_ZERO) / NIBBLE);
        int high = nibble_near((weights[h] * scale + WEIGHT_ZERO - low) / NIBBLE);
        move_weight(network, usage, row, h, (NIBBLE * high + low - WEIGHT_ZERO) / scale);
        move_weight(network, usage, row, BANK + h, (NIBBLE * low - WEIGHT_ZERO) / scale);
    }
    network->settled[row] = true;
}

/* Settle rows until `loose` are left. The biases come last, as they take up the others' errors. */
static inline void settle(Network *network, const Usage *usage, int loose, float scale) {
    for (;;) {
        int left = 0, next = -1;
        for (int row = 0; row < ROWS; row++) {
            if (!network->kept[row] || network->settled[row]) continue;
            if (!left++ || next == bias_of(next) ||
                (row != bias_of(row) && usage->influence[row] > usage->influence[next]))
                next = row;
        }
        if (left <= loose) return;
        settle_row(network, usage, next, scale);
    }
}

/* A bias needs more range than one row has, so the row of ALWAYS_LARGE takes all that it can. */
static inline void spread_biases(Network *network, const Usage *usage) {
    float *values = network->weights.value, limit = network->weights.limit;
    for (int row = ALWAYS_LARGE; row < ROWS; row += INPUTS)
        for (int h = 0; h < HIDDEN && !network->settled[row]; h++) {
            float bias = values[bias_of(row) * HIDDEN + h];
            float whole = values[row * HIDDEN + h] + bias * YES / LARGE;
            move_weight(network, usage, row, h, fminf(fmaxf(whole, -limit), limit));
        }
}

#endif
