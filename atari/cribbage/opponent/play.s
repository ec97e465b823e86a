; Chooses a card to play, by expectimax: each of my cards, each reply that he
; may hold, my best answer, and then a forecast of the rest.
;
; Only one card of his is tried on any line, while gos and my own cards are
; followed as far as they lead. So there are at most 4 * 13 * 3 forecasts, and
; no clock is needed to bound the work.

.include "opponent.inc"

GO        = 0                   ; in place of a rank
GO_POINTS = 1

; He is taken to play a card of the best kind that he holds.
.enum Kind
        PASS                    ; past 31
        QUIET
        SCORING                 ; two points
        RICH                    ; more
        COUNT
.endenum
SCORING_POINTS = 2

.segment "THINKING"

horizon:     .res 1             ; the search stops when he is down to this many cards

; His replies, by kind. One set is enough, as a reply leads to no other.
tallies:
held_low:    .res Kind::COUNT   ; the weight of his holding such a card
held_high:   .res Kind::COUNT
played_low:  .res Kind::COUNT   ; the weight of his picking one
played_high: .res Kind::COUNT
TALLIES_SIZE = * - tallies
mean_low:    .res Kind::COUNT   ; the mean value to me if he does
mean_high:   .res Kind::COUNT
reply_kind:  .res 1

.code

; In: the seat block   Out: A = index in seat_hand, or NO_PLAY to say go
.proc choose_play
        jsr read_position
        lda seat_strength
        jsr read_board
        lda #0
        jsr score_hand
        sta expected_hand + ME
        jsr gather_his_hand
        lda seat_discards + 0
        ldx seat_discards + 1
        jsr expect_crib

        ldx his_cards
        lda seat_strength
        cmp #STRONGEST
        bcc look
        dex
look:   stx horizon
        jsr try_my_cards
        lda best_slot
        bmi done
        tax
        lda held_indexes,x
done:   rts
.endproc

; In: the position   Out: best_value, and best_slot or NO_PLAY
.proc try_my_cards
        ldx #NO_PLAY
        stx best_slot
        ldx #0
        stx best_value
        stx best_value + 1
next_card:
        try_held_card skip

        lda best_value
        cmp value
        lda best_value + 1
        sbc value + 1
        bcs skip
        stx best_slot
        lda value
        sta best_value
        lda value + 1
        sta best_value + 1
skip:   inx
        cpx #KEPT_CARDS
        bne next_card
        rts
.endproc

; Make a move, value what follows, and take it back.
; In: Y = player, trial_rank = a rank or his GO   Out: value   Keeps: the position
.proc try_move
        .repeat ::POSITION_SIZE, offset
        lda position + offset
        pha
        .endrepeat
        jsr make_move
        .repeat ::POSITION_SIZE, offset
        pla
        sta position + POSITION_SIZE - 1 - offset
        .endrepeat
        rts
.endproc

; The routines from here to his_turn hand on to each other as the play does.
; In: the position, which they change   Out: value

; In: as try_move
.proc make_move
        lda trial_rank
        bne card
        lda running_total
        sta go_total
        bne my_turn             ; always
card:   sty last_player
        lda his_cards
        sec
        sbc last_player
        sta his_cards
        jsr lay_rank
        ; falls through
.endproc

.proc after_pegging
        ldx last_player
        lda need,x
        bne goes_on
        jmp game_over
goes_on:
        txa
        beq his_turn
        ; falls through
.endproc

.proc my_turn
        jsr try_my_cards
        lda best_slot
        bmi blocked
        lda best_value
        sta value
        lda best_value + 1
        sta value + 1
        rts

blocked:
        jsr he_is_stuck
        bcc his_turn
        lda running_total
        beq all_played
        lda #GO_POINTS
        jsr peg_for_last_player
        jsr start_round
        jmp after_pegging
all_played:
        bit in_endgame
        bpl worth_with_forecast
        jmp count_hands
.endproc

; In: A = my forecast; his is nothing
.proc worth_with_forecast
        sta forecast + ME
        lda #0
        sta forecast + HIM
        jmp worth_of_position
.endproc

.proc his_turn
        jsr he_is_stuck
        bcs my_turn
        lda his_cards
        cmp horizon
        bne weigh_replies
        ldx trail_top           ; the lower strengths just prefer to shed a high card
        lda trail,x
        ldx seat_strength
        cpx #CAREFUL
        bcc worth_with_forecast
        jsr forecast_play
        jmp worth_of_position
.endproc

; Out: carry set if he is known to have no card to play
.proc he_is_stuck
        lda #0
        cmp his_cards
        beq done
        lda running_total
        cmp go_total
done:   rts
.endproc

; The value of a position, averaged over what he may do.
;
; If a share S of the weight of some kinds of card lies in the worse of them,
; then S to the power of his cards is the chance that he has none of the best.
; In: the position   Out: value
.proc weigh_replies
        lda running_total
        cmp #TOP_TOTAL + 1 - COURT_VALUE
        bcc go_valued           ; any card fits, so a go will get no share
        lda #GO
        sta trial_rank
        jsr try_move
go_valued:
        lda value
        sta best_value
        lda value + 1
        sta best_value + 1

        lda #0
        ldx #TALLIES_SIZE - 1
clear:  sta tallies,x
        dex
        bpl clear
        lda #RANKS
        sta trial_rank
next_rank:
        jsr tally_reply
        dec trial_rank
        bne next_rank

        ldx #Kind::QUIET
next_kind:
        jsr mix_in_kind
        inx
        cpx #Kind::COUNT
        bne next_kind
        lda best_value
        sta value
        lda best_value + 1
        sta value + 1
        rts
.endproc

; Add a reply, if he may hold it, to the tallies of its kind.
; In: trial_rank
.proc tally_reply
        ldx trial_rank
        jsr odds_of_holding
        bcs done
        pha
        jsr kind_of_reply
        stx reply_kind
        pla
        pha
        jsr weight_of_odds
        clc
        adc held_low,x
        sta held_low,x
        bcc weighed
        inc held_high,x
weighed:
        pla
        cpx #Kind::PASS
        beq done
        jsr odds_of_playing
        pha

        ldx trial_rank
        stx count_cards + KEPT_CARDS - 1 ; in case it is his last
        dec unseen_copies,x
        ldy #HIM
        jsr try_move
        ldx trial_rank
        inc unseen_copies,x

        ldx reply_kind
        lda played_low,x
        sta other_value
        lda played_high,x
        sta other_value + 1
        pla
        jsr weight_of_odds
        jsr share_of
        sta played_low,x
        tya
        sta played_high,x
        lda mean_low,x
        sta other_value
        lda mean_high,x
        sta other_value + 1
        jsr mix_values
        sta mean_high,x
        lda value
        sta mean_low,x
done:   rts
.endproc

; In: trial_rank   Out: X = its Kind
.proc kind_of_reply
        ldx #Kind::PASS
        lda trial_rank
        jsr rank_fits
        bcs done
        lda trial_rank
        jsr points_for_rank
        ldx #Kind::QUIET
        tay
        beq done
        inx
        cmp #SCORING_POINTS
        beq done
        inx
done:   rts
.endproc

; In: X = a Kind; best_value = the value if he holds only worse kinds, whose
;     weight has gathered in the tally for PASS
; Out: both, with this kind included   Keeps: X
.proc mix_in_kind
cards = leaf_scratch
        lda held_low,x
        ora held_high,x
        beq done
        lda held_low + Kind::PASS
        sta other_value
        lda held_high + Kind::PASS
        sta other_value + 1
        lda held_low,x
        ldy held_high,x
        jsr share_of
        sta held_low + Kind::PASS
        sty held_high + Kind::PASS

        lda his_cards
        sta cards
        lda share
power:  dec cards
        beq mix
        tay
        lda #0
        jsr mix_bytes
        jmp power

mix:    sta share
        lda mean_low,x
        sta value
        lda mean_high,x
        sta value + 1
        lda best_value
        sta other_value
        lda best_value + 1
        sta other_value + 1
        jsr mix_values
        sta best_value + 1
        lda value
        sta best_value
done:   rts
.endproc
