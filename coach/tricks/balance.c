#include "balance.h"

enum { BELOW, ABOVE };
enum { CARD = 4 }; /* what one card counts, so a chance counts a quarter of its value */

/* Go outwards from the card. */
static inline void weigh_side(Cards mine, Cards out, const uint8_t *chances, int side,
                              uint8_t *sums) {
    int held = 0, others = 0, likely = 0, surest = 0, last = 0, threat = 0, equals = 0, beyond = 0;
    for (Cards left = mine | out; left;) {
        int card = side == ABOVE ? lowest(left) : highest(left), chance = chances[card];
        bool is_mine = mine >> card & 1;
        left &= ~only(card);
        held += CARD * is_mine;
        others += CARD * !is_mine;
        equals = others ? equals : held;
        beyond = is_mine ? beyond + CARD : 0;
        likely += chance;
        surest = larger(surest, chance);
        last = is_mine ? last : chance;
        threat = is_mine ? larger(threat - PARRY, 0) : threat + chance / 2;
    }
    uint8_t *to = sums + side;
    to[HELD] = held, to[OTHERS] = others, to[LIKELY] = likely / 2, to[SUREST] = surest;
    to[LAST] = last, to[THREAT] = threat, to[EQUALS] = equals, to[BEYOND] = beyond;
}

static inline void split(int difference, uint8_t *pair) {
    pair[0] = larger(difference, 0);
    pair[1] = larger(-difference, 0);
}

void balance(const Deal *deal, const uint8_t *chances, int card, uint8_t sums[BALANCE]) {
    Cards suit = whole_suit(suit_of(card)) & WHOLE_PACK & ~only(card), below = only(card) - 1;
    Cards mine = deal->hand[deal->mover] & suit, out = suit & ~deal->gone & ~mine;
    weigh_side(mine & below, out & below, chances, BELOW, sums);
    weigh_side(mine & ~below, out & ~below, chances, ABOVE, sums);
    int held = sums[HELD] + sums[HELD + ABOVE], likely = sums[LIKELY] + sums[LIKELY + ABOVE];
    split(held - likely / 2, sums + SURPLUS);
    split(sums[HELD] + CARD - sums[OTHERS + ABOVE], sums + GUARDS);
    split(sums[HELD] + CARD - sums[LIKELY + ABOVE] / 2, sums + LIKELY_GUARDS);
    sums[ROUGHLY] = sums[LIKELY] / 2;
    sums[ROUGHLY + ABOVE] = sums[LIKELY + ABOVE] / 2;
    sums[ALL_HELD] = held / 2;
    sums[ALL_OTHERS] = (sums[OTHERS] + sums[OTHERS + ABOVE]) / 2;
    sums[ALL_LIKELY] = likely;
    sums[ALL_ROUGHLY] = likely / 4;
    for (int i = 0; i < BALANCE; i++) sums[i] = smaller(sums[i], MOST_INPUT);
}

void balance_trick(const Deal *deal, const uint8_t *chances, uint8_t *inputs) {
    uint8_t *suit = inputs + TRUMP_BALANCE, *totals = inputs + HAND_TOTALS;
    totals[0] = totals[1] = totals[2] = 0;
    for (int turn = SUITS - 1; turn >= 0; turn--) { /* trumps come last, and stay */
        balance(deal, chances, (deal->trumps ^ turn) * 16 + 1, suit);
        for (int i = 0; i < 3; i++)
            totals[i] = smaller(totals[i] + suit[BEYOND + ABOVE + i] / 2, MOST_INPUT);
    }
    inputs[TRICKS_WON] = (deal->trick + (deal->mover ? -deal->margin : deal->margin)) / 2;
    inputs[ALWAYS_LARGE] = LARGE;
    inputs[PRIZE_RANK] = rank_of(deal->up_card);
    balance(deal, chances, deal->up_card, inputs + PRIZE_BALANCE);
}
