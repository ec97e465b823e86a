/* Shows the tests what the trainer sees in a position, to compare with the 6502. */
#include "tricks/balance.h"
#include "whist/order.h"
#include "whist/seasoned.h"

static Deal deal;

void set_position(int game, const uint8_t *pack, const uint8_t *played, int count) {
    deal = new_deal(game, pack, 0);
    for (int i = 0; i < count; i++) play(&deal, played[i]);
}

int network_inputs(int card, uint8_t *inputs) {
    describe_trick(&deal, inputs);
    describe_card(&deal, card, inputs);
    if (deal.game == MARIA) return PLAIN_INPUTS;
    uint8_t chances[PLACES];
    read_play(&deal, chances);
    balance_trick(&deal, chances, inputs);
    balance(&deal, chances, card, inputs + CARD_BALANCE);
    return INPUTS;
}

int is_rated(int card) { return deal.game == MARIA || (distinct_cards(&deal) & only(card)); }

/* The moves that the order rates, as a card and a rating each. */
int order_ratings(const uint8_t *weights, uint8_t *pairs) {
    Move moves[HAND_SIZE];
    int count = list_moves(&deal, moves);
    for (int n = 0; n < count; n++) {
        pairs[2 * n] = moves[n].card;
        pairs[2 * n + 1] = 0;
        for (int t = 0; t < moves[n].terms; t++) pairs[2 * n + 1] += weights[moves[n].term[t]];
    }
    return count;
}

int simple_card(void) { return choose_by(simple_rating, &deal); }
