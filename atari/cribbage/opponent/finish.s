; Values the lines of the search that end the play, or the game.
;
; Once he is down to one card, each rank that it may be settles what his hand
; counts. That decides most close endings.

.include "opponent.inc"

; Beyond anything that worth_of_position gives.
WON  = $F600
LOST = $0A00

USUAL_HAND = 8                  ; what the endgame's tables take his hand to count

NOT_COUNTED = $FF

last = count_cards + KEPT_CARDS - 1

.segment "THINKING"

his_counts: .res CARD_MASK + 1  ; by his last card, since many lines end with the same one

.code

; Out: the start of count_cards = the cards that he has played; his_counts
.proc gather_his_hand
        lda #NOT_COUNTED
        ldx #CARD_MASK + 1
forget: sta his_counts - 1,x
        dex
        bne forget
        ldy #0
next:   cpx seat_played_count
        bcs done
        lda seat_played,x
        inx
        eor #OTHER_SIDE
        bmi next
        sta count_cards,y
        iny
        bne next                ; always
done:   rts
.endproc

; His last card has one chance in four of the suit that makes it his nobs, or a flush.
; In: the position, with all played; count_cards = his hand   Out: value
.proc count_hands
        ldx #0                  ; the card whose suit is lucky
        lda last
        and #RANK_MASK
        sta last
        cmp #JACK
        bne lucky
        ldx #KEPT_CARDS
lucky:  lda count_cards,x
        and #SUIT_MASK
        ora last
        sta last
        jsr worth_with_hand
        lda value
        pha
        lda value + 1
        pha

        lda last
        eor #SUIT_STEP
        sta last
        jsr worth_with_hand
        pla
        sta other_value + 1
        pla
        sta other_value
        lda #256 / SUITS
        sta share
        jmp mix_values
.endproc

; Either hand may count out, the pone's first.
; In: as count_hands   Out: value
.proc worth_with_hand
        lda #0
        sta forecast + ME
        sta forecast + HIM
        ldx last
        ldy his_counts,x
        bpl known
        jsr score_hand
        ldx last
        sta his_counts,x
        tay
known:  sty expected_hand + HIM
        ldx seat_deals          ; the pone: HIM if I deal
        lda expected_hand,x
        cmp need,x
        bcs game_over
        txa
        eor #ME ^ HIM
        tax
        lda expected_hand,x
        cmp need,x
        bcs game_over
        lda expected_hand + HIM
        sbc #USUAL_HAND - 1     ; and the borrow
        sta expected_hand + HIM
        jmp worth_of_position
.endproc

; The lead breaks ties, so that it plays sensibly to the last.
; In: X = the winner   Out: value
.proc game_over
        lda need + HIM
        sec
        sbc need + ME
        asl a
        asl a
        eor #$80
        sta value
        lda results,x
        sta value + 1
        rts

results:
        .byte >WON, >LOST
.endproc
