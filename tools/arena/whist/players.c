/* The arena's players that are written in C. tools/arena/whist/players.py calls them.
 *
 * Each is given the pack and the cards played, and looks only at what its seat may know. */
#include "sampler.h"
#include "search.h"
#include "tricks/solver.h"
#include "whist/seasoned.h"

typedef struct {
    Network network;
    Allowance allowance;
    Playout playout;
} Player;

const size_t PLAYER_SIZE = sizeof(Player);
const int FIRST_TRICK_INPUT = CARD_INPUTS;

/* Rows not set stay out of the network. */
void set_row(Player *player, int net, int input, const int8_t *weights, int units) {
    int row = net * INPUTS + input;
    for (int h = 0; h < units; h++) player->network.weights.value[row * HIDDEN + h] = weights[h];
    player->network.kept[row] = true;
    rewire(&player->network);
}

void set_search(Player *player, const uint8_t *order, const uint8_t *classes,
                const uint8_t *margins, int head_start, int lead_work, int reply_work) {
    player->allowance = (Allowance){.head_start = head_start, .work = {lead_work, reply_work}};
    memcpy(player->allowance.order, order, BY_CLASS);
    memcpy(player->allowance.order + BY_CLASS, classes, ORDER_SIZE - BY_CLASS);
    memcpy(player->allowance.margins, margins, MARGINS);
}

/* The weights are scaled down, so that a sum of four fits a Favourite's rating. */
void set_playout_weights(Player *player, const int8_t *weights) {
    for (int i = 0; i < PLAYOUT_SIZE; i++) player->playout.weights[i] = weights[i] / 16.0f;
}

static Deal deal;
static Voids voids;
static Search search;
static Solver solver;

/* Set up the position that the functions below choose in. */
void set_position(int game, const uint8_t *pack, int leader, const uint8_t *played, int count) {
    Deal start = deal = new_deal(game, pack, leader);
    for (int i = 0; i < count; i++) play(&deal, played[i]);
    voids = (Voids){{HAND_SIZE, HAND_SIZE, HAND_SIZE, HAND_SIZE}};
    for (int i = 0; i < count; i++) {
        watch(&voids, &start, played[i], deal.mover);
        play(&start, played[i]);
    }
}

/* How far ahead the leader comes out of an ending. */
int solved_margin(int trumps, Cards leader, Cards follower, int lead) {
    return solve(&solver, trumps, leader, follower, lead);
}

static int perfect_card(void) {
    int card, choice = NO_CARD, best = -PACK;
    EACH_CARD(card, distinct_cards(&deal)) {
        int margin = outcome(&solver, deal, card);
        if (margin > best) best = margin, choice = card;
    }
    return choice;
}

/* What the 6502 would play with these tables. */
int model_card(Player *player) {
    if (deal.trick >= STOCK_TRICKS) return search_ending(&search, &player->allowance, &deal);
    return network_card(&player->network, &deal);
}

int work_left(void) { return search.work_left; }

int exploiter_card(Player *player) {
    return deal.trick < STOCK_TRICKS ? network_card(&player->network, &deal) : perfect_card();
}

int sampler_card(Player *player, uint32_t seed) {
    if (deal.trick >= STOCK_TRICKS) return perfect_card();
    return sample(&player->network, &player->playout, &deal, &voids, &(Random){seed});
}

int seasoned_card(void) {
    return deal.trick < STOCK_TRICKS ? choose_by(seasoned_rating, &deal) : perfect_card();
}
