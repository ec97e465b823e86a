; The scorer: what a hand counts, and what a card pegs.

.global score_hand, score_four_cards, count_cards
.global score_play, pile, pile_size
.global play_sum_points, play_pair_points, play_run_points

; Its parts, which the opponent shares.
.global card_value, suit_index
.global prepare_count, points_by_rank, points_by_suit
.global sum_points, pattern_points, trail

KEPT_CARDS  = 4
PLAYS       = 2 * KEPT_CARDS
RANKS       = 13
SUITS       = 4
COURT_VALUE = 10
TOP_TOTAL   = 31
BEST_HAND   = 29

; No routine here uses more than this many bytes at the start of scratch.
SCORER_SCRATCH = 6
