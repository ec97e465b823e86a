/* Players by rule of thumb, which the network meets in training beside itself. */
#ifndef STYLES_H
#define STYLES_H

#include "deal.h"

typedef int Rule(const Deal *deal, int card);

/* The arena's `simple`, and the gentle opponent. */
static inline int simple_rating(const Deal *deal, int card) {
    int high = rank_of(card), low = 15 - high, lead = deal->led_card, up = deal->up_card;
    if (deal->game == WHIST) {
        bool wanted = !up || suit_of(up) == deal->trumps || rank_of(up) >= JACK;
        int spare = suit_of(card) == deal->trumps ? 0 : 16;
        if (!lead) return spare + (wanted ? high : low);
        return spare + low + (wanted && beats_lead(deal, card) ? 32 : 0);
    }
    if (!lead || beats_lead(deal, card)) return card == BLACK_MARIA ? 0 : lead ? high : low;
    return card == BLACK_MARIA ? 64 : high + (suit_of(card) == HEARTS ? 32 : 16);
}

/* What a good player soon finds for the stock. In Black Maria he sheds his highest non-heart, wins
 * clean tricks with high cards, and ducks penalties. In Whist he keeps his trumps, throws his short
 * suits, and fights for a trump or a queen or better. */
static inline int seasoned_rating(const Deal *deal, int card) {
    int high = rank_of(card), low = 15 - high, lead = deal->led_card, up = deal->up_card;
    bool is_key = suit_of(card) == deal->key_suit, wins = beats_lead(deal, card);
    if (deal->game == WHIST) {
        bool wanted = suit_of(up) == deal->trumps || rank_of(up) > JACK;
        int length = size(deal->hand[deal->mover] & whole_suit(suit_of(card)));
        if (wanted && wins) return 64 + low;
        return is_key ? low : 32 + (wanted && !lead ? high : low - length);
    }
    bool draws_queen = card > BLACK_MARIA && suit_of(card) == SPADES &&
                       !((deal->gone | deal->hand[deal->mover]) & only(BLACK_MARIA));
    if (card == BLACK_MARIA) return lead && !wins ? 64 : 0;
    if (!lead) return is_key || draws_queen ? low : 16 + high;
    if (wins && penalty(lead)) return high;
    return high + (is_key && suit_of(lead) != HEARTS ? 32 : 16);
}

static inline int choose_by(Rule *rule, const Deal *deal) {
    int card, choice = NO_CARD, best = -1;
    EACH_CARD(card, legal_cards(deal)) {
        int rating = rule(deal, card);
        if (rating > best) best = rating, choice = card;
    }
    return choice;
}

#endif
