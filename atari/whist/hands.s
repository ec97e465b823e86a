; What BASIC would be too slow to do to a hand.

.include "whist/whist.inc"

.export card_in, make_room, find_suit, ask_opponent, toss, call_cio
.export NOT_HELD, FONT_CHANNEL

NOT_HELD     = HAND_SIZE
FONT_CHANNEL = 1
IOCB_SIZE    = 16

.code

; The card in a slot, whichever way up it lies and whether marked or not.
; BASIC: card = USR(card_in, slot)
.proc card_in
        jsr usr_arguments
        tax
        lda slots,x
        and #CARD_MASK
        jmp usr_return
.endproc

; Closes the gaps in a hand, takes its mark off, and opens a gap where a new card belongs.
; Face-down cards stay in the order drawn, so where one is played from tells nothing.
; With FACE_DOWN for the card, the gap is at the end. The hand must not be full.
; BASIC: slot = USR(make_room, first_slot, card)
.proc make_room
        first_slot = scratch + 11       ; these outlast draw_slot
        gap = scratch + 12
        card = scratch + 13
        cards_left = scratch + 14

        jsr usr_arguments
        sta first_slot
        stx card
        tax
        tay
        lda #HAND_SIZE
        sta cards_left
close:  lda slots,x
        beq closed
        and #<~MARKED
        pha
        lda #NO_CARD
        sta slots,x
        pla
        sta slots,y
        iny
closed: inx
        dec cards_left
        bne close

        bit card
        bmi found
open:   cpy first_slot
        beq found
        lda slots - 1,y
        cmp card
        bcc found
        sta slots,y
        dey
        lda #NO_CARD
        sta slots,y
        beq open                        ; always

found:  sty gap
        ldx gap
        jsr draw_raised
        lda gap
        jmp usr_return
.endproc

; Finds the player's lowest card of a suit.
; BASIC: place = USR(find_suit, card_of_that_suit), or NOT_HELD
.proc find_suit
        wanted = scratch + 9

        jsr usr_arguments
        sta wanted
        ldx #0
next:   lda slots + HAND_SLOTS,x
        beq skip
        eor wanted
        and #SUIT_MASK
        beq done
skip:   inx
        cpx #NOT_HELD
        bne next
done:   txa
        jmp usr_return
.endproc

; Seats the opponent at a hand, the computer's or the player's, and asks it for a card.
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
        lda game
        sta seat_game
        jsr choose_card
        txa
        jmp usr_return
.endproc

; Picks a side, from the stream that deals.
; BASIC: side = USR(toss)
.proc toss
        pla
        ldx #DEAL_GENERATOR
        jsr random_byte
        and #SIDES - 1
        jmp usr_return
.endproc

; Carries out the command that BASIC has poked into the font's channel.
; BASIC: USR(call_cio)
.proc call_cio
        pla
        ldx #FONT_CHANNEL * IOCB_SIZE
        jmp CIOV
.endproc
