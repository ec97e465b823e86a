#include "belief.h"

enum { NOT_YET = STOCK_TRICKS + 1 };
enum { TRIES_PER_GUESS = 12, SETTLING_GUESSES = 60 };

/* The other side is taken to play as the strong opponent does, but now and then as the gentle one,
 * or anyhow. So a card that surprises the coach misleads it only a little. */
#define STRONG_SHARE 0.9f
#define GENTLE_SHARE 0.05f

/* The chance of the card that was played in `trick`, had the other side got `held`. */
static float likelihood_of(const Belief *belief, int trick, Cards held) {
    Deal deal = belief->seat->before[trick];
    int played = belief->seat->played[trick];
    deal.hand[OTHER] = (deal.hand[OTHER] | (held & ~deal.gone)) & WHOLE_PACK;
    Cards legal = legal_cards(&deal);
    float gentle = choose_by(simple_rating, &deal) == played, strong = gentle;
    if (needs_network(&deal)) {
        Appraisal seen;
        Choice choice;
        appraise(belief->policy, &deal, &seen, &choice);
        for (int n = 0; n < choice.count; n++) choice.rating[n] *= 1 / NETWORK_SCALES[deal.game];
        set_chances(&choice);
        /* Where only the lowest of equal cards is rated, it stands for them all. */
        for (int n = 0; n < choice.count && choice.card[n] <= played; n++)
            strong = choice.chance[n];
    }
    return STRONG_SHARE * strong + GENTLE_SHARE * gentle +
           (1 - STRONG_SHARE - GENTLE_SHARE) / size(legal);
}

/* Give `late` the place of `early`, if that fits, and as often as it explains the play as well. */
static void try_exchange(Belief *belief, struct Secret *early, struct Secret *late,
                         Random *random) {
    int from = early->since, until = late->since, turns = smaller(until, belief->turns);
    if (from == until || from < late->earliest || until > early->latest) return;
    Cards both = only(early->card) | only(late->card);
    float likelihood[STOCK_TRICKS], needed = random_fraction(random);
    for (int trick = from; trick < turns; trick++) needed *= belief->likelihood[trick];
    for (int trick = from; trick < turns; trick++) {
        likelihood[trick] = likelihood_of(belief, trick, belief->held[trick] ^ both);
        if ((needed /= likelihood[trick]) > 1) return;
    }
    for (int trick = from; trick < turns; trick++) belief->likelihood[trick] = likelihood[trick];
    for (int trick = from; trick < until; trick++) belief->held[trick] ^= both;
    early->since = until;
    late->since = from;
}

Cards next_guess(Belief *belief, Random *random) {
    for (int n = 0; n < TRIES_PER_GUESS; n++) {
        struct Secret *one = &belief->secrets[random_below(random, belief->count)];
        struct Secret *other = &belief->secrets[random_below(random, belief->count)];
        if (one->since < other->since) try_exchange(belief, one, other, random);
        else try_exchange(belief, other, one, random);
    }
    return belief->held[belief->seat->now.trick] & belief->seat->unseen;
}

/* A card was held by the trick in which it was played, and not when its suit was not followed. */
static void add_secret(Belief *belief, int card, int latest) {
    const Seat *seat = belief->seat;
    int earliest = 0;
    for (int trick = 0; trick < smaller(latest, seat->turns); trick++) {
        int lead = seat->before[trick].led_card, suit = suit_of(card);
        if (lead && suit_of(lead) == suit && suit_of(seat->played[trick]) != suit)
            earliest = trick + 1;
    }
    belief->secrets[belief->count++] = (struct Secret){card, NOT_YET, earliest, latest};
}

/* Deal it the card that is needed soonest, of those that it could have had by `trick`. */
static bool draw_secret(Belief *belief, int trick) {
    for (struct Secret *each = belief->secrets; each < belief->secrets + belief->count; each++) {
        if (each->since != NOT_YET || each->earliest > trick) continue;
        each->since = trick;
        for (int later = trick; later < NOT_YET; later++) belief->held[later] |= only(each->card);
        return true;
    }
    return false;
}

bool start_belief(Belief *belief, const Seat *seat, const Policy *policy, Random *random) {
    int card;
    *belief = (Belief){.seat = seat, .policy = policy};
    for (int trick = 0; trick < seat->turns; trick++)
        if (!(seat->now.shown & only(seat->played[trick])))
            add_secret(belief, seat->played[trick], trick);
    EACH_CARD(card, seat->unseen) add_secret(belief, card, NOT_YET);

    for (int trick = 0; trick <= seat->now.trick; trick++)
        for (int n = trick ? seat->drew_unseen[trick - 1] : HAND_SIZE; n > 0; n--)
            if (!draw_secret(belief, trick)) return false;
    for (int n = 0; n < belief->count; n++)
        if (belief->secrets[n].since > belief->secrets[n].latest) return false;

    /* With no turns to explain, the first guesses are a quick shuffle. */
    for (int n = 0; n < SETTLING_GUESSES; n++) next_guess(belief, random);
    belief->turns = seat->turns;
    for (int trick = 0; trick < belief->turns; trick++)
        belief->likelihood[trick] = likelihood_of(belief, trick, belief->held[trick]);
    for (int n = 0; n < SETTLING_GUESSES; n++) next_guess(belief, random);
    return true;
}
