/* The rules of Walburge Whist and Black Maria. They are inline, as every loop runs on them. */
#ifndef TRICKS_DEAL_H
#define TRICKS_DEAL_H

#include <stdbool.h>
#include <stdint.h>

#include "cards.h"
#include "random.h"

enum { WHIST, MARIA };
enum { SPADES = 2, HEARTS = 3, NO_TRUMPS = -1 };
enum { NO_CARD = 0, BLACK_MARIA = SPADES * 16 + 12, QUEEN_POINTS = 5, MOST_POINTS = 18 };
enum { HAND_SIZE = 13, STOCK_TRICKS = 13, TRICKS = 26 };

/* Aces are high here, with the rank 14. A set has a bit for each card. */
typedef uint64_t Cards;
#define WHOLE_PACK 0x7FFC7FFC7FFC7FFCu
#define EACH_CARD(card, cards) \
    for (Cards rest = (cards); rest && (card = lowest(rest), true); rest &= rest - 1)

static inline Cards only(int card) { return (Cards)1 << card; }
static inline Cards whole_suit(int suit) { return (Cards)0xFFFF << 16 * suit; }
static inline int size(Cards cards) { return __builtin_popcountll(cards); }
static inline int lowest(Cards cards) { return __builtin_ctzll(cards); }
static inline int highest(Cards cards) { return 63 - __builtin_clzll(cards); }
static inline int below(Cards cards, int card) { return size(cards & (only(card) - 1)); }

/* The bits of `cards` that lie at the places of `among`, closed up towards bit 0. */
static inline Cards close_up(Cards cards, Cards among) {
#ifdef __BMI2__
    return __builtin_ia32_pext_di(cards, among);
#else
    Cards closed = 0;
    int card;
    EACH_CARD(card, cards & among) closed |= only(below(among, card));
    return closed;
#endif
}

/* The card that has `height` others of the set beneath it. */
static inline int card_at(Cards cards, int height) {
#ifdef __BMI2__
    return lowest(__builtin_ia32_pdep_di(only(height), cards));
#else
    while (height--) cards &= cards - 1;
    return lowest(cards);
#endif
}

static inline int random_card(Cards cards, Random *random) {
    return card_at(cards, random_below(random, size(cards)));
}

/* One suit's order: a bit for each card of `all`, set if it is among `marked`, and a final 1. */
static inline int shape_of(Cards marked, Cards all) {
    return close_up(marked, all) | only(size(all));
}

/* The lowest card of each run of `cards` that no other card of `all` divides.
 * A `queen` stands alone. Adding the gaps carries each card's bit up to its neighbour. */
static inline Cards run_starts(Cards cards, Cards all, Cards queen) {
    Cards plain = cards & ~queen;
    return cards & ~(((plain << 1) + (WHOLE_PACK & ~all)) & plain);
}

/* Leading this suit from the bottom, can I make them win a trick? */
static inline bool has_exit(Cards mine, Cards theirs) {
    for (; mine && theirs; mine &= mine - 1, theirs &= theirs - 1)
        if (lowest(mine) < lowest(theirs)) return true;
    return false;
}

typedef struct {
    int game, trumps, key_suit;
    const uint8_t *stock;
    Cards hand[2];
    Cards shown; /* every up-card so far */
    Cards gone;  /* played, or face up on the stock */
    int up_card, led_card;
    int mover, trick;
    int margin;               /* how far player 0 is ahead */
    int8_t void_at[2][SUITS]; /* the last trick in which each player could not follow */
    struct Trick {
        uint8_t prize, leader, lead, reply;
    } tricks[STOCK_TRICKS]; /* Whist's, so far */
} Deal;

static inline void turn_up(Deal *deal) {
    deal->up_card = NO_CARD;
    if (deal->game == WHIST && deal->trick < STOCK_TRICKS) {
        deal->up_card = *deal->stock;
        deal->shown |= only(deal->up_card);
        deal->gone |= only(deal->up_card);
        deal->tricks[deal->trick] = (struct Trick){.prize = deal->up_card, .leader = deal->mover};
    }
}

static inline Deal new_deal(int game, const uint8_t pack[PACK], int leader) {
    Deal deal = {.game = game, .stock = pack + 2 * HAND_SIZE, .mover = leader};
    for (int i = 0; i < 2 * HAND_SIZE; i++) deal.hand[i % 2] |= only(pack[i]);
    for (int i = 0; i < 2 * SUITS; i++) deal.void_at[i % 2][i / 2] = -PACK;
    deal.trumps = game == WHIST ? suit_of(*deal.stock) : NO_TRUMPS;
    deal.key_suit = game == WHIST ? deal.trumps : HEARTS;
    turn_up(&deal);
    return deal;
}

static inline Cards legal_cards(const Deal *deal) {
    Cards hand = deal->hand[deal->mover];
    Cards following = deal->led_card ? hand & whole_suit(suit_of(deal->led_card)) : 0;
    return following ? following : hand;
}

static inline bool beats_lead(const Deal *deal, int reply) {
    if (!deal->led_card) return false;
    if (suit_of(reply) == suit_of(deal->led_card)) return reply > deal->led_card;
    return suit_of(reply) == deal->trumps;
}

static inline bool is_good_prize(const Deal *deal, int card) {
    return suit_of(card) == deal->trumps || rank_of(card) >= JACK;
}

static inline int penalty(int card) {
    return card == BLACK_MARIA ? QUEEN_POINTS : suit_of(card) == HEARTS;
}

/* What is to be won with these cards: tricks, or penalty points to force on the other player. */
static inline int stake_in(int game, Cards cards) {
    if (game == WHIST) return size(cards) / 2;
    return size(cards & whole_suit(HEARTS)) + (cards & only(BLACK_MARIA) ? QUEEN_POINTS : 0);
}

/* The queen of spades, in the game in which she is not the equal of her neighbours. */
static inline Cards queen_in(const Deal *deal) {
    return deal->game == MARIA ? only(BLACK_MARIA) : 0;
}

/* The other hand. The card led counts as theirs until the trick is complete. */
static inline Cards their_cards(const Deal *deal) {
    return (deal->hand[!deal->mover] | only(deal->led_card)) & WHOLE_PACK;
}

/* The legal cards, less each that is the equal of the next one down. */
static inline Cards distinct_cards(const Deal *deal) {
    Cards live = WHOLE_PACK & (~deal->gone | only(deal->up_card) | only(deal->led_card));
    return run_starts(legal_cards(deal), live, queen_in(deal));
}

static inline Deal shuffled_deal(int game, uint8_t pack[PACK], Random *random) {
    int card, count = 0;
    EACH_CARD(card, WHOLE_PACK) pack[count++] = card;
    random_shuffle(random, pack, PACK);
    return new_deal(game, pack, random_below(random, 2));
}

static inline void play(Deal *deal, int card) {
    int mover = deal->mover, lead = deal->led_card;
    deal->hand[mover] &= ~only(card);
    deal->gone |= only(card);
    if (!lead) {
        deal->led_card = card;
        deal->mover = !mover;
        return;
    }
    int winner = beats_lead(deal, card) ? mover : !mover;
    int worth = deal->game == WHIST ? 1 : -penalty(lead) - penalty(card);
    deal->margin += winner ? -worth : worth;
    if (suit_of(card) != suit_of(lead)) deal->void_at[mover][suit_of(lead)] = deal->trick;
    if (deal->trick++ < STOCK_TRICKS) {
        deal->tricks[deal->trick - 1].lead = lead;
        deal->tricks[deal->trick - 1].reply = card;
        deal->gone &= ~only(*deal->stock);
        deal->hand[winner] |= only(*deal->stock++);
        deal->hand[!winner] |= only(*deal->stock++);
    }
    deal->led_card = NO_CARD;
    deal->mover = winner;
    turn_up(deal);
}

#endif
