; The hands and the stock: what BASIC would be too slow to do to them.

.include "whist/whist.inc"

.export new_game, toss, draw_card, turn_up, close_up_hands
.export rest_players, suit_in, point_at_suit, choose_from_hand

.code

; Forgets the last game.
; BASIC: USR(new_game)
.proc new_game
        pla
        lda #0
        sta seat_played
        sta cursor
        ldx #<GAME_BYTES
clear:  sta taken - 1,x
        dex
        bne clear
        fall_into rest_players
.endproc

; The players draw only the card cursor. Between prompts the 6502 can have their cycles.
; Keeps: X, Y
.proc rest_players
        lda #DISPLAY_ON - PLAYER_DMA
        sta SDMCTL
        rts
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

; Flies the top card of the stock to a hand, which must be closed up and not full.
; The player's goes to its place in order, and stands raised unless it is being dealt.
; The computer's goes to the end, so where one is played from tells nothing.
; BASIC: USR(draw_card, side)
.proc draw_card
        origin = scratch + 11           ; these outlast draw_slot
        place = scratch + 12
        card = scratch + 13

        jsr usr_arguments
        pha
        ldx #UP_SLOT
        lda slots,x
        bne drawn
        jsr take_top_card
drawn:  stx origin
        sta card
        pla
        beq yours

        ldx #HAND_SLOTS + HAND_SIZE
        jsr find_gap
        lda card
        ora #FACE_DOWN
        tay
        lda origin
        jsr drop_card
        jmp show_counts

yours:  .assert HAND_SLOTS = 0, error, "the player's slots are its places"
        tax
        jsr find_gap
open:   txa
        beq opened
        lda slots - 1,x
        cmp card
        bcc opened
        sta slots,x
        dex
        lda #NO_CARD
        sta slots,x
        beq open                        ; always
opened: stx place
        lda pace
        bne ready                       ; the gap is shown only to the relaxed
        jsr draw_slot
ready:  ldx place
        lda seat_played
        beq fly
        lda #MARKED

fly:    ora card
        tay
        lda origin
        jsr fly_card
        jmp show_counts
.endproc

; Turns the top card of the stock face up, if there is one.
; BASIC: USR(turn_up)
.proc turn_up
        pla
        lda taken
        cmp #PACK_SIZE
        bcs done
        lsr
        pha
        jsr take_top_card
        tay
        pla
        tax
        tya
        sta seat_turned - HAND_SIZE,x
        ldx #UP_SLOT
        jmp set_slot
done:   rts
.endproc

; The stock's picture stays until its last card goes, so cards fly from an empty slot over it.
; Out: A = the card, X = the slot that it leaves
.proc take_top_card
        ldy taken
        inc taken
        ldx #LIFT_SLOT
        cpy #PACK_SIZE - 1
        bne more
        ldx #STOCK_SLOT
more:   lda pack,y
        rts
.endproc

; In: X = a hand's first slot   Out: X = its first empty one, or the slot after its last
.proc find_gap
        ldy #HAND_SIZE
next:   lda slots,x
        beq done
        inx
        dey
        bne next
done:   rts
.endproc

; Closes the gap in each hand, and lowers the card that was raised.
; BASIC: USR(close_up_hands)
.proc close_up_hands
        cards_left = scratch

        pla
        ldx #HAND_SLOTS + HAND_SIZE
        jsr close
        jsr draw_slot
        ldx #HAND_SLOTS
        jsr close
        jmp draw_raised

        ; In: X = the first slot   Out: X = the last
close:  lda #HAND_SIZE
        sta cards_left
        txa
        tay
next:   lda slots,x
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
        bne next
        dex
        rts
.endproc

; BASIC: suit = USR(suit_in, slot), from 0 to 3
.proc suit_in
        jsr usr_arguments
        tax
        lda slots,x
        and #SUIT_MASK
        lsr
        lsr
        lsr
        lsr
        jmp usr_return
.endproc

; Moves `cursor` to the player's lowest card of a suit, if there is one.
; BASIC: found = USR(point_at_suit, card_of_that_suit or NO_CARD)
.proc point_at_suit
        wanted = usr_result

        jsr usr_arguments
        tax
        beq done
        ldx #0
next:   lda slots + HAND_SLOTS,x
        beq done
        eor wanted
        and #SUIT_MASK
        beq found
        inx
        cpx #HAND_SIZE
        bne next
        lda #0
done:   jmp usr_return
found:  stx cursor
        rts                             ; the card itself is the answer
.endproc

; choose_card_slot, over the cards that the player holds.
; BASIC: choice = USR(choose_from_hand)
.proc choose_from_hand
        pla
        lda #DISPLAY_ON
        sta SDMCTL
        sta DMACTL                      ; at once, or the cursor would first show as noise
        ldx #HAND_SLOTS
        jsr find_gap
        lda #HAND_SLOTS
        jmp choose_among_slots
.endproc
