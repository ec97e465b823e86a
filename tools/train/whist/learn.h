/* Policy-gradient learning: a softmax over rated moves, and the Adam optimiser. */
#ifndef LEARN_H
#define LEARN_H

#include <math.h>

#include "tricks/choice.h"

enum { MAX_WEIGHTS = 10000 };
#define TINY 1e-12f /* keeps idle means clear of the subnormal numbers, which are slow */

typedef struct {
    int count;
    float limit; /* no weight grows beyond this, either way */
    float value[MAX_WEIGHTS], slope[MAX_WEIGHTS], mean[MAX_WEIGHTS], square[MAX_WEIGHTS];
} Weights;

/* Move each weight up its slope by about `rate`, and forget the slopes. */
static inline void climb(Weights *weights, float rate) {
    float limit = weights->limit;
    for (int i = 0; i < weights->count; i++) {
        float slope = weights->slope[i];
        weights->mean[i] += 0.1f * (slope + TINY - weights->mean[i]);
        weights->square[i] += 0.01f * (slope * slope + TINY - weights->square[i]);
        float step = rate * weights->mean[i] / (sqrtf(weights->square[i]) + 1e-3f);
        float value = weights->value[i] + step;
        value = value > limit ? limit : value;
        weights->value[i] = value < -limit ? -limit : value;
        weights->slope[i] = 0;
    }
}

static inline void scatter(float *values, int count, float reach, Random *random) {
    for (int i = 0; i < count; i++) values[i] = reach * (2 * random_fraction(random) - 1);
}

static inline int draw_move(const Choice *choice, Random *random) {
    float point = random_fraction(random);
    int chosen = 0;
    for (int i = 0; i < choice->count; i++) {
        if (point >= 0) chosen = i;
        point -= choice->chance[i];
    }
    return chosen;
}

/* How each rating should change, given what each move is worth.
 * `curiosity` rewards keeping the chances spread, so that learning does not stop early. */
static inline void credit(const Choice *choice, const float *worth, float curiosity,
                          float *slopes) {
    float mean = 0;
    for (int i = 0; i < choice->count; i++) {
        slopes[i] = worth[i] - curiosity * choice->rating[i];
        mean += choice->chance[i] * slopes[i];
    }
    for (int i = 0; i < choice->count; i++) slopes[i] = choice->chance[i] * (slopes[i] - mean);
}

#endif
