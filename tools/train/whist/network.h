/* The network that rates a card while the stock lasts.
 *
 * It has one hidden layer of rectified sums. The first half count for the card and the rest
 * against it, so the 6502 needs no output weights. Leading and following each have their own
 * rows of weights, one row an input. */
#ifndef NETWORK_H
#define NETWORK_H

#include "inputs.h"
#include "lanes.h"
#include "learn.h"
#include "styles.h"

enum { HIDDEN = 16, NETS = 2, ROWS = NETS * INPUTS };

/* The inputs that still have a row, those of the card first. */
typedef struct {
    int for_card, count;
    uint8_t input[INPUTS];
} Wiring;

typedef struct {
    Weights weights; /* HIDDEN for each row */
    bool kept[ROWS];
    Wiring wirings[NETS];
} Network;

/* What the network saw and summed for each legal card, kept to learn from. */
typedef struct {
    int net;
    uint8_t trick[INPUTS], cards[HAND_SIZE][CARD_INPUTS];
    float sums[HAND_SIZE][HIDDEN];
} Appraisal;

/* Looking an input up is quicker than converting it. */
static const float AS_FLOAT[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/* Call this whenever `kept` changes. */
static inline void rewire(Network *network) {
    for (int net = 0; net < NETS; net++) {
        Wiring *wiring = &network->wirings[net];
        wiring->count = 0;
        for (int i = 0; i < INPUTS; i++) {
            if (i == CARD_INPUTS) wiring->for_card = wiring->count;
            if (network->kept[net * INPUTS + i]) wiring->input[wiring->count++] = i;
        }
    }
}

static inline void appraise(const Network *network, const Deal *deal, Appraisal *seen,
                            Choice *choice) {
    seen->net = deal->led_card != NO_CARD;
    const Wiring *wiring = &network->wirings[seen->net];
    const float *rows = network->weights.value + seen->net * INPUTS * HIDDEN;
    float shared[HIDDEN] = {0}, sums[HIDDEN];
    int card, count = 0;
    describe_trick(deal, seen->trick);
    EACH_CARD(card, legal_cards(deal)) {
        describe_card(deal, card, seen->cards[count]);
        choice->card[count++] = card;
    }
    choice->count = count;
    for (int w = wiring->for_card; w < wiring->count; w++) {
        int i = wiring->input[w];
        add_scaled(shared, rows + i * HIDDEN, AS_FLOAT[seen->trick[i]], HIDDEN);
    }
    for (int n = 0; n < count; n++) {
        Lanes rating = {0};
        EACH_LANES(h, HIDDEN) LANES_AT(sums + h) = LANES_AT(shared + h);
        for (int w = 0; w < wiring->for_card; w++) {
            int i = wiring->input[w];
            add_scaled(sums, rows + i * HIDDEN, AS_FLOAT[seen->cards[n][i]], HIDDEN);
        }
        EACH_LANES(h, HIDDEN) {
            Lanes sum = LANES_AT(seen->sums[n] + h) = LANES_AT(sums + h);
            rating += h < HIDDEN / 2 ? WHERE_POSITIVE(sum, sum) : -WHERE_POSITIVE(sum, sum);
        }
        choice->rating[n] = total_of(&rating) / YES;
    }
}

/* A led queen is always ducked: training meets her too seldom to be sure of learning that. */
static inline bool needs_network(const Deal *deal) {
    return size(legal_cards(deal)) > 1 && only(deal->led_card) != queen_in(deal);
}

static inline int network_card(const Network *network, const Deal *deal) {
    Appraisal seen;
    Choice choice;
    if (!needs_network(deal)) return choose_by(simple_rating, deal);
    appraise(network, deal, &seen, &choice);
    return choice.card[best_move(&choice)];
}

#endif
