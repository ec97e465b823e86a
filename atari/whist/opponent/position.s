; Sets up the ending's position, and takes cards out of it and puts them back.

.include "ending.inc"

.segment "SPARE"

shapes:         .res 2 * 4
holdings:       .res 2 * 4
key_bits:       .res 1
removed:        .res 1
old_holding:    .res 2 * HAND_SIZE
old_shape_low:  .res 2 * HAND_SIZE
old_shape_high: .res 2 * HAND_SIZE

.rodata

; By height, the bits of a shape that lie beneath it.
beneath_high:   .res 8, 0
beneath_low:    .byte $00, $01, $03, $07, $0F, $1F, $3F, $7F
                .res HAND_SIZE + 1 - 8, $FF

.code

; Build the position. Every card that is not mine and not gone is theirs.
; In: card_state, led_card   Out: shapes, holdings, key_bits, mover, led, queen
.proc set_up_ending
move = locals
        ldy led_card
        beq start
        lda #THEIRS
        sta card_state,y
start:  lda key_suit
        jsr shrink
        sta key_bits
        ldy #NO_MOVE
        sty led
        sty queen
        iny
        sty removed
        sty mover               ; ME

suit:   tya
        jsr shrink
        sta move
        tax
        lda #0
        sta holdings + ME,x
        sta holdings + THEM,x
card:   lda card_state,y
        bmi next
        jsr place_card
next:   iny
        tya
        and #RANK_MASK
        bne card

        ; The cards came in at the top of the shape: close it, and bring it down.
        lda move
        sec
close:  pha
        and #SUIT_BITS
        tax
        ror shapes + 1,x
        ror shapes,x
        pla
        clc
        adc #HEIGHT_STEP
        bpl close
        cpy #CARD_MASK
        bcc suit
        rts

; Add the card Y, whose state is A, to its suit. Keeps: Y
place_card:
        cmp #MINE + 1
        lda move
        and #SUIT_BITS
        tax
        lda move
        php
        ror shapes + 1,x
        ror shapes,x
        plp
        adc #0
        cpy led_card
        bne not_led
        sta led
not_led:
        ldx seat_game
        beq count
        cpy #BLACK_MARIA
        bne count
        sta queen
count:  and #HOLDING_BITS
        tax
        inc holdings,x
        lda move
        clc
        adc #HEIGHT_STEP
        sta move
        rts
.endproc

; Divide by 8: a card's suit becomes a move's, and a move becomes its height.
; In, Out: A   Keeps: X, Y
.proc shrink
        lsr
        lsr
        lsr
        rts
.endproc

; The lowest card of the run that a move stands for.
; In: A = a move in the position as it was set up   Out: A = card
.proc card_of_move
        pha
        jsr shrink
        tax
        pla
        and #SUIT_BITS
        asl
        asl
        asl
        tay
next:   iny
        lda card_state,y
        bmi next
        dex
        bpl next
        tya
        rts
.endproc

; Take a card out of its shape. The queen is the caller's to keep track of.
; In: A = move   Keeps: locals, but for the first two
.proc remove_card
move    = locals
dropped = locals + 1
        sta move
        and #HOLDING_BITS
        ldy removed
        inc removed
        sta old_holding,y
        tax
        dec holdings,x
        and #SUIT_BITS
        tax
        lda shapes,x
        sta old_shape_low,y
        lda shapes + 1,x
        sta old_shape_high,y
        lda move
        lsr
        lsr
        lsr
        tay

        ; The bits beneath the card stay, and the others drop one place.
        lda shapes + 1,x
        clc
        beq low_byte
        lsr
        sta dropped
        eor shapes + 1,x
        and beneath_high,y
        eor dropped
        sta shapes + 1,x
low_byte:
        lda shapes,x
        ror
        sta dropped
        eor shapes,x
        and beneath_low,y
        eor dropped
        sta shapes,x
        rts
.endproc

; Undo the latest remove_card.
; Keeps: locals
.proc restore_card
        dec removed
        ldy removed
        lda old_holding,y
        tax
        inc holdings,x
        and #SUIT_BITS
        tax
        lda old_shape_low,y
        sta shapes,x
        lda old_shape_high,y
        sta shapes + 1,x
        rts
.endproc

; What is there still to gain?
; Out: A = tricks or points
.proc count_stake
        lda seat_game
        bne points
        lda #PACK_SIZE + 1
        sec
        sbc seat_played
        lsr
        rts
points: lda holdings + HEARTS / SUIT_SHRINK + ME
        clc
        adc holdings + HEARTS / SUIT_SHRINK + THEM
        bit queen
        bmi done
        adc #QUEEN_POINTS
done:   rts
.endproc
