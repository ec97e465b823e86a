/* A network that foresees how a game ends, from the start of a trick, if both sides play as the
 * Atari's strong opponent does. It sees both hands, but not the order of the stock.
 *
 * Each suit looks up several patterns of who holds its cards, and their rows of weights are summed
 * and rectified. One more layer combines the suits. It gives the chance of each number of tricks
 * or points still to come, so one forecast serves for any score. */
#ifndef TRICKS_FORECAST_H
#define TRICKS_FORECAST_H

#include "deal.h"

enum { ROW = 32, UNITS = 4 * ROW, PATTERNS = 9, PATTERN_ROWS = 792 };
enum { PLAIN_SUIT, CHIEF_SUIT, QUEENS_SUIT, SUIT_KINDS }; /* the chief suit is trumps, or hearts */

/* It is all rows of ROW weights, and Whist uses none for the queen's suit. */
typedef struct {
    float by_trick[STOCK_TRICKS + 1][UNITS], by_stake[TRICKS + 1][UNITS];
    float output[UNITS][ROW], output_by_stake[TRICKS + 1][ROW];
    struct {
        float layer[ROW][UNITS], patterns[PATTERN_ROWS][ROW];
    } kinds[SUIT_KINDS];
} Forecaster;

/* The outputs are chances: that the leader gains at least so much, and that he takes the queen. */
enum { EVEN_SHARE = 14, TAKES_QUEEN = ROW - 1 };

typedef struct {
    int stake;
    float chances[ROW];
    /* What was looked up and summed on the way, for training to learn from. */
    int kinds[SUITS], patterns[SUITS][PATTERNS];
    float suits[SUITS][ROW], merged[SUIT_KINDS][ROW], units[UNITS];
} Forecast;

void foresee(const Forecaster *forecaster, const Deal *deal, Forecast *forecast);

/* Which output is for gaining `gain` or more of the stake. */
static inline int output_for(int stake, int gain) { return EVEN_SHARE + gain - stake / 2; }

static inline float chance_of_gaining(const Forecast *forecast, int gain) {
    if (gain <= 0 || gain > forecast->stake) return gain <= 0;
    return forecast->chances[output_for(forecast->stake, gain)];
}

#endif
