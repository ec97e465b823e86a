/* What the network is told about a card. atari/whist/opponent/inputs.s does the same. */
#ifndef TRICKS_INPUTS_H
#define TRICKS_INPUTS_H

#include "deal.h"

/* Every input is from 0 to MOST_INPUT, but for one that gives a unit's bias more range. */
enum { MOST_INPUT = 16, LARGE = 32 };
enum { YES = 8, VOID_MEMORY = 8, KEY_RANK = 9, LAST_EARLY_TRICK = 8 };

/* A survey counts the cards round one card in its suit. Out means unseen or theirs. */
enum { MINE_BELOW, MINE_ABOVE, OUT_BELOW, OUT_ABOVE, THEIRS_BELOW, THEIRS_ABOVE,
       OUT_UNDER_ALL, OUT_OVER_ALL, GAP_BELOW, GAP_ABOVE, SURVEY };

/* A balance weighs the same cards by the chance that they are theirs. It begins with pairs, for
 * below the card and above it, going outwards. A difference is a pair too: for me, and against. */
enum {
    LIKELY = 0,            /* the sum of the chances */
    SUREST = 2, LAST = 4,  /* the greatest chance, and that of the last card out */
    THREAT = 6,            /* the sum again, less PARRY for each card of mine that answers it */
    EQUALS = 8,            /* my cards before the first that is out */
    HELD = 10,             /* all of mine */
    OTHERS = 12,           /* all that are out */
    BEYOND = 14,           /* mine after the last that is out */
    SURPLUS = 16,          /* my length less their likely length */
    GUARDS = 18,           /* this card and mine below it, less those out above */
    LIKELY_GUARDS = 20,    /* the same, less those likely to be theirs */
    ROUGHLY = 22,          /* LIKELY on a coarser scale */
    ALL_HELD = 24, ALL_OTHERS, ALL_LIKELY, ALL_ROUGHLY,
    BALANCE
};
enum { PARRY = 6 };

/* The prize is Whist's up-card, or the queen of spades. The arena's frozen networks know the inputs
 * by their places, so a new one goes at the end. */
enum {
    NONE_FLAGS = SURVEY, /* after the card's survey: whether each of its first four counts is 0 */
    RANK = NONE_FLAGS + 4, IS_KEY_SUIT, IS_PRIZE_SUIT, IS_LED_SUIT, IS_PRIZE, WINS, THEIR_VOID,
    IS_ALONE, NO_GAP_BELOW, IS_OVER_PRIZE,
    CARD_INPUTS,
    /* These are the same for every card. */
    PRIZE_SURVEY = CARD_INPUTS,
    KEY_SURVEY = PRIZE_SURVEY + SURVEY,
    PRIZE_IS_KEY = KEY_SURVEY + SURVEY, PRIZE_IS_LED, PRIZE_IS_MINE, PRIZE_IS_GONE,
    PRIZE_IS_HONOUR, LED_RANK, TRICK, ALWAYS, LATENESS, LED_IS_KEY,
    PLAIN_INPUTS,
    /* The rest are Whist's alone. The totals are BEYOND and SURPLUS, over all four suits. */
    TRICKS_WON = PLAIN_INPUTS, ALWAYS_LARGE, HAND_TOTALS,
    TRUMP_BALANCE = HAND_TOTALS + 3,
    PRIZE_RANK = TRUMP_BALANCE + BALANCE, PRIZE_BALANCE,
    CARD_BALANCE = PRIZE_BALANCE + BALANCE,
    INPUTS = CARD_BALANCE + BALANCE
};

static inline bool is_for_card(int input) { return input < CARD_INPUTS || input >= CARD_BALANCE; }

/* Each fills in its own kind of input. */
void describe_trick(const Deal *deal, uint8_t *inputs);
void describe_card(const Deal *deal, int card, uint8_t *inputs);

#endif
