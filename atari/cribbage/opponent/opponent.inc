; What the opponent's files share. "I" am the player in the seat, and "he" is
; the other.
;
; tools/train/cribbage/player.c models the strongest player decision for
; decision, in order to train its tables. Change the two together.

.include "table/cards.inc"
.include "table/zeropage.inc"
.include "cribbage/score.inc"
.include "seat.inc"

ME  = 0
HIM = 1

; Forecasts and crib values are in sixteenths of a point.
POINT = 16

RANK_PAIRS = RANKS * (RANKS + 1) / 2

; Gaps between ranks are 0, 1, 2 or this.
FAR_APART = 3

; Any routine may use the scorer's part of scratch. These are mix's arguments there.
other_value = scratch + 0
share       = scratch + 2

; The rest of scratch lasts for a whole decision.
.struct
                .org scratch + SCORER_SCRATCH
        value           .word   ; what a position is worth to me: see worth.s
        forecast        .byte 2 ; the points that each side can expect to peg

        ; A position in the play. The search saves all of this around each move.
        trail_top       .byte   ; where the last rank played lies in trail
        running_total   .byte
        go_total        .byte   ; he is known to have no card for this total
        last_player     .byte   ; ME or HIM
        his_cards       .byte   ; how many he holds
        need            .byte 2 ; the points that each side needs to win
        held_slot       .byte   ; the card that I am trying
        best_slot       .byte   ; the best so far...
        best_value      .word   ; ...and its value
        trial_rank      .byte   ; the rank being played

        ; For keep.s, forecast.s and worth.s, which never run at once.
        leaf_scratch    .byte 4
.endstruct

position      = trail_top
POSITION_SIZE = leaf_scratch - position

.assert leaf_scratch + 4 <= scratch + SCRATCH_SIZE, error, "the opponent overflows scratch"

; A discard's rating is the sum of its worth with each starter.
RATING_SIZE = 3

; mix.s
.global mix_values, mix_bytes, share_of
; board.s
.global read_board
; worth.s
.global expect_crib, worth_of_position
.global expected_hand, expected_crib, in_endgame
; finish.s
.global gather_his_hand, count_hands, game_over
; keep.s and forecast.s
.global forecast_kept, forecast_play, rank_pair_index, gap_to_last
; position.s
.global read_position, lay_rank, start_round, peg_for_last_player
.global rank_fits, points_for_rank
.global held_ranks, held_indexes, unseen_copies
; belief.s
.global first_impressions, draw_conclusions, odds_of_holding, odds_of_playing, weight_of_odds

; Try the card in one of my slots, or branch to `skip` if there is none that fits.
; In: X = the slot   Out: value   Keeps: X
.macro try_held_card skip
        stx held_slot
        lda held_ranks,x
        beq skip
        sta trial_rank
        jsr rank_fits
        bcs skip
        lda #NO_CARD
        sta held_ranks,x
        ldy #ME
        jsr try_move
        ldx held_slot
        lda trial_rank
        sta held_ranks,x
.endmacro
