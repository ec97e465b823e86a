; The opponent's entry: choose a card for whoever sits in the seat block.
;
; Gentle rates each legal card by rule of thumb. Strong rates them with a small
; network while the stock lasts. After that it knows both hands, and searches.

.include "atari.inc"
.include "flow.inc"
.include "knowledge.inc"

.segment "SPARE"

candidate:      .res 1
choice:         .res 1
best_rating:    .res RATING_SIZE

.code

; The same block always gives the same card, and is left as it was.
; In: the seat block   Out: A = card, X = its index in seat_hand
.proc choose_card
        inc CRITIC              ; the OS shortens its vertical blank, which speeds the thought
        jsr read_seat
        jsr decide
        dec CRITIC
        ldx #HAND_SIZE
find:   dex
        cmp seat_hand,x
        bne find
        rts
.endproc

; Pass the choice to whichever part plays at this strength and stage.
; Out: A = card
.proc decide
        lda seat_strength
        beq best_rated
        lda seat_played
        cmp #2 * STOCK_TRICKS
        bcc in_stock
        jmp search_ending
in_stock:
        jsr prepare_network
        fall_into best_rated
.endproc

; The legal card with the highest rating; on a tie, the lowest card byte.
; Out: A = card
.proc best_rated
        lda #0
        ldx #RATING_SIZE
clear:  sta rating,x
        sta choice,x            ; and best_rating
        dex
        bpl clear

        lda led_card
        beq any_suit
        and #SUIT_MASK
        jsr rate_suit
        lda choice
        bne done
any_suit:
        jsr rate_suit
        cmp #CARD_MASK
        bcc any_suit
        lda choice
done:   rts
.endproc

; Rate my cards in one suit, and keep the best so far.
; In: A = suit   Out: choice, best_rating; A = the next suit
.proc rate_suit
        sta candidate
next:   ldx candidate
        lda card_state,x
        bne skip
        lda seat_strength
        beq gentle
        lda seat_game
        bne maria
lower:  dex                     ; in Whist, only the lowest of equal cards is rated
        cpx led_card
        beq strong
        cpx up_card
        beq strong
        txa
        and #RANK_MASK
        beq strong
        lda card_state,x
        bmi lower
        bne strong
        beq skip
maria:  lda led_card
        cmp #BLACK_MARIA
        beq gentle              ; always duck her: training meets this too seldom to be sure
strong: jsr rate_by_network
        jmp compare
gentle: jsr rate_simply
        sta rating

compare:
        ldx #RATING_SIZE - 1
digit:  lda rating,x
        cmp best_rating,x
        bcc skip
        bne better
        dex
        bpl digit
        bmi skip
better: lda rating,x            ; the higher bytes are already equal
        sta best_rating,x
        dex
        bpl better
        lda candidate
        sta choice

skip:   inc candidate
        lda candidate
        and #RANK_MASK
        bne next
        lda candidate
        rts
.endproc
