#include "deal.h"

#include <string.h>

static void score(Deal *deal, int role, int points) {
    if (!points) return;
    deal->scores.peggings[deal->scores.pegging_count++] = (Pegging){role, points};
}

static void discard(Deal *deal, int role) {
    Seat seat = {.deals = role == DEALER};
    int indexes[2];
    memcpy(seat.hand, deal->dealt[role], DEALT);
    choose_discards(&seat, indexes);
    for (int index = 0, laid = 0; index < DEALT; index++)
        if (index == indexes[0] || index == indexes[1])
            deal->discards[role][laid++] = seat.hand[index];
        else
            deal->kept[role][index - laid] = seat.hand[index];
}

static int playable_cards(const Seat *seat, int total, int indexes[KEPT]) {
    int count = 0;
    for (int index = 0; index < DEALT; index++)
        if (seat->hand[index] && total + value_of(rank_of(seat->hand[index])) <= TOP_TOTAL)
            indexes[count++] = index;
    return count;
}

/* Returns the role that laid the round's last card. */
static int play_round(Deal *deal, Seat seats[2], int role, const uint8_t script[PLAYS]) {
    uint8_t round[1 + PLAYS] = {0}, *top = round;
    bool stuck[2] = {false, false};
    int total = 0, last = role;
    for (; total < TOP_TOTAL && !(stuck[PONE] && stuck[DEALER]); role = !role) {
        Seat *seat = &seats[role], *other = &seats[!role];
        int indexes[KEPT];
        stuck[role] |= !playable_cards(seat, 0, indexes);
        if (stuck[role]) continue;
        seat->total = other->total = total;
        Turn *turn = &deal->turns[deal->turn_count++];
        *turn = (Turn){.role = role, .peggings = deal->scores.pegging_count};
        memcpy(turn->seats, seats, sizeof turn->seats);
        int choices = playable_cards(seat, total, indexes);
        if (!choices) {
            stuck[role] = true;
            continue;
        }
        turn->card = script[seat->played_count];
        if (!turn->card) turn->card = seat->hand[choices > 1 ? choose_play(seat) : indexes[0]];
        *(uint8_t *)memchr(seat->hand, turn->card, DEALT) = 0;
        seat->played[seat->played_count++] = turn->card;
        other->played[other->played_count++] = turn->card | HIS_CARD;
        int rank = rank_of(turn->card);
        total += value_of(rank);
        score(deal, role, points_for_play(top, rank, total));
        *++top = rank;
        last = role;
    }
    score(deal, last, total < TOP_TOTAL);
    return last;
}

/* `script` gives the first cards to play. Where it has none, the model chooses. */
static void play_cards(Deal *deal, const uint8_t script[PLAYS]) {
    Seat seats[2];
    for (int role = PONE; role <= DEALER; role++) {
        seats[role] = (Seat){.starter = deal->starter, .deals = role == DEALER};
        memcpy(seats[role].hand, deal->kept[role], KEPT);
        memcpy(seats[role].discards, deal->discards[role], sizeof seats->discards);
    }
    deal->turn_count = deal->scores.pegging_count = 0;
    score(deal, DEALER, rank_of(deal->starter) == JACK ? 2 : 0);
    for (int leader = PONE; seats[PONE].played_count < PLAYS;)
        leader = !play_round(deal, seats, leader, script);
}

void play_deal(Deal *deal, Random *random) {
    uint8_t pack[PACK], crib[KEPT];
    for (int index = 0; index < PACK; index++) pack[index] = pack_card(index);
    random_shuffle(random, pack, PACK);
    memcpy(deal->dealt, pack, sizeof deal->dealt);
    deal->starter = pack[2 * DEALT];
    for (int role = PONE; role <= DEALER; role++) {
        discard(deal, role);
        deal->scores.hand[role] = count_hand(deal->kept[role], deal->starter, false);
    }
    memcpy(crib, deal->discards, sizeof crib);
    deal->scores.crib = count_hand(crib, deal->starter, true);
    play_cards(deal, (uint8_t[PLAYS]){0});
}

int choices_at(const Turn *turn, int cards[KEPT]) {
    const Seat *seat = &turn->seats[turn->role];
    int indexes[KEPT], playable = playable_cards(seat, seat->total, indexes), count = 0;
    for (int choice = 0, ranks = 0; choice < playable; choice++) {
        int card = seat->hand[indexes[choice]];
        if (!(ranks >> rank_of(card) & 1)) cards[count++] = card;
        ranks |= 1 << rank_of(card);
    }
    return count;
}

void vary_deal(Deal *variant, const Deal *deal, const Turn *turn, int card) {
    const Seat *seat = &turn->seats[turn->role];
    uint8_t script[PLAYS] = {0};
    for (int play = 0; play < seat->played_count; play++)
        script[play] = seat->played[play] & ~HIS_CARD;
    script[seat->played_count] = card;
    *variant = *deal;
    play_cards(variant, script);
}
