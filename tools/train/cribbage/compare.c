/* Fits the forecasts to the choices that they are used for.
 *
 * A forecast that is right on average may still be wrong about which of two cards is better.
 * So every choice at a turn is played out with the same hidden cards, and the search's rating of
 * each is compared with its result. An error that all the choices share hardly counts, since it
 * changes no decision. The rest is blamed on the forecasts that the search stopped at. */
#include <math.h>

#include "learn.h"

static const float STEP = 2.0f;
static const float FORGIVEN = 0.9f;     /* this much of an error that all the choices share */
static const float NEAR = 1.0f * POINT; /* a choice this far behind the best counts half */
static const float SUM_RATE = 0.2f;     /* for what the two sides' forecasts add up to */
static const float SHARP_SAY = 0.08f;   /* for the sharp opponent, where the master's is 1 */

typedef struct {
    float rating, error, weight;
    Leaves leaves;
} Choice;

/* Each entry moves by less as the squares of its slopes add up, so that rare ones keep pace. */
static void descend(const float slopes[FORECAST_SIZE], float rate) {
    static float squares[FORECAST_SIZE];
    for (int at = 0; at < FORECAST_SIZE; at++) {
        if (!slopes[at]) continue;
        squares[at] += slopes[at] * slopes[at];
        float change = STEP * rate * slopes[at] / sqrtf(squares[at] + 16 * POINT * POINT);
        set_entry(at, exact[at] + change, -128, 127);
        set_entry(FORECAST_SIZE + at, exact[FORECAST_SIZE + at] - change, -128, 127);
    }
}

static int lead_from(const Deal *deal, const Turn *turn) {
    const Scores *scores = &deal->scores;
    return points_pegged(scores, turn->role, turn->peggings, scores->pegging_count) -
           points_pegged(scores, !turn->role, turn->peggings, scores->pegging_count);
}

static int result_of(const Deal *deal, const Turn *turn, int card, float rate) {
    if (rank_of(card) == rank_of(turn->card)) return lead_from(deal, turn);
    Deal variant;
    vary_deal(&variant, deal, turn, card);
    learn_forecasts(&variant, turn->role, turn->seats->played_count, true, SUM_RATE * rate * rate);
    return lead_from(&variant, turn);
}

static void blame(const Choice *choice, float error, float slopes[FORECAST_SIZE]) {
    const Leaves *leaves = &choice->leaves;
    for (const Leaf *leaf = leaves->at; leaf < leaves->at + leaves->count; leaf++)
        for (int term = 0; term < leaf->terms.count; term++)
            slopes[leaf->terms.at[term]] += leaf->chance * error;
}

static void compare_ratings(const Seat *seat, const int cards[], const int results[], int count,
                            bool looks_ahead, float slopes[]) {
    Choice choices[KEPT];
    float best = -INFINITY, weights = 0, errors = 0, say = looks_ahead ? 1 : SHARP_SAY;
    for (int index = 0; index < count; index++) {
        Choice *choice = &choices[index];
        choice->rating = rate_play(seat, rank_of(cards[index]), looks_ahead, &choice->leaves);
        choice->error = POINT * results[index] - choice->rating;
        best = fmaxf(best, choice->rating);
    }
    /* It matters less how bad a plainly bad card is. */
    for (Choice *choice = choices; choice < choices + count; choice++) {
        float behind = (best - choice->rating) / NEAR;
        weights += choice->weight = say / (1 + behind * behind);
        errors += choice->weight * choice->error;
    }
    for (const Choice *choice = choices; choice < choices + count; choice++)
        blame(choice, choice->weight * (choice->error - FORGIVEN * errors / weights), slopes);
}

static void compare_at(const Deal *deal, const Turn *turn, float slopes[], float rate) {
    int cards[KEPT], results[KEPT], count = choices_at(turn, cards);
    if (count < 2) return;
    for (int index = 0; index < count; index++)
        results[index] = result_of(deal, turn, cards[index], rate);
    compare_ratings(&turn->seats[turn->role], cards, results, count, true, slopes);
    compare_ratings(&turn->seats[turn->role], cards, results, count, false, slopes);
}

void compare_choices(const Deal *deal, float rate) {
    float slopes[FORECAST_SIZE] = {0};
    for (const Turn *turn = deal->turns; turn < deal->turns + deal->turn_count; turn++)
        compare_at(deal, turn, slopes, rate);
    for (int role = PONE; role <= DEALER; role++)
        learn_forecasts(deal, role, 0, true, SUM_RATE * rate * rate);
    descend(slopes, rate);
}
