/* An exact solver for the endings: the teacher of the move order, and the judge of the 6502.
 *
 * It uses no trained table, and searches until it is sure. */
#include "solver.h"

enum { MOST_POINTS = 18, MEMORY_BITS = 20 };

typedef struct {
    uint64_t shape;
    int8_t rules, least, most; /* bounds on the leader's gain */
    int8_t height;             /* among his cards, of the lead that last succeeded */
} Memory;

static Memory memories[1 << MEMORY_BITS];
static int trumps; /* NO_TRUMPS in Black Maria */
static Cards queen; /* none in Whist */

/* What is still to be won: tricks, or penalty points to be forced on the other player. */
static int stake(Cards cards) {
    if (trumps != NO_TRUMPS) return size(cards) / 2;
    return size(cards & whole_suit(HEARTS)) + (cards & only(BLACK_MARIA) ? QUEEN_POINTS : 0);
}

static Cards distinct(Cards choice, Cards all) { return run_starts(choice, all, queen); }

/* What is known of positions like this one, where only the order of the cards counts. */
static Memory *recall(Cards leader, Cards follower) {
    Cards all = leader | follower;
    uint64_t shape = 0;
    int rules = all & queen ? -1 - below(all & whole_suit(SPADES), BLACK_MARIA) : trumps + 2;
    for (int suit = 0; suit < SUITS; suit++)
        shape = shape << 16 | shape_of(leader, all & whole_suit(suit));
    Memory *memory = &memories[(shape * 31 + rules) * 0x9E3779B97F4A7C15u >> (64 - MEMORY_BITS)];
    if (memory->shape != shape || memory->rules != rules)
        *memory = (Memory){shape, rules, 0, MOST_POINTS, 0};
    return memory;
}

/* Which reply to try first: in Whist the cheapest winner, in Black Maria the dearest loser. */
static int likeliest_reply(Cards replies, int lead) {
    Cards winners = replies & whole_suit(suit_of(lead)) & -only(lead), losers = replies & ~winners;
    if (losers & queen) return BLACK_MARIA;
    if (trumps == NO_TRUMPS) return highest(losers ? losers : winners);
    if (suit_of(lead) != trumps) winners |= replies & whole_suit(trumps);
    return lowest(winners ? winners : replies);
}

static bool leader_gains(Cards leader, Cards follower, int goal);

/* Does `lead`, still in the leader's hand, gain `goal` against every reply? */
static bool lead_gains(Cards leader, Cards follower, int lead, int goal) {
    Cards following = follower & whole_suit(suit_of(lead));
    for (Cards replies = distinct(following ? following : follower, leader | follower); replies;) {
        int reply = likeliest_reply(replies, lead);
        replies &= ~only(reply);
        Cards kept = leader & ~only(lead), left = follower & ~only(reply);
        bool beaten = following ? reply > lead : suit_of(reply) == trumps;
        bool scored = trumps == NO_TRUMPS ? beaten : !beaten;
        int rest = goal - (scored ? stake(only(lead) | only(reply)) : 0);
        if (beaten ? leader_gains(left, kept, stake(kept | left) - rest + 1)
                   : !leader_gains(kept, left, rest))
            return false;
    }
    return true;
}

static bool leader_gains(Cards leader, Cards follower, int goal) {
    if (goal <= 0) return true;
    if (goal > stake(leader | follower)) return false;
    if (trumps != NO_TRUMPS) { /* the longer trumps win at least the difference */
        int surplus = size(leader & whole_suit(trumps)) - size(follower & whole_suit(trumps));
        if (goal <= surplus || goal > size(leader) + surplus) return goal <= surplus;
    }
    Memory known = *recall(leader, follower);
    if (goal <= known.least || goal > known.most) return goal <= known.least;
    Cards leads = distinct(leader, leader | follower);
    int lead = card_at(leader, known.height);
    bool gains;
    while (!(gains = lead_gains(leader, follower, lead, goal)) && (leads &= ~only(lead)))
        lead = trumps == NO_TRUMPS ? lowest(leads) : highest(leads);
    Memory *memory = recall(leader, follower);
    if (gains) memory->least = goal, memory->height = below(leader, lead);
    else memory->most = goal - 1;
    return gains;
}

int solve(int trump_suit, Cards leader, Cards follower, int lead) {
    int gain = 0;
    trumps = trump_suit;
    queen = trumps == NO_TRUMPS ? only(BLACK_MARIA) : 0;
    while (lead ? lead_gains(leader, follower, lead, gain + 1)
                : leader_gains(leader, follower, gain + 1))
        gain++;
    return 2 * gain - stake(leader | follower);
}
