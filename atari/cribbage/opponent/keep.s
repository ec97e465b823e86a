; Forecasts the pegging of a whole deal, from the four cards that I keep.
;
; With the cards in order of rank, it weighs the values of each two, the sum of
; each three, and the gaps within three neighbours. Entries come two by two:
; the pone's, then the dealer's.

.include "forecast.inc"

; keep_pair has the pairs with a card between them, and then the neighbours.
VALUE_PAIRS = COURT_VALUE * (COURT_VALUE + 1) / 2

; keep_triple has the sums, and then each two gaps.
LEAST_SUM   = 3
TRIPLE_SUMS = 3 * COURT_VALUE - LEAST_SUM + 1
TWO_GAPS    = %1111

sum        = leaf_scratch       ; of all four values, less LEAST_SUM
card       = leaf_scratch + 1   ; a place in held_ranks
its_value  = leaf_scratch + 2
gaps       = leaf_scratch + 3

; In: A = an entry's number   Out: Y = its index for my role   Keeps: X
.macro for_my_role
        asl a
        ora seat_deals
        tay
.endmacro

.code

; In: the first four of count_cards   Out: forecast
.proc forecast_kept
        jsr clear_forecast
        jsr sort_kept
        ldx #0
next_card:
        stx card
        lda held_ranks,x
        jsr card_value
        sta its_value
        lda sum
        sec
        sbc its_value
        jsr weigh_triple
        txa
        beq lowest
        jsr weigh_lower_cards
lowest: ldx card
        inx
        cpx #KEPT_CARDS
        bne next_card
        jmp finish_forecast
.endproc

; In: the first four of count_cards   Out: held_ranks, lowest first; sum
.proc sort_kept
rank = scratch
        lda #<-LEAST_SUM
        sta sum
        lda #RANKS
        sta rank
        ldy #KEPT_CARDS
next_rank:
        ldx #KEPT_CARDS - 1
next_card:
        lda count_cards,x
        and #RANK_MASK
        cmp rank
        bne skip
        dey
        sta held_ranks,y
        jsr card_value
        clc
        adc sum
        sta sum
skip:   dex
        bpl next_card
        dec rank
        bne next_rank
        rts
.endproc

; How a card goes with those below it.
; In: X = card, from 1; its_value; gaps, as the card before left it
.proc weigh_lower_cards
lower = scratch + 1
row   = scratch + 2
        lda held_ranks,x
        sec
        sbc held_ranks - 1,x
        cmp #FAR_APART
        bcc near
        lda #FAR_APART
near:   asl gaps
        asl gaps
        ora gaps
        and #TWO_GAPS
        sta gaps
        cpx #2
        bcc pairs
        adc #TRIPLE_SUMS - 1    ; and the carry
        jsr weigh_triple

pairs:  lda #VALUE_PAIRS
next_lower:
        sta row
        dex
        stx lower
        lda held_ranks,x
        jsr card_value
        ldx its_value
        jsr rank_pair_index
        clc
        adc row
        for_my_role
        add_terms keep_pair
        lda #0
        ldx lower
        bne next_lower
        rts
.endproc

; In: A = an entry of keep_triple   Keeps: X
.proc weigh_triple
        for_my_role
        add_terms keep_triple
        rts
.endproc
