#ifndef SOLVER_H
#define SOLVER_H

#include "deal.h"

/* How far ahead the leader comes out of the remaining tricks, if both play perfectly.
 * `lead` is NO_CARD, or the card that he has chosen, which is still among `leader`. */
int solve(int trump_suit, Cards leader, Cards follower, int lead);

/* The final margin for the player who is to move, after `card` and then perfect play. */
static inline int outcome(Deal deal, int card) {
    int player = deal.mover;
    play(&deal, card);
    int leader = deal.led_card ? !deal.mover : deal.mover;
    Cards held = (deal.hand[leader] | only(deal.led_card)) & WHOLE_PACK;
    int rest = solve(deal.trumps, held, deal.hand[!leader], deal.led_card);
    return (player ? -deal.margin : deal.margin) + (leader == player ? rest : -rest);
}

#endif
