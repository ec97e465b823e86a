; How likely he is to hold each rank, and to play it.
;
; Odds here are logarithms, OCTAVE steps to a doubling, so each piece of
; evidence is a learned byte to add: what players keep; how many of the rank
; are unseen; which ranks go with those that he has shown, and with his lead; the
; totals that it would have made instead of his card, and after it; and the points
; that he passed up if he held it. A go rules ranks out altogether.

.include "opponent.inc"

.import odds_of_kept, odds_of_unseen, odds_of_company, odds_of_lead
.import odds_of_instead, odds_of_next, odds_of_passed
.import odds_of_total, odds_of_gap, odds_weights

OCTAVE      = 8
TOP_ODDS    = 8 * OCTAVE - 1
MOST_PASSED = 4                 ; passing up more says no more

.segment "THINKING"

his_odds: .res RANKS            ; by rank, from the ace

.code

; The odds before he has played a card.
.proc first_impressions
        ldx #RANKS - 1
next_rank:
        lda odds_of_kept,x
        ldy seat_deals
        beq store
        lda odds_of_kept + RANKS,x
store:  sta his_odds,x
        dex
        bpl next_rank
        rts
.endproc

; Learn from a card of his, before it is laid.
; In: trial_rank, the position
.proc draw_conclusions
rank   = value
lead   = value + 1              ; runs back along the card's row of odds_of_lead
scored = forecast
        lda trial_rank
        jsr points_for_rank
        sta scored
        lda #0
        ldx trial_rank
        clc
find_row:
        adc #RANKS
        dex
        bne find_row
        sta lead
        lda #RANKS
        sta rank

next_rank:
        lda trail_top
        bne company
        dec lead
        ldy lead
        lda odds_of_lead,y
        jsr add_odds
company:
        lda rank
        ldx trial_rank
        jsr rank_pair_index
        lda odds_of_company,y
        jsr add_odds

        lda trial_rank
        jsr card_value
        jsr total_with_rank
        lda odds_of_next,y
        jsr add_odds
        lda #0
        jsr total_with_rank
        lda odds_of_instead,y
        jsr add_odds
        tya
        beq no_better

        lda rank
        jsr points_for_rank
        clc                     ; one less than the points passed up
        sbc scored
        bcc no_better
        cmp #MOST_PASSED
        bcc passed
        lda #MOST_PASSED - 1
passed: tay
        lda odds_of_passed,y
        jsr add_odds
no_better:
        dec rank
        bne next_rank
        rts

; In: A = a value to add first   Out: Y = the total, or 0 if it is past 31
total_with_rank:
        sta scratch
        lda rank
        jsr rank_fits
        clc
        adc scratch
        tay
        cpy #TOP_TOTAL + 1
        bcc fits
        ldy #0
fits:   rts

add_odds:
        ldx rank
        clc
        adc his_odds - 1,x
        sta his_odds - 1,x
        rts
.endproc

; The odds that any one of his cards has a rank.
; In: X = rank   Out: A = odds; carry set if it cannot   Keeps: X
.proc odds_of_holding
        txa
        jsr card_value
        clc
        adc go_total
        cmp #TOP_TOTAL + 1
        bcc ruled_out
        ldy unseen_copies,x
        beq ruled_out
        lda his_odds - 1,x
        clc
        adc odds_of_unseen - 1,y
        clc
        rts
ruled_out:
        sec
        rts
.endproc

; The odds that he picks a rank from among others that score alike.
; In: trial_rank, which fits; A = the odds of his holding it   Out: A = odds
.proc odds_of_playing
odds = scratch
        ldx his_cards
        dex
        beq done                ; he has no choice
        sta odds
        lda trial_rank
        jsr rank_fits
        tay
        lda trial_rank
        jsr gap_to_last
        tax
        lda odds
        clc
        adc odds_of_total - 1,y
        clc
        adc odds_of_gap,x
done:   rts
.endproc

; In: A = odds (signed)   Out: A = weight, from 1 up; Y = 0   Keeps: X
.proc weight_of_odds
        tay
        bpl not_low
        ldy #0
not_low:
        cpy #TOP_ODDS
        bcc in_range
        ldy #TOP_ODDS
in_range:
        lda odds_weights,y
        ldy #0
        rts
.endproc
