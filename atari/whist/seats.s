; Asks the opponent for a card, in the computer's place or, as the coach, in the player's.
; It hands over nothing but that side's own cards and what both sides have seen.

.include "whist/whist.inc"

.export ask_opponent

.code

; BASIC: place = USR(ask_opponent, first_slot, strength)
.proc ask_opponent
        jsr usr_arguments
        stx seat_strength
        tax
        ldy #0
copy:   lda slots,x
        and #CARD_MASK
        sta seat_hand,y
        inx
        iny
        cpy #HAND_SIZE
        bne copy

        ; The winner of a trick may choose its lead before the draw, to save time. It is then
        ; told what it will know when it leads: the card that it draws, and the next up-card.
        ldy taken
        lda seat_hand + HAND_SIZE - 1
        bne seated
        cpy #PACK_SIZE
        bcs seated
        lda slots + UP_SLOT
        bne face_up
        lda pack,y
face_up:
        sta seat_hand + HAND_SIZE - 1
        .assert WHIST = 0, error, "the test is for zero"
        lda game
        bne seated
        iny
        cpy #PACK_SIZE
        bcs seated
        tya
        lsr
        tax
        lda pack,y
        sta seat_turned - HAND_SIZE,x

seated: lda game
        sta seat_game
        jsr choose_card
        txa
        jmp usr_return
.endproc
