/* Trains the coach's forecaster on games that the strong opponent plays against itself.
 *
 * Usage: forecaster GAME SEED GAMES, with the opponent's network on stdin: for each row, how
 * many weights it has, which network, its input and the weights. It prints the forecaster's
 * weights.
 *
 * Solving an ending takes as long as a dozen games, so a store of them is solved once and studied
 * again and again. A game stops with the stock, and the forecast of its ending is its result. */
#include "lessons.h"
#include "network.h"
#include "tricks/forecast.h"

enum { ODD_CARD_EVERY = 16 }; /* the coach must also price cards that the opponent never plays */
enum { GAMES_PER_LESSON = 4000, GAMES_PER_SOLVED = 10, ENDINGS_PER_GAME = 3 };
#define GAME_RATE 0.015f
#define ENDING_RATE 0.03f
#define LAYER_STEP 0.12f /* weights that every position shares take smaller steps than patterns */
#define HINDSIGHT 0.3f   /* the share of each later surprise that a forecast is told of */

static Network opponent;
static Forecaster forecaster;
static Playout playout;
static Random dice;

/* What is taken to have happened after a position, in the form of a forecast. */
typedef struct {
    float at_least[TRICKS + 2], takes_queen;
} Truth;

typedef struct {
    Deal deal;
    Truth truth;
} Ending;

static int opponents_card(const Deal *deal) { return network_card(&opponent, deal); }

/* Move the weights so that the forecast's outputs move by `errors`. */
static void correct(const Deal *deal, const Forecast *seen, const float *errors) {
    float units[UNITS] = {0}, merged[SUIT_KINDS][ROW] = {{0}};
    add_scaled(forecaster.output_by_stake[seen->stake], errors, 1, ROW);
    for (int i = 0; i < UNITS; i++) {
        if (seen->units[i] <= 0) continue;
        units[i] = dot(forecaster.output[i], errors, ROW);
        add_scaled(forecaster.output[i], errors, seen->units[i] * LAYER_STEP, ROW);
    }
    add_scaled(forecaster.by_trick[deal->trick], units, LAYER_STEP, UNITS);
    add_scaled(forecaster.by_stake[seen->stake], units, LAYER_STEP, UNITS);
    for (int kind = 0; kind < SUIT_KINDS; kind++)
        for (int i = 0; i < ROW; i++) {
            if (seen->merged[kind][i] <= 0) continue;
            float *layer = forecaster.kinds[kind].layer[i];
            merged[kind][i] = dot(layer, units, UNITS);
            add_scaled(layer, units, seen->merged[kind][i] * LAYER_STEP, UNITS);
        }
    for (int suit = 0; suit < SUITS; suit++)
        EACH_LANES(at, ROW) {
            int kind = seen->kinds[suit];
            Lanes change =
                WHERE_POSITIVE(LANES_AT(seen->suits[suit] + at), LANES_AT(merged[kind] + at));
            for (int p = 0; p < PATTERNS; p++)
                LANES_AT(forecaster.kinds[kind].patterns[seen->patterns[suit][p]] + at) += change;
        }
}

/* Learn that `truth` followed this position, and blend the forecast into it for the one before.
 * With a `rate` of 0 the truth says nothing of this position, and the forecast replaces it. */
static int learn(const Deal *deal, Truth *truth, float rate) {
    Forecast forecast;
    float errors[ROW] = {0}, kept = rate ? HINDSIGHT : 0;
    foresee(&forecaster, deal, &forecast);
    for (int gain = 0; gain <= forecast.stake + 1; gain++) {
        float chance = chance_of_gaining(&forecast, gain), error = truth->at_least[gain] - chance;
        errors[output_for(forecast.stake, gain)] = rate * error;
        truth->at_least[gain] = chance + kept * error;
    }
    if (queen_in(deal) & ~deal->gone) {
        float chance = forecast.chances[TAKES_QUEEN], error = truth->takes_queen - chance;
        errors[TAKES_QUEEN] = rate * error;
        truth->takes_queen = chance + kept * error;
    }
    if (rate) correct(deal, &forecast, errors);
    return forecast.stake;
}

/* Restate the truth about `after`, in which `stake` was left, for the leader a trick earlier. */
static Truth step_back(const Truth *later, int stake, const Deal *before, const Deal *after) {
    bool keeps_lead = before->mover == after->mover;
    int won = larger((after->margin - before->margin) * (before->mover ? -1 : 1), 0);
    float takes_queen = after->gone & queen_in(after) ? 1 : later->takes_queen;
    Truth truth = {.takes_queen = keeps_lead ? takes_queen : 1 - takes_queen};
    for (int gain = 0; gain <= won + stake; gain++) {
        int rest = larger(gain - won, 0);
        truth.at_least[gain] =
            keeps_lead ? later->at_least[rest] : 1 - later->at_least[stake - rest + 1];
    }
    return truth;
}

/* Play to the end of the stock, noting the start of each trick and which had an odd card. */
static void play_stock(int game, Deal *before, bool *has_odd_card) {
    uint8_t pack[PACK];
    Deal deal = shuffled_deal(game, pack, &dice);
    while (deal.trick < STOCK_TRICKS) {
        bool is_odd = !random_below(&dice, ODD_CARD_EVERY);
        has_odd_card[deal.trick] |= is_odd;
        play(&deal, is_odd ? random_card(legal_cards(&deal), &dice) : opponents_card(&deal));
        if (!deal.led_card) before[deal.trick] = deal;
    }
}

/* The solver does not say who takes the queen, so that comes from the playout. */
static Ending solved_ending(int game) {
    Deal before[STOCK_TRICKS + 1];
    play_stock(game, before, (bool[STOCK_TRICKS]){false});
    Deal deal = before[STOCK_TRICKS];
    Ending ending = {.deal = deal};
    Cards leader = deal.hand[deal.mover], follower = deal.hand[!deal.mover];
    int margin = solve(&solver, deal.trumps, leader, follower, NO_CARD);
    for (int gain = 0; gain <= (margin + stake_in(game, leader | follower)) / 2; gain++)
        ending.truth.at_least[gain] = 1;
    while (queen_in(&deal) & ~deal.gone) {
        for (int turn = 0; turn < 2; turn++) play(&deal, playout_card(&playout, &deal));
        ending.truth.takes_queen = deal.mover == ending.deal.mover;
    }
    return ending;
}

static void practise(int game, float rate) {
    Deal before[STOCK_TRICKS + 1];
    bool has_odd_card[STOCK_TRICKS] = {false};
    play_stock(game, before, has_odd_card);
    Truth truth = {0};
    int stake = learn(&before[STOCK_TRICKS], &truth, 0);
    for (int trick = STOCK_TRICKS - 1; trick > 0; trick--) {
        truth = step_back(&truth, stake, &before[trick], &before[trick + 1]);
        stake = learn(&before[trick], &truth, has_odd_card[trick] ? 0 : rate);
    }
}

/* False if there is no room for the endings, or the weights run away. */
static bool train(int game, int games) {
    int solved = games / GAMES_PER_SOLVED + 1;
    Ending *endings = calloc(solved, sizeof *endings);
    if (!endings) return false;
    for (int n = 0; n < solved; n++) {
        endings[n] = solved_ending(game);
        show_progress(game, "solver", n + 1, solved);
    }
    for (int left = games; left > 0; left--) {
        for (int n = 0; n < ENDINGS_PER_GAME; n++) {
            Ending ending = endings[random_below(&dice, solved)];
            learn(&ending.deal, &ending.truth, ENDING_RATE * left / games);
        }
        practise(game, GAME_RATE * left / games);
        show_progress(game, "forecaster", games - left + 1, games);
    }
    free(endings);
    return !isnan(forecaster.output_by_stake[HAND_SIZE][EVEN_SHARE]);
}

static void read_opponent(void) {
    for (int units, net, input; scanf("%d %d %d", &units, &net, &input) == 3;) {
        int row = net * INPUTS + input;
        opponent.kept[row] = true;
        for (int h = 0; h < units; h++)
            if (scanf("%f", &opponent.weights.value[row * HIDDEN + h]) != 1) exit(EXIT_FAILURE);
    }
    rewire(&opponent);
}

int main(int count, char **arguments) {
    if (count != 4) return EXIT_FAILURE;
    int game = atoi(arguments[1]), games = atoi(arguments[3]);
    int kinds = game == WHIST ? QUEENS_SUIT : SUIT_KINDS;
    dice.state = strtoull(arguments[2], NULL, 10);
    read_opponent();
    train_playout(&playout, (Course){game, games / GAMES_PER_LESSON + 1, opponents_card, &dice});
    scatter(forecaster.output[0], UNITS * ROW, 0.1f, &dice);
    for (int kind = 0; kind < kinds; kind++) {
        scatter(forecaster.kinds[kind].layer[0], ROW * UNITS, 0.3f, &dice);
        scatter(forecaster.kinds[kind].patterns[0], PATTERN_ROWS * ROW, 0.03f, &dice);
    }
    if (!train(game, games)) return EXIT_FAILURE;
    const float *end = (const float *)(forecaster.kinds + kinds);
    for (const float *weight = (const float *)&forecaster; weight < end; weight++)
        printf("%.6f\n", *weight);
    return EXIT_SUCCESS;
}
