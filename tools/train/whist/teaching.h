/* Changes the network's weights, and drops the rows that matter least until it fits the Atari. */
#ifndef TEACHING_H
#define TEACHING_H

#include <string.h>

#include "network.h"

#define NEGLIGIBLE_SLOPE 2e-5f

/* What pruning knows of each row. */
typedef struct {
    bool vital[ROWS];
    float lead_card_cost; /* such a row is summed for each card in the hand, which takes time */
    float usual_input[ROWS], influence[ROWS];
} Usage;

static inline int bias_of(int row) { return row - row % INPUTS + ALWAYS; }

static inline void hidden_slopes(const float *sums, float slope, int units, float *hidden) {
    EACH_LANES(h, units) {
        Lanes slopes = (Lanes){0} + (counts_for(h) ? slope : -slope);
        LANES_AT(hidden + h) = WHERE_POSITIVE(LANES_AT(sums + h), slopes);
    }
}

/* Pass the slopes of the cards' ratings back to the weights. */
static inline void teach(Network *network, const Appraisal *seen, int cards, const float *slopes) {
    const Wiring *wiring = &network->policy.wirings[seen->net];
    float *rows = network->weights.slope + seen->net * INPUTS * HIDDEN;
    float hidden[HIDDEN] = {0}, shared[HIDDEN] = {0};
    for (int n = 0; n < cards; n++) {
        if (fabsf(slopes[n]) < NEGLIGIBLE_SLOPE) continue;
        hidden_slopes(seen->sums[n], slopes[n], network->policy.units, hidden);
        add_scaled(shared, hidden, 1, HIDDEN);
        for (int w = 0; w < wiring->for_card; w++) {
            int i = wiring->input[w];
            add_scaled(rows + i * HIDDEN, hidden, AS_FLOAT[seen->cards[n][i]], HIDDEN);
        }
    }
    for (int w = wiring->for_card; w < wiring->count; w++) {
        int i = wiring->input[w];
        add_scaled(rows + i * HIDDEN, shared, seen->trick[i], HIDDEN);
    }
}

/* Keep a running mean of how far each row, as its input varies, sways the choice. */
static inline void weigh_rows(Usage *usage, const Network *network, const Appraisal *seen,
                              const Choice *choice) {
    const Wiring *wiring = &network->policy.wirings[seen->net];
    float hidden[HAND_SIZE][HIDDEN];
    int units = network->policy.units;
    for (int n = 0; n < choice->count; n++) hidden_slopes(seen->sums[n], 1, units, hidden[n]);
    for (int row = 0; row < ROWS; row++) usage->influence[row] *= 1 - 1e-4f;
    for (int w = 0; w < wiring->count; w++) {
        int i = wiring->input[w], row = seen->net * INPUTS + i;
        const float *weights = network->weights.value + row * HIDDEN;
        float mean = 0, square = 0, *usual = &usage->usual_input[row];
        for (int n = 0; n < choice->count; n++) {
            float input = is_for_card(i) ? seen->cards[n][i] : seen->trick[i];
            float sway = dot(hidden[n], weights, units) * (input - *usual);
            *usual += 4e-3f * choice->chance[n] * (input - *usual);
            mean += choice->chance[n] * sway;
            square += choice->chance[n] * sway * sway;
        }
        float cost = !seen->net && is_for_card(i) ? usage->lead_card_cost : 1;
        usage->influence[row] += (square - mean * mean) / cost;
    }
}

/* Climb as if every input were measured from its usual value. Otherwise a unit's weights all move
 * one way at once, and it falls silent for good. */
static inline void climb_centred(Network *network, const Usage *usage, float rate) {
    Weights *weights = &network->weights;
    static float before[ROWS * HIDDEN];
    memcpy(before, weights->value, sizeof before);
    for (int row = 0; row < ROWS; row++)
        if (network->kept[row] && row != bias_of(row))
            add_scaled(weights->slope + row * HIDDEN, weights->slope + bias_of(row) * HIDDEN,
                       -usage->usual_input[row] / YES, HIDDEN);
    climb(weights, rate);
    for (int at = 0; at < ROWS * HIDDEN; at += HIDDEN)
        if (network->settled[at / HIDDEN])
            memcpy(weights->value + at, before + at, HIDDEN * sizeof *before);
    for (int row = 0; row < ROWS; row++) {
        if (!network->kept[row] || network->settled[row] || row == bias_of(row)) continue;
        add_scaled(before + row * HIDDEN, weights->value + row * HIDDEN, -1, HIDDEN);
        add_scaled(weights->value + bias_of(row) * HIDDEN, before + row * HIDDEN,
                   usage->usual_input[row] / YES, HIDDEN);
    }
}

/* Drop the least influential rows until `kept` are left. Each leaves its usual effect behind. */
static inline void prune(Network *network, const Usage *usage, int kept) {
    float *values = network->weights.value;
    for (;;) {
        int left = 0, weakest = -1;
        for (int row = 0; row < ROWS; row++) {
            if (!network->kept[row]) continue;
            left++;
            if (row == bias_of(row) || usage->vital[row]) continue;
            if (weakest < 0 || usage->influence[row] < usage->influence[weakest]) weakest = row;
        }
        if (left <= kept) return;
        network->kept[weakest] = false;
        rewire(network);
        add_scaled(values + bias_of(weakest) * HIDDEN, values + weakest * HIDDEN,
                   usage->usual_input[weakest] / YES, HIDDEN);
    }
}

#endif
