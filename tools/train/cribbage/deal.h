/* Plays a deal between two models, and keeps a record to learn from. */
#ifndef DEAL_H
#define DEAL_H

#include "player.h"
#include "random.h"

enum { PONE, DEALER };

/* Points scored, in their order. */
typedef struct {
    uint8_t role, points;
} Pegging;

typedef struct {
    Pegging peggings[2 * PLAYS];
    int pegging_count;
    int hand[2], crib;
} Scores;

/* A moment at which a player who holds cards must play one or say go. */
typedef struct {
    int role, card; /* no card is a go */
    int peggings;   /* how many came before */
    Seat seats[2];
} Turn;

typedef struct {
    uint8_t dealt[2][DEALT], kept[2][KEPT], discards[2][2], starter;
    Turn turns[2 * PLAYS];
    int turn_count;
    Scores scores;
} Deal;

/* Shuffle and play from the start of a game. */
void play_deal(Deal *deal, Random *random);
/* One card of each rank that could have been played at a turn. Returns how many. */
int choices_at(const Turn *turn, int cards[KEPT]);
/* Play the same deal again, but with another card at one turn. */
void vary_deal(Deal *variant, const Deal *deal, const Turn *turn, int card);

#endif
