/* Improves the tables from the record of a deal. */
#ifndef LEARN_H
#define LEARN_H

#include "deal.h"

/* The tables before they are rounded. */
extern float exact[TABLES_SIZE];

static inline void set_entry(int at, float value, int low, int high) {
    exact[at] = value < low ? low : value > high ? high : value;
    tables[at] = (int)(exact[at] + 256.5f) - 256;
}

/* A moment at which one player makes a forecast. */
typedef struct {
    int role, peggings;
    int plays; /* how many cards are down */
    Terms terms;
} Moment;

enum { MAX_MOMENTS = 1 + 2 * PLAYS };

/* The first is the discard. Returns how many there are. */
int find_moments(const Deal *deal, int role, Moment moments[MAX_MOMENTS]);
int points_pegged(const Scores *scores, int role, int from, int to);

void start_learning(void);
/* The crib, the likelihoods, and the forecast at the discard. `rate` falls from 1 towards 0. */
void learn_deal(const Deal *deal, float rate);
/* The forecasts in the play, once more than `plays` cards are down. With `sum_only`, mine and
 * his move together, which leaves their difference to compare_choices. */
void learn_forecasts(const Deal *deal, int role, int plays, bool sum_only, float rate);
/* Plays out every choice at every turn, and fits the search's ratings to how they compare. */
void compare_choices(const Deal *deal, float rate);

/* The endgame's tables: show `study_board` a sample of deals first. */
void study_board(const Scores *samples, int count);
void learn_chances(const Deal *deal, Random *random);
void finish_chances(void);

#endif
