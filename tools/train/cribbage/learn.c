#include "learn.h"

#include <string.h>

float exact[TABLES_SIZE];

static const float EIGHTH_ROOT_OF_TWO = 1.0905077f;
static const float CRIB_STEP = 0.005f, KEEP_STEP = 0.002f, LEAF_STEP = 0.01f, ODDS_STEP = 0.1f;

static void nudge(const Terms *terms, int offset, float change) {
    for (int term = 0; term < terms->count; term++) {
        int at = offset + terms->at[term];
        set_entry(at, exact[at] + change, -128, 127);
    }
}

static float exact_sum(const Terms *terms, int offset) {
    float sum = 0;
    for (int term = 0; term < terms->count; term++) sum += exact[offset + terms->at[term]];
    return sum;
}

void start_learning(void) {
    float weight = 1;
    for (int odds = 0; odds < WEIGHTS; odds++, weight *= EIGHTH_ROOT_OF_TWO)
        set_entry(at_odds_weights + odds, weight, 1, 255);
    for (int at = at_crib_value; at <= end_of_crib_value; at++) set_entry(at, 4.5f * POINT, 0, 255);
    for (int copies = 1; copies <= SUITS; copies++)
        set_entry(at_odds_of_unseen + copies - 1, 3 * OCTAVE + 5 * copies, 0, 127);
}

/* Every discard that could have been made is tried against the one that he did make. The one
 * that was made counts for most, since the cards that are kept beside it cannot be in the crib. */
static void learn_crib(const Deal *deal, int role, float rate) {
    const uint8_t *hand = deal->dealt[role], *his = deal->discards[!role];
    for (int second = 1; second < DEALT; second++)
        for (int first = 0; first < second; first++) {
            uint8_t crib[KEPT] = {hand[first], hand[second], his[0], his[1]};
            int at = crib_term(role == DEALER, hand[first], hand[second]);
            float error = POINT * count_hand(crib, deal->starter, true) - exact[at];
            bool made = !memcmp(crib, deal->discards[role], 2);
            set_entry(at, exact[at] + CRIB_STEP * (made ? 1 : 0.1f) * rate * error, 0, 255);
        }
}

int points_pegged(const Scores *scores, int role, int from, int to) {
    int points = 0;
    for (int index = from; index < to; index++)
        if (scores->peggings[index].role == role) points += scores->peggings[index].points;
    return points;
}

int find_moments(const Deal *deal, int role, Moment moments[MAX_MOMENTS]) {
    int count = 0;
    moments[count++] =
        (Moment){role, deal->turns->peggings, 0, keep_terms(role == DEALER, deal->kept[role])};
    for (const Turn *turn = deal->turns; turn < deal->turns + deal->turn_count; turn++) {
        /* The search never stops before my first card, nor where he is known to say go. */
        const Seat *seat = &turn->seats[role];
        if (turn->role == role || !seat->played_count) continue;
        Position position = read_position(seat, 0);
        if (he_is_stuck(&position)) continue;
        moments[count++] =
            (Moment){role, turn->peggings, seat->played_count, leaf_terms(&position)};
    }
    return count;
}

/* Temporal differences: a forecast should equal the next one, plus the points in between. */
void learn_forecasts(const Deal *deal, int role, int plays, bool sum_only, float rate) {
    Moment moments[MAX_MOMENTS];
    int count = find_moments(deal, role, moments), until = deal->scores.pegging_count;
    float later[2] = {0, 0}, errors[2];
    for (const Moment *moment = moments + count - 1; moment->plays > plays; moment--) {
        for (int side = ME; side <= HIM; side++) {
            float forecast = exact_sum(&moment->terms, side * FORECAST_SIZE);
            int pegged = points_pegged(&deal->scores, role ^ side, moment->peggings, until);
            errors[side] = later[side] + POINT * pegged - forecast;
            later[side] = forecast + errors[side] / 2;
        }
        if (sum_only) errors[ME] = errors[HIM] = (errors[ME] + errors[HIM]) / 2;
        for (int side = ME; side <= HIM; side++)
            nudge(&moment->terms, side * FORECAST_SIZE, LEAF_STEP * rate * errors[side]);
        until = moment->peggings;
    }
}

/* The forecast at the discard is held to the whole deal's pegging. */
static void learn_keep(const Deal *deal, int role, float rate) {
    const Scores *scores = &deal->scores;
    Terms terms = keep_terms(role == DEALER, deal->kept[role]);
    for (int side = ME; side <= HIM; side++) {
        int pegged =
            points_pegged(scores, role ^ side, deal->turns->peggings, scores->pegging_count);
        float error = POINT * pegged - exact_sum(&terms, side * FORECAST_SIZE);
        nudge(&terms, side * FORECAST_SIZE, KEEP_STEP * rate * error);
    }
}

/* One step of softmax regression: `seen` says how often each rank turned up. */
static void learn_odds(const Terms terms[], const int weights[], const int seen[], float rate) {
    int total_weight = 0, total_seen = 0;
    for (int rank = 1; rank <= RANKS; rank++)
        total_weight += weights[rank], total_seen += seen[rank];
    for (int rank = 1; rank <= RANKS; rank++) {
        if (!weights[rank]) continue;
        float expected = (float)total_seen * weights[rank] / total_weight;
        nudge(&terms[rank], 0, ODDS_STEP * rate * (seen[rank] - expected));
    }
}

/* What the player whose turn it is holds and plays, as seen from the other seat. */
static void learn_habits(const Turn *turn, float rate) {
    Terms held_terms[RANKS + 1] = {0}, played_terms[RANKS + 1];
    Position position = read_position(&turn->seats[!turn->role], held_terms);
    int held_weights[RANKS + 1] = {0}, played_weights[RANKS + 1] = {0};
    int held[RANKS + 1] = {0}, played[RANKS + 1] = {0};
    for (int index = 0; index < DEALT; index++)
        held[rank_of(turn->seats[turn->role].hand[index])]++;
    played[rank_of(turn->card)]++;
    ReplyKind kind = turn->card ? kind_of_reply(&position, rank_of(turn->card)) : PASS;
    for (int rank = 1; rank <= RANKS; rank++) {
        if (!may_hold(&position, rank)) continue;
        add_term(&held_terms[rank], at_odds_of_unseen + position.unseen[rank] - 1);
        float odds = exact_sum(&held_terms[rank], 0) + 0.5f;
        held_weights[rank] = weight_of((int)odds);
        if (kind == PASS || kind_of_reply(&position, rank) != kind) continue;
        played_terms[rank] = reply_terms(&position, rank);
        played_weights[rank] = weight_of((int)(odds + exact_sum(&played_terms[rank], 0)));
    }
    learn_odds(held_terms, held_weights, held, rate);
    learn_odds(played_terms, played_weights, played, rate);
}

void learn_deal(const Deal *deal, float rate) {
    for (const Turn *turn = deal->turns + 1; turn < deal->turns + deal->turn_count; turn++)
        learn_habits(turn, rate);
    for (int role = PONE; role <= DEALER; role++) {
        learn_crib(deal, role, rate);
        learn_keep(deal, role, rate);
    }
}
