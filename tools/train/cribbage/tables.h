/* The learned tables, laid end to end. The 6502 sources that read them say what each is for. */
#ifndef TABLES_H
#define TABLES_H

#include "cribbage/rules.h"

enum { RANK_PAIRS = RANKS * (RANKS + 1) / 2, VALUE_PAIRS = 10 * 11 / 2, TRIPLE_SUMS = 28 };
enum { POINT = 16 };                       /* forecasts are in sixteenths of a point */
enum { OCTAVE = 8, WEIGHTS = 8 * OCTAVE }; /* likelihoods are logarithms, in these steps */
enum { ENDGAME_NEED = 52, REACH_NEEDS = 12, REACH_POINTS = 8 };
enum { CHANCE_KNOTS = 16, KNOT_POINTS = 4, CHANCE_MARGIN = 8, NO_CHANCE = 16, CERTAINTY = 240 };

/* Each of these comes twice: for the points that I will peg, and for his. */
#define FORECAST_TABLES(TABLE)                 \
    TABLE(keep_pair, 2 * 2 * VALUE_PAIRS)      \
    TABLE(keep_triple, 2 * (TRIPLE_SUMS + 16)) \
    TABLE(stage, 3 * KEPT * KEPT)              \
    TABLE(total, 5 * 32)                       \
    TABLE(pairing, 3 * 16)                     \
    TABLE(run, 3 * 16)                         \
    TABLE(held_rank, 3 * 16)                   \
    TABLE(held_total, 3 * 32)                  \
    TABLE(held_gap, 3 * 4)                     \
    TABLE(held_pair, RANK_PAIRS)

#define PLAIN_TABLES(TABLE)                        \
    TABLE(crib_value, 2 * RANK_PAIRS)              \
    TABLE(odds_of_kept, 2 * RANKS)                 \
    TABLE(odds_of_unseen, SUITS)                   \
    TABLE(odds_of_company, RANK_PAIRS)             \
    TABLE(odds_of_lead, RANKS * RANKS)             \
    TABLE(odds_of_instead, TOP_TOTAL + 1)          \
    TABLE(odds_of_next, TOP_TOTAL + 1)             \
    TABLE(odds_of_passed, 4)                       \
    TABLE(odds_of_total, TOP_TOTAL)                \
    TABLE(odds_of_gap, 4)                          \
    TABLE(odds_weights, WEIGHTS)                   \
    TABLE(reach_chance, REACH_NEEDS * REACH_POINTS) \
    TABLE(win_chance, 2 * CHANCE_KNOTS * CHANCE_KNOTS)

#define PLACE(name, size) at_##name, end_of_##name = at_##name + (size) - 1,
enum { FORECAST_TABLES(PLACE) FORECAST_SIZE };
enum { END_OF_FORECASTS = 2 * FORECAST_SIZE - 1, PLAIN_TABLES(PLACE) TABLES_SIZE };

extern int16_t tables[TABLES_SIZE];

/* The table entries whose sum makes an estimate. */
typedef struct {
    int count;
    int16_t at[24];
} Terms;

static inline void add_term(Terms *terms, int at) { terms->at[terms->count++] = at; }

static inline int pair_index(int rank, int other) {
    int high = larger(rank, other);
    return high * (high - 1) / 2 + smaller(rank, other) - 1;
}

#endif
