/* Learns the endgame's tables.
 *
 * The chance of winning from the start of a deal is worked out for every score, backwards from
 * the end of the board, over a sample of deals. Further deals are then replayed from random
 * scores, and the tables are fitted to where they lead. */
#include "learn.h"

enum { BOARD = ENDGAME_NEED, REPLAYS = 12 };

/* By what the dealer and the pone need. */
static float dealer_wins[BOARD + 1][BOARD + 1];
static float evidence[TABLES_SIZE];

/* Plays out the pegging. Returns the role that went out, or -1. */
static int peg_out(const Scores *scores, int from, int need[2]) {
    for (const Pegging *next = scores->peggings + from;
         next < scores->peggings + scores->pegging_count; next++)
        if ((need[next->role] -= next->points) <= 0) return next->role;
    return -1;
}

static float dealer_wins_at_count(const Scores *scores, const int need[2]) {
    int pone = need[PONE] - scores->hand[PONE];
    int dealer = need[DEALER] - scores->hand[DEALER] - scores->crib;
    return pone <= 0 ? 0 : dealer <= 0 ? 1 : 1 - dealer_wins[pone][dealer];
}

void study_board(const Scores *samples, int count) {
    /* Play never reaches some knots at the edges, where one side or the other is out. */
    for (int at = at_win_chance; at <= end_of_win_chance; at++) {
        bool he_is_out = (at - at_win_chance) % CHANCE_KNOTS * KNOT_POINTS <= CHANCE_MARGIN;
        set_entry(at, he_is_out ? NO_CHANCE : CERTAINTY, NO_CHANCE, CERTAINTY);
    }
    /* Somebody pegs in every deal, so a score depends only on scores that are further on. */
    for (int both = 2; both <= 2 * BOARD; both++)
        for (int dealer = larger(1, both - BOARD); dealer <= smaller(BOARD, both - 1); dealer++) {
            double wins = 0;
            for (const Scores *scores = samples; scores < samples + count; scores++) {
                int need[2] = {[PONE] = both - dealer, [DEALER] = dealer};
                int out = peg_out(scores, 0, need);
                wins += out < 0 ? dealer_wins_at_count(scores, need) : out == DEALER;
            }
            dealer_wins[dealer][both - dealer] = wins / count;
        }
}

/* Moves the knots of an interpolation towards `target`, by less as their evidence grows. */
static void fit(int knots, const int at[], const float shares[], float target, int low, int high) {
    float error = target;
    for (int knot = 0; knot < knots; knot++) error -= shares[knot] * exact[at[knot]];
    for (int knot = 0; knot < knots; knot++) {
        evidence[at[knot]] += shares[knot];
        float step = shares[knot] / (1 + evidence[at[knot]] / 4);
        set_entry(at[knot], exact[at[knot]] + step * error, low, high);
    }
}

static void learn_reach(int forecast, int pegged) {
    forecast = smaller(forecast, (REACH_POINTS - 1) * POINT - 1);
    float share = (float)(forecast % POINT) / POINT;
    for (int need = 1; need <= REACH_NEEDS; need++) {
        int at = at_reach_chance + (need - 1) * REACH_POINTS + forecast / POINT;
        float shares[2] = {forecast < POINT ? 0 : 1 - share, share}; /* nothing comes of nothing */
        fit(2, (int[]){at, at + 1}, shares, pegged >= need ? 255 : 0, 0, 255);
    }
}

/* The table leaves out what reach_chance covers: the dealer pegging out, and my counting out
 * first as the pone. */
static void learn_win(const Deal *deal, const Moment *moment, Forecast forecast, Random *random) {
    int role = moment->role, need[2];
    uint8_t seen_need[2];
    need[role] = seen_need[ME] = 1 + random_below(random, BOARD);
    need[!role] = seen_need[HIM] = 1 + random_below(random, BOARD);
    const uint8_t *discards = deal->discards[role];
    Prospects ahead = {
        .deals = role == DEALER,
        .endgame = true,
        .hand = deal->scores.hand[role],
        .crib = tables[crib_term(role == DEALER, discards[0], discards[1])],
    };
    int out = peg_out(&deal->scores, moment->peggings, need);
    if (out == DEALER || (role == PONE && need[PONE] <= ahead.hand)) return;
    float chance = out == PONE ? 0 : dealer_wins_at_count(&deal->scores, need);
    if (role == PONE) chance = 1 - chance;

    int shares[2], at = place_on_grid(&ahead, seen_need, forecast, shares);
    float down = shares[ME] / 256.0f, across = shares[HIM] / 256.0f;
    fit(4, (int[]){at, at + 1, at + CHANCE_KNOTS, at + CHANCE_KNOTS + 1},
        (float[]){(1 - down) * (1 - across), (1 - down) * across, down * (1 - across),
                  down * across},
        NO_CHANCE + (CERTAINTY - NO_CHANCE) * chance, NO_CHANCE, CERTAINTY);
}

void learn_chances(const Deal *deal, Random *random) {
    for (int role = PONE; role <= DEALER; role++) {
        Moment moments[MAX_MOMENTS];
        int count = find_moments(deal, role, moments), end = deal->scores.pegging_count;
        for (const Moment *moment = moments; moment < moments + count; moment++) {
            Forecast forecast = forecast_from(&moment->terms);
            learn_reach(forecast.points[ME],
                        points_pegged(&deal->scores, role, moment->peggings, end));
            for (int replay = 0; replay < REPLAYS; replay++)
                learn_win(deal, moment, forecast, random);
        }
    }
}

/* Play seldom meets the highest forecasts, so their knots borrow from the next one down. */
void finish_chances(void) {
    for (int at = at_reach_chance; at <= end_of_reach_chance; at++)
        if ((at - at_reach_chance) % REACH_POINTS) tables[at] = larger(tables[at], tables[at - 1]);
}
