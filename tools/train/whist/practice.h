/* Practice games, from which the network and the critic both learn.
 *
 * At each of its decisions the network is shown what the critic makes of every card that it
 * might play. The critic in turn learns from how the game goes on, to the end of the playout. */
#ifndef PRACTICE_H
#define PRACTICE_H

#include <stdlib.h>

#include "critic.h"
#include "playout.h"
#include "seasoned.h"
#include "teaching.h"

/* Who sits in seat 1. The network that is learning always has seat 0. */
typedef enum { ITSELF, SIMPLE, SEASONED, TARGET } Style;

enum { ODD_CARD_EVERY = 32 }; /* a random card now and then prepares it for human play */
enum { WEIGH_EVERY = 64 };
#define UNLIKELY 0.005f  /* a card with less of a chance is not worth the critic's time */
#define HINDSIGHT 0.7f   /* the share of each later surprise that the critic is told of */

typedef struct {
    int game;
    Style style;
    float curiosity, critic_rate;
    float close_game; /* a margin that is worth half as much as an overwhelming one */
    Random random;
    Network network, target;
    Usage usage;
    Critic critic;
    Playout playout;
} Practice;

static inline Style style_to_play(const Practice *practice, const Deal *deal) {
    return deal->mover ? practice->style : ITSELF;
}

static inline int usual_card(Practice *practice, const Deal *deal) {
    Style style = style_to_play(practice, deal);
    if (style == SIMPLE) return choose_by(simple_rating, deal);
    if (deal->trick >= STOCK_TRICKS) return playout_card(&practice->playout, deal);
    if (style == SEASONED) return choose_by(seasoned_rating, deal);
    return network_card(style == TARGET ? &practice->target : &practice->network, deal);
}

/* How well the leader stands. */
static float standing(Practice *practice, const Deal *deal, Verdict *verdict) {
    int pairing = practice->style == ITSELF ? 0 : 2 * practice->style + deal->mover;
    return criticise(&practice->critic, deal, pairing, verdict);
}

/* How well the mover stands after this card's trick. */
static inline float worth_of(Practice *practice, Deal deal, int card) {
    Verdict verdict;
    int me = deal.mover;
    play(&deal, card);
    if (deal.led_card) play(&deal, usual_card(practice, &deal));
    float value = standing(practice, &deal, &verdict);
    return deal.mover == me ? value : 1 - value;
}

/* Value each run of equal cards once. The unlikely ones are left as they are. */
static inline void value_cards(Practice *practice, const Deal *deal, const Choice *choice,
                               float *worth) {
    Cards distinct = distinct_cards(deal), unlikely = 0;
    float valued = 0, sum = 0, top = choice->rating[best_move(choice)];
    for (int first = 0, next; first < choice->count; first = next) {
        float chance = choice->chance[first], value = 0;
        for (next = first + 1; next < choice->count; next++) {
            if (distinct & only(choice->card[next])) break;
            chance += choice->chance[next];
        }
        if (chance < UNLIKELY) unlikely |= only(next) - only(first);
        else valued += chance;
        if (chance >= UNLIKELY && chance < 1 - UNLIKELY)
            value = worth_of(practice, *deal, choice->card[first]);
        sum += chance * value;
        for (int n = first; n < next; n++) worth[n] = value;
    }
    int n;
    EACH_CARD(n, unlikely)
        worth[n] = sum / valued + practice->curiosity * (choice->rating[n] - top);
}

/* Learn from a decision, and then draw a card by its chance. */
static inline int study_decision(Practice *practice, const Deal *deal) {
    Appraisal seen;
    Choice choice;
    float worth[HAND_SIZE], slopes[HAND_SIZE];
    appraise(&practice->network.policy, deal, &seen, &choice);
    set_chances(&choice);
    value_cards(practice, deal, &choice, worth);
    credit(&choice, worth, practice->curiosity, slopes);
    teach(&practice->network, &seen, choice.count, slopes);
    if (!random_below(&practice->random, WEIGH_EVERY))
        weigh_rows(&practice->usage, &practice->network, &seen, &choice);
    return choice.card[draw_move(&choice, &practice->random)];
}

static inline int practice_card(Practice *practice, const Deal *deal) {
    if (style_to_play(practice, deal) != ITSELF || !needs_network(deal))
        return usual_card(practice, deal);
    if (practice->style == ITSELF && !random_below(&practice->random, ODD_CARD_EVERY))
        return random_card(legal_cards(deal), &practice->random);
    return study_decision(practice, deal);
}

static inline void practise(Practice *practice) {
    uint8_t pack[PACK];
    Deal deal = shuffled_deal(practice->game, pack, &practice->random), after[STOCK_TRICKS];
    for (int trick = 0; trick < STOCK_TRICKS; trick++) {
        for (int turn = 0; turn < 2; turn++) play(&deal, practice_card(practice, &deal));
        after[trick] = deal;
    }
    while (deal.trick < TRICKS) play(&deal, usual_card(practice, &deal));

    /* For seat 0. */
    float truth = 0.5f + 0.5f * deal.margin / (abs(deal.margin) + practice->close_game);
    for (int trick = STOCK_TRICKS - 1; trick >= 0; trick--) {
        Verdict verdict;
        bool is_turned = after[trick].mover;
        float value = standing(practice, &after[trick], &verdict);
        correct(&practice->critic, &verdict, is_turned ? 1 - truth : truth, practice->critic_rate);
        if (is_turned) value = 1 - value;
        truth = value + HINDSIGHT * (truth - value);
    }
}

#endif
