/* Usage: train SEED EFFORT. Prints each table on a line: its name, then its entries. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "learn.h"

/* Deals to play at an effort of 1: for a first idea of the play, for comparing choices, for the
 * board, and for the endgame's tables. */
static const double FIRST_DEALS = 100000, COMPARED_DEALS = 600000;
static const double BOARD_DEALS = 50000, CHANCE_DEALS = 250000;

static void show_progress(const char *stage, long done, long all) {
    if ((done % 10000 == 0 || done == all) && isatty(STDERR_FILENO))
        fprintf(stderr, "\rcribbage: %s %ld%%%s", stage, 100 * done / all, done == all ? "\n" : "");
}

static void start_play(Random *random, long deals) {
    Deal deal;
    start_learning();
    for (long done = 0; done < deals; show_progress("the play", ++done, deals)) {
        play_deal(&deal, random);
        float rate = 1 - 0.8f * done / deals;
        learn_deal(&deal, rate);
        for (int role = PONE; role <= DEALER; role++) learn_forecasts(&deal, role, 0, false, rate);
    }
}

static void refine_play(Random *random, long deals) {
    Deal deal;
    for (long done = 0; done < deals; show_progress("the choices", ++done, deals)) {
        play_deal(&deal, random);
        float left = 1 - (float)done / deals;
        learn_deal(&deal, 0.3f * left * left);
        compare_choices(&deal, left);
    }
}

static void train_endgame(Random *random, long board_deals, long deals) {
    Deal deal;
    Scores *samples = calloc(board_deals, sizeof *samples);
    if (!samples) exit(EXIT_FAILURE);
    for (long done = 0; done < board_deals; done++) {
        play_deal(&deal, random);
        samples[done] = deal.scores;
    }
    study_board(samples, board_deals);
    free(samples);
    for (long done = 0; done < deals; show_progress("the endgame", ++done, deals)) {
        play_deal(&deal, random);
        learn_chances(&deal, random);
    }
    finish_chances();
}

static void print_table(const char *name, int at, int size) {
    printf("%s", name);
    while (size--) printf(" %d", tables[at++]);
    printf("\n");
}

int main(int argc, char **argv) {
    if (argc != 3) return EXIT_FAILURE;
    Random random = {strtoull(argv[1], NULL, 10)};
    double effort = atof(argv[2]);
    reads_the_lead = false;
    start_play(&random, 1 + effort * FIRST_DEALS);
    refine_play(&random, 1 + effort * COMPARED_DEALS);
    train_endgame(&random, 1 + effort * BOARD_DEALS, 1 + effort * CHANCE_DEALS);

#define PRINT_PLAIN(name, size) print_table(#name, at_##name, size);
#define PRINT_FORECAST(name, size)               \
    print_table(#name "_mine", at_##name, size); \
    print_table(#name "_his", FORECAST_SIZE + at_##name, size);
    FORECAST_TABLES(PRINT_FORECAST)
    PLAIN_TABLES(PRINT_PLAIN)
    return EXIT_SUCCESS;
}
