; Chores with cards that would be slow in BASIC.

.include "cribbage/cribbage.inc"

.export sort_cards, rank_of, value_of, cards_that_fit, first_place
.export A_GAP = 0, A_CARD = 1

.code

; Sorts by rank, and then by suit.
; In: A = the first card's offset from `dealt`, X = how many
.proc sort_cards
        first = scratch
        last = scratch + 1
        key = scratch + 2

        sta first
        dex
        txa
        clc
        adc first
        sta last
again:  ldx first
next:   lda dealt,x
        jsr sort_key
        sta key
        lda dealt + 1,x
        jsr sort_key
        cmp key
        bcs ordered
        lda dealt,x
        ldy dealt + 1,x
        sta dealt + 1,x
        tya
        sta dealt,x
        bcc again
ordered:
        inx
        cpx last
        bne next
        rts

        ; Swaps the halves of A, which puts the rank above the suit.
sort_key:
        asl
        adc #$80
        rol
        asl
        adc #$80
        rol
        rts
.endproc

; BASIC: rank = USR(rank_of, card)
.proc rank_of
        jsr usr_arguments
        and #RANK_MASK
        jmp usr_return
.endproc

; BASIC: value = USR(value_of, card)
.proc value_of
        jsr usr_arguments
        jsr card_value
        jmp usr_return
.endproc

; How many of a side's cards keep the total within 31.
; BASIC: count = USR(cards_that_fit, side)
.proc cards_that_fit
        count = usr_result

        jsr usr_arguments
        tax
        beq found
        ldx #DEALT_CARDS
found:  lda #0
        jsr usr_return
        ldy #KEPT_CARDS
next:   lda slots,x
        beq skip
        jsr card_value
        clc
        adc total
        cmp #TOP_TOTAL + 1
        bcs skip
        inc count
skip:   inx
        dey
        bne next
        rts
.endproc

; Finds the leftmost card in the player's hand, or the leftmost gap. There must be one.
; BASIC: place = USR(first_place, A_CARD or A_GAP)
.proc first_place
        jsr usr_arguments
        ldx #$FF
next:   inx
        lda slots + HAND_SLOTS,x
        cmp #ACE                        ; the carry is set for a card
        lda usr_result
        adc #0
        lsr
        bcs next
        txa
        jmp usr_return
.endproc
