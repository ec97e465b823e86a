#include "policy.h"

#include "balance.h"
#include "lanes.h"

Policy new_policy(const float *rows, const bool *kept) {
    Policy policy = {.rows = rows, .units = BANK};
    for (int net = 0; net < NETS; net++) {
        Wiring *wiring = &policy.wirings[net];
        for (int i = 0; i < INPUTS; i++)
            if (kept[net * INPUTS + i] && is_for_card(i)) wiring->input[wiring->count++] = i;
        wiring->for_card = wiring->count;
        for (int i = 0; i < INPUTS; i++)
            if (kept[net * INPUTS + i] && !is_for_card(i)) wiring->input[wiring->count++] = i;
        for (int i = PLAIN_INPUTS; i < INPUTS; i++)
            if (kept[net * INPUTS + i]) policy.units = HIDDEN;
    }
    return policy;
}

static void describe(const Deal *deal, bool is_wide, Appraisal *seen, Choice *choice) {
    uint8_t chances[PLACES];
    int card, count = 0;
    describe_trick(deal, seen->trick);
    if (is_wide) {
        read_play(deal, chances);
        balance_trick(deal, chances, seen->trick);
    }
    EACH_CARD(card, is_wide ? distinct_cards(deal) : legal_cards(deal)) {
        describe_card(deal, card, seen->cards[count]);
        if (is_wide) balance(deal, chances, card, seen->cards[count] + CARD_BALANCE);
        choice->card[count++] = card;
    }
    choice->count = count;
}

/* `units` is a constant in each call, so that the sums stay in registers. */
__attribute__((always_inline)) static inline void rate(const Policy *policy, int units,
                                                       Appraisal *seen, Choice *choice) {
    const Wiring *wiring = &policy->wirings[seen->net];
    const float *rows = policy->rows + seen->net * INPUTS * HIDDEN;
    float shared[HIDDEN] = {0}, sums[HIDDEN];
    for (int w = wiring->for_card; w < wiring->count; w++) {
        int i = wiring->input[w];
        add_scaled(shared, rows + i * HIDDEN, seen->trick[i], units);
    }
    for (int n = 0; n < choice->count; n++) {
        float rating[SUBTOTALS] = {0};
        EACH_LANES(h, units) LANES_AT(sums + h) = LANES_AT(shared + h);
        for (int w = 0; w < wiring->for_card; w++) {
            int i = wiring->input[w];
            add_scaled(sums, rows + i * HIDDEN, AS_FLOAT[seen->cards[n][i]], units);
        }
        EACH_LANES(h, units) {
            Lanes sum = LANES_AT(seen->sums[n] + h) = LANES_AT(sums + h);
            LANES_AT(rating + h % SUBTOTALS) +=
                counts_for(h) ? WHERE_POSITIVE(sum, sum) : -WHERE_POSITIVE(sum, sum);
        }
        choice->rating[n] = total_of(rating) / YES;
    }
}

void appraise(const Policy *policy, const Deal *deal, Appraisal *seen, Choice *choice) {
    seen->net = deal->led_card != NO_CARD;
    describe(deal, policy->units == HIDDEN, seen, choice);
    if (policy->units == HIDDEN) rate(policy, HIDDEN, seen, choice);
    else rate(policy, BANK, seen, choice);
}

int policy_card(const Policy *policy, const Deal *deal) {
    Appraisal seen;
    Choice choice;
    if (!needs_network(deal)) return choose_by(simple_rating, deal);
    if (policy->units == HIDDEN && size(distinct_cards(deal)) == 1)
        return lowest(legal_cards(deal));
    appraise(policy, deal, &seen, &choice);
    return choice.card[best_move(&choice)];
}

int simple_rating(const Deal *deal, int card) {
    int high = rank_of(card), low = 15 - high, lead = deal->led_card, up = deal->up_card;
    if (deal->game == WHIST) {
        bool wanted = !up || is_good_prize(deal, up);
        int spare = suit_of(card) == deal->trumps ? 0 : 16;
        if (!lead) return spare + (wanted ? high : low);
        return spare + low + (wanted && beats_lead(deal, card) ? 32 : 0);
    }
    if (!lead || beats_lead(deal, card)) return card == BLACK_MARIA ? 0 : lead ? high : low;
    return card == BLACK_MARIA ? 64 : high + (suit_of(card) == HEARTS ? 32 : 16);
}

int choose_by(Rule *rule, const Deal *deal) {
    int card, choice = NO_CARD, best = -1;
    EACH_CARD(card, legal_cards(deal)) {
        int rating = rule(deal, card);
        if (rating > best) best = rating, choice = card;
    }
    return choice;
}
