; Forecasts the points that each side will peg in the rest of the deal.

.include "forecast.inc"

; The sums wrap, and the top of the range stands for a little below zero.
BELOW_ZERO = 14 * POINT

; Most tables have a row for his holding one card, two, or more.
LAST_ROW = 2

.rodata

; Where the pairs start whose higher rank is 1, 2, 3...
pair_rows:
        .repeat RANKS, lower_ranks
        .byte lower_ranks * (lower_ranks + 1) / 2
        .endrepeat

.code

row      = leaf_scratch         ; his row of a table, times 16
stage    = leaf_scratch + 1     ; how many cards I hold, and CAN_PLAY
previous = leaf_scratch + 2
slot     = leaf_scratch + 3

CAN_PLAY = $80

; The forecast from a position in which he is to play.
; In: the position, held_ranks, unseen_copies   Out: forecast
.proc forecast_play
        jsr clear_forecast
        sta stage
        sta previous
        ldx his_cards
        lda rows - 1,x
        sta row
        ldx #0
next_card:
        stx slot
        lda held_ranks,x
        beq skip
        jsr weigh_held_card
skip:   ldx slot
        inx
        cpx #KEPT_CARDS
        bne next_card
        jsr weigh_stage
        jsr weigh_last_cards
        fall_into finish_forecast
.endproc

; In, Out: forecast
.proc finish_forecast
        ldx #HIM
next_side:
        lda forecast,x
        cmp #BELOW_ZERO
        bcc positive
        lda #0
        sta forecast,x
positive:
        dex
        bpl next_side
        rts
.endproc

rows:   .byte 0 * 16, 1 * 16, LAST_ROW * 16, LAST_ROW * 16

; One of my cards: its rank, how it goes with the one before, and, if it can
; be played, the total that it would make and its gap to the last rank.
; In: A = rank
.proc weigh_held_card
        inc stage
        ldx previous
        sta previous            ; from here on, this card's rank
        beq alone
        jsr rank_pair_index
        add_terms held_pair
alone:  lda previous
        ora row
        tay
        add_terms held_rank

        lda previous
        jsr rank_fits
        bcs done
        adc row
        adc row
        tay
        add_terms held_total
        lda stage
        ora #CAN_PLAY
        sta stage
        lda previous
        jsr gap_to_last
        asl a
        asl a
        ora row
        lsr a
        lsr a
        tay
        add_terms held_gap
done:   rts
.endproc

; The cards left and the running total. When I cannot play, what matters most
; is who stands to take the go, so each case has rows of its own.
.proc weigh_stage
        lda row
        ldx stage
        bmi total
        ldy last_player
        txa
        ora blocked_stages,y
        sta stage
        lda blocked_rows,y
total:  asl a
        ora running_total
        tay
        add_terms total
        lda stage
        asl a                   ; which drops CAN_PLAY
        asl a
        adc his_cards
        tay
        dey
        add_terms stage
        rts

blocked_stages:
        .byte 1 * KEPT_CARDS, 2 * KEPT_CARDS
blocked_rows:
        .byte (LAST_ROW + 1) * 16, (LAST_ROW + 2) * 16
.endproc

; The pairs and runs that the last three cards offer him, while there is room for them.
.proc weigh_last_cards
gap_index = previous
        ldx trail_top
        lda trail,x
        beq done
        jsr rank_fits
        bcs done
        lda trail - 1,x
        jsr gap_to_last
        asl a
        asl a
        ora row
        sta gap_index
        ldy trail,x
        ora unseen_copies,y
        tay
        add_terms pairing

        lda trail - 1,x
        beq third
        lda trail - 2,x
third:  jsr gap_to_last
        ora gap_index
        tay
        add_terms run
done:   rts
.endproc

; Out: A = 0
.proc clear_forecast
        lda #0
        sta forecast + ME
        sta forecast + HIM
        rts
.endproc

; The place of two ranks, in either order, in a table of RANK_PAIRS entries.
; In: A, X = cards or ranks   Out: A = Y = index
.proc rank_pair_index
one = scratch
        and #RANK_MASK
        sta one
        txa
        and #RANK_MASK
        tax
        cpx one
        bcs ordered
        ldx one
        sta one
ordered:
        lda pair_rows - 1,x
        clc
        adc one
        tay
        dey
        tya
        rts
.endproc

; How far a rank is from the last one played. No card is far from any.
; In: A = rank or 0   Out: A = 0..FAR_APART; X = trail_top   Keeps: Y
.proc gap_to_last
        ldx trail_top
        cmp #NO_CARD
        beq far
        pha
        lda trail,x
        cmp #NO_CARD + 1
        pla
        bcc far
        sbc trail,x
        bcs distance
        eor #$FF
        adc #1
distance:
        cmp #FAR_APART
        bcc done
far:    lda #FAR_APART
done:   rts
.endproc
