#include "reading.h"

typedef enum { LED, LOST, WON, FAILED_TO_FOLLOW, DEEDS } Deed;

/* The doubt that their card casts on each card of the suit led: for a poor prize and for a good
 * one, and for those below both cards of the trick, between them, and above both. Someone who
 * ducks plays his lowest, and would have won a good prize if he could. */
static const uint8_t DOUBTS[2][DEEDS][3] = {
    {{0, 0, 6}, {8, 2, 5}, {1, 6, 2}, {18, 18, 18}},
    {{0, 0, 0}, {13, 0, 11}, {0, 3, 3}, {18, 18, 18}},
};

static void cast_doubt(uint8_t *doubts, const uint8_t *zones, int lead, int theirs) {
    int first = suit_of(lead) * 16;
    for (int card = first; card < first + 16; card++)
        doubts[card] += card >= larger(lead, theirs)    ? zones[2]
                        : card >= smaller(lead, theirs) ? zones[1]
                                                        : zones[0];
}

static void gather_doubts(const Deal *deal, uint8_t *doubts) {
    for (int trick = 0; trick < deal->trick + (deal->led_card != NO_CARD); trick++) {
        const struct Trick *past = &deal->tricks[trick];
        int lead = trick < deal->trick ? past->lead : deal->led_card, reply = past->reply;
        bool they_led = past->leader != deal->mover;
        Deed deed = they_led                          ? LED
                    : suit_of(reply) != suit_of(lead) ? FAILED_TO_FOLLOW
                                                      : LOST + (reply > lead);
        cast_doubt(doubts, DOUBTS[is_good_prize(deal, past->prize)][deed], lead,
                   they_led ? lead : reply);
        /* A card drawn face down may be any, so the doubts fade by an eighth. */
        if (trick < deal->trick && deal->tricks[trick + 1].leader == deal->mover)
            for (int card = 0; card < PLACES; card++) doubts[card] -= (doubts[card] + 4) >> 3;
    }
}

static int set_level(const uint8_t *doubts, uint8_t level, uint8_t *chances) {
    int total = 0;
    for (int card = 0; card < PLACES; card++) {
        uint8_t chance = doubts[card] < level ? level - doubts[card] : 0;
        total += chances[card] = chance < SURE ? chance : SURE;
    }
    return total;
}

/* A chance is a level less half the doubt. The level is the lowest that fills their hand. */
void read_play(const Deal *deal, uint8_t chances[PLACES]) {
    Cards out = WHOLE_PACK & ~deal->gone & ~deal->hand[deal->mover];
    uint8_t doubts[PLACES] = {0};
    int card, level = 0;
    gather_doubts(deal, doubts);
    for (card = 0; card < PLACES; card++) doubts[card] /= 2;
    EACH_CARD(card, ~out | deal->shown) doubts[card] = UINT8_MAX;
    int unseen = HAND_SIZE - (deal->led_card != NO_CARD) - size(out & deal->shown);
    for (int step = 64; step; step /= 2)
        if (set_level(doubts, level + step, chances) < SURE * unseen) level += step;
    set_level(doubts, level + 1, chances);
    EACH_CARD(card, out & deal->shown) chances[card] = SURE;
}
