/* Trains one game's strong opponent, and then a rival to exploit it, and prints their tables.
 *
 * Usage: train GAME SEED STEPS ENDINGS */
#include <stdio.h>

#include "lessons.h"
#include "packing.h"
#include "practice.h"

enum { BATCH = 64, WARM_UP = 300, STEPS_PER_EXPLOITER_STEP = 5, STRAY_EVERY = 6 };
enum { ORDER_COURSE = 4 }; /* times ENDINGS: the order's rare terms need many lessons */
enum { ORDER_LIMIT = 25, NETWORK_LIMIT = 127 };
#define CRITIC_RATE 0.08f
#define SEASONED_SHARE 0.1f

static const struct Recipe {
    int inputs;
    int rows; /* as many as there is room for on the Atari */
    float lead_card_cost;
    float simple_share; /* of the practice games */
    float reach;        /* of the first, random weights */
    float rate, curiosity, close_game;
    float move_price;  /* the loss that is worth one more move to search */
    float order_scale; /* the smaller it is, the more moves lie within search.s's margins */
} RECIPES[] = {
    [WHIST] = {INPUTS, 94, 4, 0.1f, 0.1f, 0.0025f, 0.004f, 1, 0.005f, 4},
    [MARIA] = {PLAIN_INPUTS, 64, 1, 0.15f, 0.25f, 0.01f, 0.001f, 4, 0.035f, 3.1f},
}, *recipe;

static Practice practice;
static Network *const network = &practice.network;

static Course course(int endings, int (*player)(const Deal *)) {
    return (Course){practice.game, endings, player, &practice.random};
}

static float weight_scale(void) { return NETWORK_SCALES[practice.game]; }

static int trained_card(const Deal *deal) { return network_card(network, deal); }

static int straying_card(const Deal *deal) {
    if (random_below(&practice.random, STRAY_EVERY)) return choose_by(seasoned_rating, deal);
    return random_card(legal_cards(deal), &practice.random);
}

static Style mixed_style(void) {
    float point = random_fraction(&practice.random) - recipe->simple_share;
    return point < 0 ? SIMPLE : point < SEASONED_SHARE ? SEASONED : ITSELF;
}

/* Play a batch of games, and learn from them. `pace` falls towards 0 as a course goes on. */
static void take_step(int step, float pace, bool is_exploiter) {
    practice.curiosity = recipe->curiosity * (0.1f + 0.9f * pace);
    practice.critic_rate = CRITIC_RATE * (0.1f + 0.9f * pace);
    for (int i = 0; i < BATCH; i++) {
        practice.style = is_exploiter ? TARGET : mixed_style();
        practise(&practice);
    }
    climb_centred(network, &practice.usage,
                  recipe->rate * pace * smaller(step + 1, WARM_UP) / WARM_UP);
    if (network->policy.units == HIDDEN) spread_biases(network, &practice.usage);
}

static void keep_every_row(void) {
    for (int row = 0; row < ROWS; row++) network->kept[row] = row % INPUTS < recipe->inputs;
    memset(network->settled, false, sizeof network->settled);
    rewire(network);
}

static void train_network(int steps, int endings) {
    network->weights.count = ROWS * HIDDEN;
    network->weights.limit = (float)NETWORK_LIMIT / weight_scale();
    keep_every_row();
    for (int row = 0; row < ROWS; row++)
        if (network->kept[row])
            scatter(network->weights.value + row * HIDDEN, network->policy.units,
                    recipe->reach, &practice.random);
    start_critic(&practice.critic, &practice.random);
    /* The queen comes up too seldom to look influential, but a slip with her loses the game. */
    for (int first = 0; first < ROWS; first += INPUTS) {
        practice.usage.vital[first + IS_PRIZE] = practice.game == MARIA;
        practice.usage.vital[first + ALWAYS_LARGE] = true;
        practice.usage.usual_input[first + ALWAYS_LARGE] = LARGE;
    }

    /* The network needs endings played out, and the playout needs the endings that it leaves. */
    train_playout(&practice.playout, course(endings / 4 + 1, straying_card));
    for (int step = 0, rows = recipe->rows; step < steps; step++) {
        if (step == steps / 8)
            train_playout(&practice.playout, course(endings / 2 + 1, trained_card));
        take_step(step, 1 - (float)step / steps, false);
        /* Rows go in the second and third fifths of the course, the last of them slowly. */
        float spare = 1 - smaller(larger(5 * step + 5 - steps, 0), 2 * steps) / (2.0f * steps);
        int dropping = NETS * recipe->inputs - rows;
        prune(network, &practice.usage, rows + (int)(dropping * spare * spare));
        /* They are settled in the last fifth. */
        if (network->policy.units == HIDDEN && 5 * step >= 4 * steps)
            settle(network, &practice.usage, 5 * rows * (steps - 1 - step) / steps, weight_scale());
        show_progress(practice.game, "network", step + 1, steps);
    }
}

/* Round the network to what the Atari will hold. */
static void round_network(void) {
    for (int i = 0; i < ROWS * HIDDEN; i++) {
        int whole = lroundf(network->weights.value[i] * weight_scale()) * network->kept[i / HIDDEN];
        whole = larger(smaller(whole, NETWORK_LIMIT), -NETWORK_LIMIT);
        network->weights.value[i] = (float)whole / weight_scale();
    }
}

/* The exploiter starts as the opponent's equal, gets back the rows that were dropped, and then
 * plays nobody else. */
static void train_exploiter(int steps) {
    practice.target = *network;
    rewire(&practice.target);
    keep_every_row();
    for (int step = 0; step < steps; step++) {
        take_step(step, 0.6f * (steps - step) / steps, true);
        show_progress(practice.game, "exploiter", step + 1, steps);
    }
}

static void print_weights(const float *values, int count, float scale) {
    for (int i = 0; i < count; i++) printf(" %ld", lroundf(values[i] * scale));
    printf("\n");
}

/* A line for each row: whose it is, its list, its input's number, and its weights. */
static void print_network(const char *owner) {
    round_network();
    for (int row = 0; row < ROWS; row++) {
        if (!network->kept[row]) continue;
        int input = row % INPUTS;
        printf("%s %s_%s %d", owner, row < INPUTS ? "lead" : "follow",
               is_for_card(input) ? "card" : "trick", input);
        print_weights(network->weights.value + row * HIDDEN, network->policy.units, weight_scale());
    }
}

static void train_order(int endings) {
    static Weights order = {.count = ORDER_SIZE};
    float price = recipe->move_price, scale = recipe->order_scale;
    order.limit = ORDER_LIMIT / scale;
    learn_endings(take_order_lesson, &order, price, course(endings, trained_card));
    printf("opponent order");
    print_weights(order.value, BY_CLASS, scale);
    printf("opponent classes");
    print_weights(order.value + BY_CLASS, ORDER_SIZE - BY_CLASS, scale);
}

int main(int count, char **arguments) {
    if (count != 5) return EXIT_FAILURE;
    practice.game = atoi(arguments[1]);
    recipe = &RECIPES[practice.game];
    practice.usage.lead_card_cost = recipe->lead_card_cost;
    practice.close_game = recipe->close_game;
    Random seeds = {strtoull(arguments[2], NULL, 10)};
    int steps = atoi(arguments[3]), endings = atoi(arguments[4]);

    /* Each part has its own deals, so that a change to the order leaves the networks alone. */
    practice.random.state = random_bits(&seeds);
    train_network(steps, endings);
    print_network("opponent");
    practice.random.state = random_bits(&seeds);
    train_order(ORDER_COURSE * endings);
    practice.random.state = random_bits(&seeds);
    train_exploiter(steps / STEPS_PER_EXPLOITER_STEP + 1);
    print_network("exploiter");
    return EXIT_SUCCESS;
}
