/* How the Atari plays while the stock lasts: its strong opponent's network, and its gentle rules.
 *
 * The network has one hidden layer of rectified sums, in banks. Half of a bank count for the card
 * and the rest against it, so the 6502 needs no output weights. Leading and following each have
 * their own rows of weights, one row an input.
 *
 * A network that has any of Whist's further inputs has two banks, and rates only the lowest of
 * equal cards. Black Maria's and the arena's frozen ones have one bank, and rate every card. */
#ifndef TRICKS_POLICY_H
#define TRICKS_POLICY_H

#include "choice.h"
#include "inputs.h"

enum { BANK = 16, HIDDEN = 2 * BANK, NETS = 2, ROWS = NETS * INPUTS };

/* The Atari's whole weights are this many times the trained ones. */
static const float NETWORK_SCALES[] = {[WHIST] = 90, [MARIA] = 20};

/* The inputs that still have a row, those of the card first. */
typedef struct {
    int for_card, count;
    uint8_t input[INPUTS];
} Wiring;

typedef struct {
    const float *rows; /* HIDDEN weights for each of ROWS */
    Wiring wirings[NETS];
    int units;
} Policy;

/* What the network saw and summed for each legal card, kept to learn from. */
typedef struct {
    int net;
    uint8_t trick[INPUTS], cards[HAND_SIZE][INPUTS];
    float sums[HAND_SIZE][HIDDEN];
} Appraisal;

/* Looking an input up is quicker than converting it. */
static const float AS_FLOAT[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};

static inline bool counts_for(int unit) { return unit % BANK < BANK / 2; }

/* `kept` says which of the rows are in use. */
Policy new_policy(const float *rows, const bool *kept);

/* A led queen is always ducked: training meets her too seldom to be sure of learning that. */
static inline bool needs_network(const Deal *deal) {
    return size(legal_cards(deal)) > 1 && only(deal->led_card) != queen_in(deal);
}

/* Rate the legal cards, from the lowest. */
void appraise(const Policy *policy, const Deal *deal, Appraisal *seen, Choice *choice);
int policy_card(const Policy *policy, const Deal *deal);

/* A rule of thumb rates a card. `simple_rating` is the gentle opponent's. */
typedef int Rule(const Deal *deal, int card);
Rule simple_rating;
int choose_by(Rule *rule, const Deal *deal);

#endif
