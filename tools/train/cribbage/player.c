#include "player.h"

#include <stdlib.h>
#include <string.h>

enum { WON = 0xF600, LOST = 0x0A00, EVEN = 0x8000, FAR_APART = 3 };
enum { SKUNK_NEED = 30, LURCH_NEED = 60, CLOSE_RACE = 12, USUAL_HAND = 8 };

int16_t tables[TABLES_SIZE];
bool reads_the_lead = true;

/* ---- Arithmetic: mix.s ---- */

static int mix(int from, int to, int share) { return (from * (256 - share) + to * share) >> 8; }
static int mix_bytes(int from, int to, int share) {
    return (mix(from << 8, to << 8, share) + 128) >> 8;
}
static int share_of(int part, int whole) { return part * 256 / whole; }

/* ---- What a position is worth: worth.s ---- */

static int chance_to_peg(int need, int forecast) {
    if (need > REACH_NEEDS) return 0;
    forecast = smaller(forecast, (REACH_POINTS - 1) * POINT - 1);
    const int16_t *knot = tables + at_reach_chance + (need - 1) * REACH_POINTS + forecast / POINT;
    return mix_bytes(knot[0], knot[1], forecast % POINT * 16);
}

static void still_needed(const Prospects *ahead, const uint8_t need[2], Forecast forecast,
                         int rest[2]) {
    rest[ME] = (need[ME] - ahead->hand) * POINT - forecast.points[ME];
    rest[HIM] = (need[HIM] - ahead->his_surplus) * POINT - forecast.points[HIM];
    rest[ahead->deals ? ME : HIM] -= ahead->crib;
}

int place_on_grid(const Prospects *ahead, const uint8_t need[2], Forecast forecast, int shares[2]) {
    int rest[2], knot = ahead->deals;
    still_needed(ahead, need, forecast, rest);
    for (int side = ME; side <= HIM; side++) {
        int place = (rest[side] + CHANCE_MARGIN * POINT) * (256 / KNOT_POINTS / POINT);
        place = clamp(place, 0, (CHANCE_KNOTS - 1) * 256 - 1);
        knot = knot * CHANCE_KNOTS + place / 256;
        shares[side] = place % 256;
    }
    return at_win_chance + knot;
}

static int chance_at_count(const Prospects *ahead, const uint8_t need[2], Forecast forecast) {
    int place[2];
    const int16_t *knot = tables + place_on_grid(ahead, need, forecast, place);
    int near = mix_bytes(knot[0], knot[1], place[HIM]);
    int far = mix_bytes(knot[CHANCE_KNOTS], knot[CHANCE_KNOTS + 1], place[HIM]);
    return mix_bytes(near, far, place[ME]);
}

static int chance_of_winning(const Prospects *ahead, const uint8_t need[2], Forecast forecast) {
    static const int outcome[2] = {CERTAINTY, NO_CHANCE};
    const int *points = forecast.points;
    int dealer = ahead->deals ? ME : HIM, pone = !dealer, short_by = need[ME] - ahead->hand;
    bool falls_short = pone == ME && short_by > 0;
    int chance = dealer == ME || falls_short ? chance_at_count(ahead, need, forecast) : CERTAINTY;
    if (falls_short) chance = mix_bytes(chance, CERTAINTY, chance_to_peg(short_by, points[ME]));
    chance = mix_bytes(chance, outcome[dealer], chance_to_peg(need[dealer], points[dealer]));
    if (falls_short) return chance;
    return mix_bytes(chance, outcome[pone], chance_to_peg(need[pone], points[pone]) / 2);
}

static int worth(const Prospects *ahead, const uint8_t need[2], Forecast forecast) {
    int rest[2];
    still_needed(ahead, need, forecast, rest);
    int lead = rest[HIM] - rest[ME];
    return ahead->endgame ? 256 * chance_of_winning(ahead, need, forecast) + lead : EVEN + 8 * lead;
}

/* ---- The race that is worth running: board.s ---- */

static bool race_to_line(uint8_t need[2], int line) {
    int loser = need[HIM] > need[ME];
    if (need[loser] <= line || need[loser] - need[!loser] <= line - CLOSE_RACE) return false;
    need[loser] -= line;
    return true;
}

/* Gives the needs, and whether this is the endgame. */
static bool read_board(const Seat *seat, uint8_t need[2]) {
    need[ME] = GAME - seat->score;
    need[HIM] = GAME - seat->other_score;
    if (!race_to_line(need, LURCH_NEED) && seat->club_rules) race_to_line(need, SKUNK_NEED);
    return larger(need[ME], need[HIM]) <= ENDGAME_NEED;
}

/* ---- Forecasts of the pegging: keep.s and forecast.s ---- */

Forecast forecast_from(const Terms *terms) {
    Forecast forecast;
    for (int side = ME; side <= HIM; side++) {
        uint8_t sum = 0;
        for (int term = 0; term < terms->count; term++)
            sum += tables[side * FORECAST_SIZE + terms->at[term]];
        forecast.points[side] = sum >= 224 ? 0 : sum;
    }
    return forecast;
}

int crib_term(bool deals, int card, int other) {
    return at_crib_value + deals * RANK_PAIRS + pair_index(rank_of(card), rank_of(other));
}

Terms keep_terms(bool deals, const uint8_t kept[KEPT]) {
    int ranks[KEPT], sum = 0;
    for (int card = 0, place; card < KEPT; card++) {
        for (place = card; place && ranks[place - 1] > rank_of(kept[card]); place--)
            ranks[place] = ranks[place - 1];
        ranks[place] = rank_of(kept[card]);
        sum += value_of(ranks[place]);
    }
    Terms terms = {0};
    for (int card = 0, gaps = 0; card < KEPT; card++) {
        add_term(&terms, at_keep_triple + 2 * (sum - value_of(ranks[card]) - 3) + deals);
        for (int lower = 0; lower < card; lower++) {
            int pair = pair_index(value_of(ranks[card]), value_of(ranks[lower]));
            add_term(&terms, at_keep_pair + 2 * (pair + VALUE_PAIRS * (lower == card - 1)) + deals);
        }
        if (card) gaps = gaps % 4 * 4 + smaller(ranks[card] - ranks[card - 1], FAR_APART);
        if (card > 1) add_term(&terms, at_keep_triple + 2 * (TRIPLE_SUMS + gaps) + deals);
    }
    return terms;
}

static bool fits(const Position *position, int rank) {
    return position->total + value_of(rank) <= TOP_TOTAL;
}

static int points_for(const Position *position, int rank) {
    return points_for_play(position->trail + position->top, rank, position->total + value_of(rank));
}

static int gap_to_last(const Position *position, int rank) {
    int last = position->trail[position->top];
    return rank && last ? smaller(abs(rank - last), FAR_APART) : FAR_APART;
}

Terms leaf_terms(const Position *position) {
    Terms terms;
    terms.count = 0;
    int row = smaller(position->his_cards, 3) - 1, last = position->trail[position->top];
    int held = 0, previous = 0;
    bool can_play = false;
    for (int slot = 0; slot < KEPT; slot++) {
        int rank = position->held[slot];
        if (!rank) continue;
        held++;
        add_term(&terms, at_held_rank + row * 16 + rank);
        if (previous) add_term(&terms, at_held_pair + pair_index(rank, previous));
        previous = rank;
        if (!fits(position, rank)) continue;
        can_play = true;
        add_term(&terms, at_held_total + row * 32 + position->total + value_of(rank));
        add_term(&terms, at_held_gap + row * 4 + gap_to_last(position, rank));
    }
    int blocked = can_play ? 0 : 1 + position->last_player;
    add_term(&terms, at_stage + (blocked * KEPT + held) * KEPT + position->his_cards - 1);
    add_term(&terms, at_total + (blocked ? 2 + blocked : row) * 32 + position->total);
    if (!last || !fits(position, last)) return terms;
    int before = position->trail[position->top - 1];
    int third = before ? position->trail[position->top - 2] : 0;
    int gap_index = row * 16 + 4 * gap_to_last(position, before);
    add_term(&terms, at_pairing + gap_index + position->unseen[last]);
    add_term(&terms, at_run + gap_index + gap_to_last(position, third));
    return terms;
}

/* ---- What he may hold: position.s and belief.s ---- */

static void start_round(Position *position) {
    position->trail[++position->top] = 0;
    position->total = 0;
}

static void note_go(Position *position) {
    if (position->total) position->go_total = smaller(position->go_total, position->total);
}

static void note_my_turn(Position *position) {
    if (position->last_player == ME) note_go(position);
}

static void end_round(Position *position) {
    note_go(position);
    start_round(position);
}

static void peg(Position *position, int points) {
    uint8_t *need = &position->need[position->last_player];
    *need = larger(*need - points, 0);
}

static void lay(Position *position, int player, int rank) {
    position->last_player = player;
    peg(position, points_for(position, rank));
    position->trail[++position->top] = rank;
    position->total += value_of(rank);
    if (position->total == TOP_TOTAL) start_round(position);
}

static void add_odds(Position *position, Terms *odds_terms, int rank, int at) {
    position->odds[rank] += tables[at];
    if (odds_terms) add_term(&odds_terms[rank], at);
}

static int total_or_none(int total) { return total <= TOP_TOTAL ? total : 0; }

static void draw_conclusions(Position *position, Terms *odds_terms, int shown) {
    int scored = points_for(position, shown);
    for (int rank = 1; rank <= RANKS; rank++) {
        int total = position->total + value_of(rank);
        add_odds(position, odds_terms, rank, at_odds_of_company + pair_index(shown, rank));
        if (!position->top && (reads_the_lead || odds_terms))
            add_odds(position, odds_terms, rank, at_odds_of_lead + (shown - 1) * RANKS + rank - 1);
        add_odds(position, odds_terms, rank, at_odds_of_instead + total_or_none(total));
        add_odds(position, odds_terms, rank,
                 at_odds_of_next + total_or_none(total + value_of(shown)));
        int passed = fits(position, rank) ? points_for(position, rank) - scored : 0;
        if (passed > 0)
            add_odds(position, odds_terms, rank, at_odds_of_passed + smaller(passed, 4) - 1);
    }
}

Position read_position(const Seat *seat, Terms odds_terms[RANKS + 1]) {
    Position position = {.his_cards = KEPT, .go_total = TOP_TOTAL};
    memset(position.unseen, SUITS, sizeof position.unseen);
    for (int rank = 1; rank <= RANKS; rank++)
        add_odds(&position, odds_terms, rank, at_odds_of_kept + seat->deals * RANKS + rank - 1);
    for (int index = 0, slot = 0; index < DEALT; index++) {
        if (!seat->hand[index]) continue;
        position.unseen[position.held[slot++] = rank_of(seat->hand[index])]--;
    }
    position.unseen[rank_of(seat->discards[0])]--;
    position.unseen[rank_of(seat->discards[1])]--;
    position.unseen[rank_of(seat->starter)]--;
    for (int play = 0; play < seat->played_count; play++) {
        int rank = rank_of(seat->played[play]), player = seat->played[play] & HIS_CARD ? HIM : ME;
        if (!fits(&position, rank)) end_round(&position);
        if (player == ME) note_my_turn(&position);
        if (player == HIM) draw_conclusions(&position, odds_terms, rank);
        if (player == HIM) position.his_hand[--position.his_cards] = seat->played[play] ^ HIS_CARD;
        position.unseen[rank]--;
        lay(&position, player, rank);
    }
    if (position.total != seat->total) end_round(&position);
    position.need[ME] = GAME - seat->score;
    position.need[HIM] = GAME - seat->other_score;
    return position;
}

bool may_hold(const Position *position, int rank) {
    return position->unseen[rank] && position->go_total + value_of(rank) > TOP_TOTAL;
}

bool he_is_stuck(const Position *position) {
    return !position->his_cards || position->total >= position->go_total;
}

int weight_of(int odds) { return tables[at_odds_weights + clamp((int8_t)odds, 0, WEIGHTS - 1)]; }

ReplyKind kind_of_reply(const Position *position, int rank) {
    if (!fits(position, rank)) return PASS;
    int points = points_for(position, rank);
    return points == 0 ? QUIET : points == 2 ? SCORING : RICH;
}

Terms reply_terms(const Position *position, int rank) {
    Terms terms;
    terms.count = 0;
    if (position->his_cards == 1) return terms;
    add_term(&terms, at_odds_of_total + position->total + value_of(rank) - 1);
    add_term(&terms, at_odds_of_gap + gap_to_last(position, rank));
    return terms;
}

/* ---- The end of the play: finish.s ---- */

static int game_over(const Position *position, int winner) {
    uint8_t lead = 4 * (position->need[HIM] - position->need[ME]) + 128;
    return (winner == ME ? WON : LOST) + lead;
}

static int worth_with_hand(Prospects ahead, const Position *position, const uint8_t his[KEPT]) {
    int hands[2] = {ahead.hand, count_hand(his, ahead.starter, false)};
    for (int turn = 0, side = ahead.deals; turn < 2; turn++, side = !side)
        if (hands[side] >= position->need[side]) return game_over(position, side);
    ahead.his_surplus = hands[HIM] - USUAL_HAND;
    return worth(&ahead, position->need, (Forecast){0});
}

static int worth_of_counts(const Prospects *ahead, const Position *position) {
    if (!ahead->endgame) return worth(ahead, position->need, (Forecast){0});
    uint8_t his[KEPT];
    memcpy(his, position->his_hand, KEPT);
    int rank = rank_of(his[0]), lucky = suit_of(rank == JACK ? ahead->starter : his[KEPT - 1]);
    his[0] = lucky * 16 + rank;
    int if_lucky = worth_with_hand(*ahead, position, his);
    his[0] ^= 16;
    return mix(worth_with_hand(*ahead, position, his), if_lucky, 256 / SUITS);
}

/* ---- The search: play.s ---- */

/* The 6502 keeps no leaves: they tell training which entries to blame for a wrong value. */
static int leaf_count(const Prospects *ahead) { return ahead->leaves ? ahead->leaves->count : 0; }

static void drop_leaves(const Prospects *ahead, int from, int to) {
    Leaves *leaves = ahead->leaves;
    if (!leaves) return;
    memmove(leaves->at + from, leaves->at + to, (leaves->count - to) * sizeof *leaves->at);
    leaves->count -= to - from;
}

static void scale_leaves(const Prospects *ahead, int from, int to, float chance) {
    while (from < to) ahead->leaves->at[from++].chance *= chance;
}

static int my_turn(const Prospects *ahead, const Position *position, int *best_slot);
static int his_turn(const Prospects *ahead, const Position *position);

static int after_points(const Prospects *ahead, const Position *position) {
    if (!position->need[position->last_player]) return game_over(position, position->last_player);
    return position->last_player == ME ? his_turn(ahead, position) : my_turn(ahead, position, NULL);
}

static int after_card(const Prospects *ahead, const Position *position, int slot) {
    Position next = *position;
    next.held[slot] = 0;
    lay(&next, ME, position->held[slot]);
    return after_points(ahead, &next);
}

static int my_turn(const Prospects *ahead, const Position *position, int *best_slot) {
    int best = 0, first_leaf = leaf_count(ahead);
    for (int slot = 0; slot < KEPT; slot++) {
        int rank = position->held[slot];
        if (!rank || !fits(position, rank)) continue;
        int new_leaf = leaf_count(ahead), value = after_card(ahead, position, slot);
        if (value <= best) {
            drop_leaves(ahead, new_leaf, leaf_count(ahead));
            continue;
        }
        drop_leaves(ahead, first_leaf, new_leaf);
        best = value;
        if (best_slot) *best_slot = slot;
    }
    if (best || best_slot) return best;
    if (!he_is_stuck(position)) return his_turn(ahead, position);
    if (!position->total) return worth_of_counts(ahead, position);
    Position next = *position;
    peg(&next, 1);
    start_round(&next);
    return after_points(ahead, &next);
}

static int after_reply(const Prospects *ahead, const Position *position, int rank) {
    Position next = *position;
    next.replied = true;
    next.his_cards--;
    next.his_hand[0] = rank;
    next.unseen[rank]--;
    lay(&next, HIM, rank);
    return after_points(ahead, &next);
}

static int his_turn(const Prospects *ahead, const Position *position) {
    if (he_is_stuck(position)) return my_turn(ahead, position, NULL);
    if (position->replied) {
        Terms terms = leaf_terms(position);
        if (ahead->leaves) ahead->leaves->at[ahead->leaves->count++] = (Leaf){terms, 1};
        return worth(ahead, position->need, forecast_from(&terms));
    }
    int held[REPLY_KINDS] = {0}, played[REPLY_KINDS] = {0}, mean[REPLY_KINDS] = {0};
    int first_leaf[RANKS + 1], kinds[RANKS + 1] = {0}, weights[RANKS + 1];
    for (int rank = RANKS; rank; rank--) {
        first_leaf[rank] = leaf_count(ahead);
        if (!may_hold(position, rank)) continue;
        int odds = position->odds[rank] + tables[at_odds_of_unseen + position->unseen[rank] - 1];
        ReplyKind kind = kinds[rank] = kind_of_reply(position, rank);
        held[kind] += weight_of(odds);
        if (kind == PASS) continue;
        Terms terms = reply_terms(position, rank);
        for (int term = 0; term < terms.count; term++) odds += tables[terms.at[term]];
        int earlier = played[kind];
        played[kind] += weights[rank] = weight_of(odds);
        mean[kind] =
            mix(after_reply(ahead, position, rank), mean[kind], share_of(earlier, played[kind]));
    }
    first_leaf[0] = leaf_count(ahead);
    float chances[REPLY_KINDS] = {1};
    int value = EVEN, worse = held[PASS];
    if (worse) {
        Position next = *position;
        next.go_total = next.total;
        value = my_turn(ahead, &next, NULL);
    }
    for (ReplyKind kind = QUIET; kind < REPLY_KINDS; kind++) {
        if (!held[kind]) continue;
        int one_card = share_of(worse, worse + held[kind]), all_cards = one_card;
        for (int card = 1; card < position->his_cards; card++)
            all_cards = mix_bytes(0, all_cards, one_card);
        value = mix(mean[kind], value, all_cards);
        worse += held[kind];
        chances[kind] = 1 - all_cards / 256.0f;
        for (ReplyKind lesser = PASS; lesser < kind; lesser++)
            chances[lesser] *= all_cards / 256.0f;
    }
    if (!ahead->leaves) return value;
    scale_leaves(ahead, first_leaf[0], leaf_count(ahead), chances[PASS]);
    for (int rank = RANKS; rank; rank--)
        if (kinds[rank] != PASS)
            scale_leaves(ahead, first_leaf[rank], first_leaf[rank - 1],
                         chances[kinds[rank]] * weights[rank] / played[kinds[rank]]);
    return value;
}

int choose_play(const Seat *seat) {
    uint8_t kept[KEPT];
    int indexes[KEPT], count = 0, slot = -1;
    for (int index = 0; index < DEALT; index++)
        if (seat->hand[index]) indexes[count] = index, kept[count++] = seat->hand[index];
    for (int play = 0; play < seat->played_count; play++)
        if (!(seat->played[play] & HIS_CARD)) kept[count++] = seat->played[play];
    Position position = read_position(seat, NULL);
    Prospects ahead = {
        .deals = seat->deals,
        .endgame = read_board(seat, position.need),
        .hand = count_hand(kept, seat->starter, false),
        .crib = tables[crib_term(seat->deals, seat->discards[0], seat->discards[1])],
        .starter = seat->starter,
    };
    note_my_turn(&position);
    my_turn(&ahead, &position, &slot);
    return slot < 0 ? NO_PLAY : indexes[slot];
}

float rate_play(const Seat *seat, int rank, bool looks_ahead, Leaves *leaves) {
    Prospects ahead = {.leaves = leaves};
    Position position = read_position(seat, NULL);
    position.replied = !looks_ahead;
    note_my_turn(&position);
    leaves->count = 0;
    int slot = (uint8_t *)memchr(position.held, rank, KEPT) - position.held;
    int level = worth(&ahead, position.need, (Forecast){0});
    return (after_card(&ahead, &position, slot) - level) / 8.0f;
}

/* ---- The discard: discard.s ---- */

static int worth_of_discard(const Seat *seat, const uint8_t *starters, int first, int second) {
    uint8_t kept[KEPT], need[2];
    for (int index = 0, count = 0; index < DEALT; index++)
        if (index != first && index != second) kept[count++] = seat->hand[index];
    int ways[BEST_HAND + 1] = {0}, sum = 0;
    for (int starter = 0; starter < PACK - DEALT; starter++)
        ways[count_hand(kept, starters[starter], false)]++;
    Terms terms = keep_terms(seat->deals, kept);
    Forecast forecast = forecast_from(&terms);
    Prospects ahead = {
        .deals = seat->deals,
        .endgame = read_board(seat, need),
        .crib = tables[crib_term(seat->deals, seat->hand[first], seat->hand[second])],
    };
    for (; ahead.hand <= BEST_HAND; ahead.hand++)
        if (ways[ahead.hand]) sum += ways[ahead.hand] * worth(&ahead, need, forecast);
    return sum;
}

void choose_discards(const Seat *seat, int indexes[2]) {
    uint8_t starters[PACK];
    for (int index = 0, count = 0; index < PACK; index++)
        if (!memchr(seat->hand, pack_card(index), DEALT)) starters[count++] = pack_card(index);
    int best = 0;
    for (int second = DEALT - 1; second > 0; second--)
        for (int first = second - 1; first >= 0; first--) {
            int value = worth_of_discard(seat, starters, first, second);
            if (value > best) best = value, indexes[0] = first, indexes[1] = second;
        }
}
