; Scores hands, cribs and the play.
;
; A hand is counted in two steps: prepare_count digests the four cards, and
; then any starter costs only a few look-ups. The opponent tries 46 of them
; on each hand that it might keep.

.include "table/cards.inc"
.include "table/zeropage.inc"
.include "score.inc"

FIFTEEN      = 15
SUM_POINTS   = 2
SHORTEST_RUN = 3
FLUSH_POINTS = 4

.bss

count_cards:      .res KEPT_CARDS + 1   ; four cards, then the starter

pile:             .res PLAYS            ; this round's cards in order
pile_size:        .res 1
play_sum_points:  .res 1
play_pair_points: .res 1
play_run_points:  .res 1

; Workspace: ranks in order of play, with a zero before each round. A deal has
; at most three rounds, and a zero may follow the last.
trail:            .res PLAYS + 4

; What prepare_count knows about the four cards.
digest:
points_by_suit:   .res SUITS            ; flush and nobs, by the starter's suit
copies_of_rank:   .res RANKS + 2        ; with an empty rank at each end
ways_to_make:     .res FIFTEEN + 1      ; how many combinations have each sum
pair_count:       .res 1
DIGEST_SIZE = * - digest

.rodata

rank_bits:      .byte $01, $02, $04, $08, $10, $20, $40, $80
pair_scores:    .byte 2, 6, 12

.code

; The value of a card in a sum.
; In: A = card or rank   Out: A = 1..10   Keeps: X, Y
.proc card_value
        and #RANK_MASK
        cmp #COURT_VALUE
        bcc done
        lda #COURT_VALUE
done:   rts
.endproc

; Count a hand or a crib with its starter.
; In: count_cards; A = 0 for a hand, 1 for a crib   Out: A = points
.proc score_hand
is_crib     = scratch + 2
suit_points = scratch + 3
        sta is_crib
        jsr prepare_count
        lda count_cards + KEPT_CARDS
        jsr suit_index
        lda points_by_suit,y
        ldx is_crib
        beq add_ranks
        cmp #FLUSH_POINTS       ; exactly four: a flush that the starter misses
        bne add_ranks
        lda #0
add_ranks:
        sta suit_points
        lda count_cards + KEPT_CARDS
        and #RANK_MASK
        jsr points_by_rank
        clc
        adc suit_points
        rts
.endproc

; Count a hand before the starter is known.
; In: the first four of count_cards   Out: A = points
.proc score_four_cards
sum = scratch
        jsr prepare_count
        jsr run_points
        sta sum
        lda points_by_suit
        and #FLUSH_POINTS       ; without what a starter of that suit would add
        lsr a
        adc ways_to_make + FIFTEEN
        adc pair_count
        asl a
        adc sum
        rts
.endproc

; In: A = card   Out: Y = its suit, from 0 to 3   Keeps: X
.proc suit_index
        lsr a
        lsr a
        lsr a
        lsr a
        tay
        rts
.endproc

; Digest four cards for points_by_rank and points_by_suit.
; In: the first four of count_cards   Keeps: scratch + 2 onwards
.proc prepare_count
index     = scratch
suit_odds = scratch + 1         ; the bits in which any card differs from the first
        lda #0
        sta suit_odds
        ldx #DIGEST_SIZE - 1
clear:  sta digest,x
        dex
        bpl clear
        inc ways_to_make + 0

        ldx #KEPT_CARDS - 1
next_card:
        stx index
        lda count_cards,x
        eor count_cards
        ora suit_odds
        sta suit_odds
        lda count_cards,x
        jsr digest_card
        ldx index
        dex
        bpl next_card

        lda suit_odds
        and #SUIT_MASK
        bne done
        lda count_cards
        jsr suit_index
        lda points_by_suit,y    ; his nobs, if the flush has the jack
        ldx #FLUSH_POINTS
        stx points_by_suit + 0
        stx points_by_suit + 1
        stx points_by_suit + 2
        stx points_by_suit + 3
        clc
        adc #FLUSH_POINTS + 1
        sta points_by_suit,y
done:   rts
.endproc

; Add a card to the digest.
; In: A = card
.proc digest_card
        tay
        and #RANK_MASK
        tax
        cpx #JACK
        bne pairs
        tya
        jsr suit_index
        lda #1
        sta points_by_suit,y
pairs:  lda copies_of_rank,x
        inc copies_of_rank,x
        clc
        adc pair_count
        sta pair_count

        ; Every combination so far makes another with this card in it.
        txa
        jsr card_value
        eor #FIFTEEN            ; 15 - value
        tay
        ldx #FIFTEEN
        clc
sums:   lda ways_to_make,x
        adc ways_to_make,y
        sta ways_to_make,x
        dex
        dey
        bpl sums
        rts
.endproc

; The fifteens, pairs and runs of the prepared cards with a starter.
; In: A = the starter's rank   Out: A = points   Keeps: scratch + 2 onwards
.proc points_by_rank
starter = scratch
        sta starter
        tax
        inc copies_of_rank,x
        jsr run_points
        pha
        ldx starter
        dec copies_of_rank,x
        txa
        jsr card_value
        eor #FIFTEEN
        tay
        clc
        lda ways_to_make + FIFTEEN
        adc ways_to_make,y
        adc pair_count
        adc copies_of_rank,x
        asl a                   ; fifteens and pairs are worth two each
        sta starter
        pla
        adc starter
        rts
.endproc

; Five cards have room for only one stretch of three or more ranks. It scores
; its length once for each way to pick a card of every rank.
; In: copies_of_rank   Out: A = points   Keeps: all of scratch but scratch + 1
.proc run_points
one_copy = scratch + 1
        ldx #RANKS + 1
new_stretch:
        ldy #$FF
longer: iny
        dex
        lda copies_of_rank,x
        bne longer
        cpy #SHORTEST_RUN
        bcs found
        cpx #SHORTEST_RUN + 1
        bcs new_stretch
        rts

found:  tya
        clc
next_rank:
        inx
        ldy copies_of_rank,x
        beq done
        sta one_copy
copy:   dey
        beq next_rank
        adc one_copy
        bne copy                ; always
done:   rts
.endproc

; Score the last card of the pile. The go is not included.
; In: pile, pile_size (1 or more)
; Out: A = points; play_sum_points, play_pair_points, play_run_points = their parts
.proc score_play
total = scratch
        ldx #0
        stx total
        stx trail
        stx play_pair_points
        stx play_run_points
next_card:
        lda pile,x
        and #RANK_MASK
        inx
        sta trail,x
        jsr card_value
        clc
        adc total
        sta total
        cpx pile_size
        bcc next_card

        jsr sum_points
        sta play_sum_points
        jsr pattern_points
        bcs pairs
        sta play_run_points
        bcc add                 ; always
pairs:  sta play_pair_points
add:    clc
        adc play_sum_points
        rts
.endproc

; In: A = the running total   Out: A = points for 15 or 31   Keeps: X, Y
.proc sum_points
        and #<~(TOP_TOTAL - FIFTEEN)    ; the two differ in one bit
        cmp #FIFTEEN
        bne none
        lda #SUM_POINTS
        rts
none:   lda #0
        rts
.endproc

; The pairs or the run that a card completes. It cannot do both.
; In: X = the card's place in trail   Out: A = points; carry set for pairs
.proc pattern_points
        lda trail,x
        cmp trail - 1,x
        bne completed_run
        ldy #0
alike:  iny
        dex
        cmp trail - 1,x
        beq alike
        lda pair_scores - 1,y
        sec
        rts
.endproc

; Walk back from a card until the round begins or a rank repeats. The cards
; passed make a run whenever they span as many ranks as there are cards.
; In: X = the card's place in trail, A = its rank   Out: A = points; carry clear
.proc completed_run
lowest  = scratch
highest = scratch + 1
seen    = scratch + 2           ; a bit for each rank, modulo 8: no run has ranks 8 apart
points  = scratch + 3
place   = scratch + 4
span    = scratch + 5           ; highest - lowest
        stx place
        sta lowest
        sta highest
        and #8 - 1
        tay
        lda rank_bits,y
        sta seen
        lda #0
        sta points
        dex
next_card:
        lda trail,x
        beq done
        cmp lowest
        bcs not_lower
        sta lowest
not_lower:
        cmp highest
        bcc not_higher
        sta highest
not_higher:
        tay
        lda highest
        sec
        sbc lowest
        sta span
        cmp place               ; too wide for all the cards there are
        bcs done
        tya
        and #8 - 1
        tay
        lda rank_bits,y
        bit seen
        bne done
        ora seen
        sta seen

        dex
        txa
        sec
        adc span
        cmp place
        bne next_card
        ldy span
        iny
        cpy #SHORTEST_RUN
        bcc next_card
        sty points
        bcs next_card           ; always

done:   lda points
        clc
        rts
.endproc
