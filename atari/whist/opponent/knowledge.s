; The seat block, and what follows from it.

.include "flow.inc"
.include "knowledge.inc"

.segment "SPARE"

seat_game:      .res 1
seat_strength:  .res 1
seat_hand:      .res HAND_SIZE

.segment "DEAL"

seat_played:    .res 1
seat_history:   .res PACK_SIZE

.bss

seat_turned:    .res STOCK_TRICKS

.segment "BUFFERS"

card_state:     .res CARD_MASK + 1
led_card:       .res 1
up_card:        .res 1
trumps:         .res 1
key_suit:       .res 1

.code

; Work out everything that knowledge.inc lists.
; In: the seat block   Out: card_state, led_card, up_card, trumps, key_suit
.proc read_seat
        ldx #CARD_MASK
reset:  ldy #GONE
        inx                     ; ranks 15, 0 and 1 become 0, 1 and 2
        txa
        dex
        and #RANK_MASK
        cmp #2 + 1
        bcc store
        ldy #UNSEEN
store:  tya
        sta card_state,x
        dex
        bpl reset

        stx trumps
        inx
        stx up_card
        stx led_card
        lda #HEARTS
        sta key_suit
        lda seat_game
        bne hand
        lda seat_turned
        and #SUIT_MASK
        sta trumps
        sta key_suit

        ; An old up-card that is neither mine nor played must be theirs.
        lda seat_played
        lsr
        tax
        cpx #STOCK_TRICKS
        bcc in_stock
        ldx #STOCK_TRICKS
        bcs turned
in_stock:
        ldy seat_turned,x
        sty up_card
        lda #GONE
        sta card_state,y
turned: lda #THEIRS
        dex
        bmi hand
        ldy seat_turned,x
        sta card_state,y
        bne turned

hand:   ldx #HAND_SIZE - 1
        lda #MINE
mine:   ldy seat_hand,x
        beq gap
        sta card_state,y
gap:    dex
        bpl mine

        lda seat_played
        tax
        lsr
        bcc played
        lda seat_history - 1,x
        sta led_card
played: lda #GONE
        dex
        bmi done
        ldy seat_history,x
        sta card_state,y
        bne played
done:   rts
.endproc

; In: X = the place of a trick in seat_history   Out: as beats, with Y = the card led
.proc reply_won
        ldy seat_history,x
        lda seat_history + 1,x
        fall_into beats
.endproc

; Does a reply take the trick?
; In: A = the reply, Y = the card led   Out: carry set if it does   Keeps: X, Y
.proc beats
lead = scratch
        sty lead
        pha
        eor lead
        cmp #SUIT_STEP
        pla
        bcs other_suit
        cmp lead
        rts
other_suit:
        and #SUIT_MASK
        cmp trumps
        beq done
        clc
done:   rts
.endproc
