/* A model of the strongest player of atari/cribbage/opponent, which makes the same decisions
 * from the same tables, far faster. "I" am the player and "he" the other. */
#ifndef PLAYER_H
#define PLAYER_H

#include "tables.h"

enum { ME, HIM };
enum { NO_PLAY = 255, HIS_CARD = 0x80 };

/* The 6502's seat block. */
typedef struct {
    uint8_t hand[DEALT], discards[2], starter, deals, score, other_score;
    uint8_t played[PLAYS], played_count, total, club_rules;
} Seat;

/* What I know at a moment of the play. */
typedef struct {
    uint8_t trail[16], top; /* the ranks played, with a zero before each round */
    uint8_t total, go_total, last_player, his_cards;
    bool replied; /* the search has tried a card of his */
    uint8_t need[2];
    uint8_t held[KEPT], his_hand[KEPT];
    uint8_t unseen[RANKS + 1];
    int8_t odds[RANKS + 1];
} Position;

/* A forecast that the value of a move rests on, and the chance of coming to it. */
typedef struct {
    Terms terms;
    float chance;
} Leaf;

typedef struct {
    int count;
    Leaf at[2 * KEPT * RANKS];
} Leaves;

/* What the count after the play holds, as far as I know. */
typedef struct {
    bool deals, endgame;
    int hand, crib;
    Leaves *leaves; /* for the search to fill in, if they are wanted */
    int starter, his_surplus; /* of his hand over the usual, once it is known */
} Prospects;

/* The points that each of us can expect to peg from here on. */
typedef struct {
    int points[2];
} Forecast;

typedef enum { PASS, QUIET, SCORING, RICH, REPLY_KINDS } ReplyKind;

/* Training turns this off. A pone who learns to hide his hand from a dealer who reads it gives up
 * points to all those who do not. */
extern bool reads_the_lead;

void choose_discards(const Seat *seat, int indexes[2]);
int choose_play(const Seat *seat);

/* The parts that training looks into. */
/* My lead in the rest of the pegging if I play a rank, in sixteenths of a point. A search that
 * does not look ahead reads its forecast before he replies, as the sharp opponent's does. */
float rate_play(const Seat *seat, int rank, bool looks_ahead, Leaves *leaves);
int crib_term(bool deals, int card, int other);
Terms keep_terms(bool deals, const uint8_t kept[KEPT]);
Terms leaf_terms(const Position *position);
Forecast forecast_from(const Terms *terms);
Position read_position(const Seat *seat, Terms odds_terms[RANKS + 1]);
bool may_hold(const Position *position, int rank);
bool he_is_stuck(const Position *position);
ReplyKind kind_of_reply(const Position *position, int rank);
Terms reply_terms(const Position *position, int rank);
int weight_of(int odds);
/* Gives the nearest knot of win_chance below, and how far each side is towards the next. */
int place_on_grid(const Prospects *ahead, const uint8_t need[2], Forecast forecast, int shares[2]);

#endif
