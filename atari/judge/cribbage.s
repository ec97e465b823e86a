; The review's judge of Cribbage. The opponent keeps only its best choice: these
; entries ask the same code about every choice, and keep the ratings.

.include "cribbage/opponent/opponent.inc"

.export judge_discard, judge_plays, judge_count, random_byte
.export judged_hand, judged_crib, judged_plays, judged_level
.export judged_fifteens, judged_pairs, judged_runs, judged_flush, judged_nobs
.export POINT, RATING_SIZE

.bss

judged_hand:   .res 2           ; the count, summed over the starters
judged_crib:   .res 1           ; the usual crib, in sixteenths
judged_plays:  .res 2 * DEALT_CARDS     ; a word for each place in seat_hand
judged_level:  .res 2           ; the worth if nobody pegged again

judged_fifteens: .res 1
judged_pairs:    .res 1
judged_runs:     .res 1
judged_flush:    .res 1
judged_nobs:     .res 1

.code

; Only a careless player draws on chance, and no judge is one.
random_byte:
        rts

; Rates one discard as choose_discards last did.
; In: the seat block; A, X = indexes in seat_hand   Out: rating, judged_hand, judged_crib
.proc judge_discard
        jsr rate_pair
        lda expected_crib + ME
        ora expected_crib + HIM
        sta judged_crib

        ; The rating has left the four cards that are kept in count_cards.
        lda #0
        sta judged_hand
        sta judged_hand + 1
        lda #HEARTS | KING
next_starter:
        sta count_cards + KEPT_CARDS
        ldx #DEALT_CARDS - 1
held:   cmp seat_hand,x
        beq counted
        dex
        bpl held
        lda #0
        jsr score_hand
        clc
        adc judged_hand
        sta judged_hand
        bcc counted
        inc judged_hand + 1
counted:
        lda count_cards + KEPT_CARDS
        sec
        sbc #SUIT_STEP
        bcs next_starter
        adc #SUITS * SUIT_STEP - 1      ; round to the last suit of the rank below
        cmp #HEARTS
        bne next_starter
        rts
.endproc

; Rates each card that can be played. The words of the others are left alone.
; In: the seat block   Out: A = as choose_play; judged_plays, judged_level
.proc judge_plays
        jsr choose_play
        pha
        ldx #KEPT_CARDS - 1
next_card:
        try_held_card skip
        lda held_indexes,x
        asl a
        tay
        lda value
        sta judged_plays,y
        lda value + 1
        sta judged_plays + 1,y
skip:   dex
        bpl next_card

        lda #0
        sta forecast + ME
        sta forecast + HIM
        jsr worth_of_position
        lda value
        sta judged_level
        lda value + 1
        sta judged_level + 1
        pla
        rts
.endproc

; Says what a count's points are for.
; In: as score_hand   Out: judged_fifteens to judged_nobs
.proc judge_count
        jsr score_hand
        sta judged_flush        ; until the rest is taken off

        lda #0
        sta judged_nobs
        lda count_cards + KEPT_CARDS
        and #SUIT_MASK
        ora #JACK
        ldx #KEPT_CARDS - 1
next_card:
        cmp count_cards,x
        bne other
        inc judged_nobs
other:  dex
        bpl next_card

        lda count_cards + KEPT_CARDS
        and #RANK_MASK
        pha
        jsr points_by_rank
        sta judged_fifteens     ; likewise
        eor #$FF
        sec
        adc judged_flush
        sbc judged_nobs         ; with the carry set
        sta judged_flush

        pla
        tax
        lda copies_of_rank,x
        inc copies_of_rank,x
        clc
        adc pair_count
        asl a
        sta judged_pairs
        jsr run_points
        sta judged_runs
        sec
        lda judged_fifteens
        sbc judged_runs
        sbc judged_pairs
        sta judged_fifteens
        rts
.endproc
