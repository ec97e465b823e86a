; Asks the opponent for a decision, in the computer's place or, as the coach, in
; the player's. This is all that passes between the game and the opponent, and
; it hands over nothing but the side's own cards and what both sides have seen.

.include "cribbage/cribbage.inc"

.export think_discards, think_play, judge_discards, points_kept, picks
.import rules, thinking, turn

side = scratch                  ; the side that is seated, until the opponent runs

.bss

picks: .res 2                   ; places in the hand as dealt

.code

; Chooses the two cards to lay away, into `picks`.
; BASIC: USR(think_discards, side)
.proc think_discards
        jsr usr_arguments
        jsr sit_to_discard
        jsr choose_discards
        sta picks
        stx picks + 1
        jmp stand_up
.endproc

; Weighs the player's discards against the coach's, which go into `picks`.
; BASIC: eighths_of_a_point_lost = USR(judge_discards)
.proc judge_discards
        pla
        lda #YOU
        jsr sit_to_discard
        lda discarded
        ldx discarded + 1
        jsr discard_cost
        stx picks
        sty picks + 1
        jmp stand_up
.endproc

; What the player's hand is sure to count, whatever the starter, once `picks` have gone.
; BASIC: points = USR(points_kept)
.proc points_kept
        pla
        ldx #DEALT_CARDS - 1
        ldy #KEPT_CARDS - 1
next:   cpx picks
        beq skip
        cpx picks + 1
        beq skip
        lda dealt,x
        sta count_cards,y
        dey
skip:   dex
        bpl next
        jsr score_four_cards
        jmp usr_return
.endproc

; Moves `cursor` to the best card of the side whose turn it is, which must be able to play.
; BASIC: USR(think_play)
.proc think_play
        pla
        lda turn
        jsr sit_down
        ldy #0
hand:   lda slots + HAND_SLOTS,x
        and #CARD_MASK
        sta seat_hand,y
        inx
        iny
        cpy #DEALT_CARDS
        bne hand
        lda side
        asl
        tax
        lda crib,x
        sta seat_discards
        lda crib + 1,x
        sta seat_discards + 1
        jsr choose_play
        sta cursor
        fall_into stand_up
.endproc

; In: A = the USR call's result
.proc stand_up
        dec thinking
        jmp usr_return
.endproc

; In: A = side
.proc sit_to_discard
        jsr sit_down
        ldy #0
hand:   lda dealt,x
        sta seat_hand,y
        inx
        iny
        cpy #DEALT_CARDS
        bne hand
        rts
.endproc

; Fills in the part of the seat that is public.
; In: A = side   Out: X = the offset of its hand; side
.proc sit_down
        flip = scratch + 1

        sta side
        tax
        eor #1
        tay                             ; Y = the other side
        eor dealer
        sta seat_deals
        lda #1
        sta thinking
        lda score,x
        sta seat_score
        lda score,y
        sta seat_other_score
        lda starter
        sta seat_starter
        lda total
        sta seat_total
        lda rules
        sta seat_rules

        txa                             ; the seat marks the other side's cards
        lsr
        ror
        .assert PLAYED_BY_ME = $80 && OTHER_SIDE = $80, error, "the side becomes the top bit"
        sta flip
        ldy played_count
        sty seat_played_count
        bpl count
play:   lda played,y
        eor flip
        sta seat_played,y
count:  dey
        bpl play

        lda #STRONGEST
        ldy #HINT_GENERATOR
        cpx #YOU
        beq seated
        lda strength
        ldy #OPPONENT_GENERATOR
        ldx #DEALT_CARDS
seated: sta seat_strength
        sty seat_generator
        rts
.endproc
