; A trick's cards: laid, gathered, recalled, and spread out when the game is over.

.include "whist/whist.inc"

.import rest_players
.export lay_card, gather_trick, recall_last_trick, hide_last_trick, spread_spoils

FAN_STEP     = 2                ; columns, which show a card's rank and suit
FIRST_COLUMN = 2
LAST_COLUMN  = COLUMNS - CARD_COLUMNS

.segment "SPARE"

spoils: .res SIDES * TRICKS     ; the cards that scored; the sides take turns

.code

; Flies a card from a hand to the trick, and notes it for the opponent.
; BASIC: card = USR(lay_card, side, place)
.proc lay_card
        origin = scratch
        card = scratch + 1

        jsr usr_arguments
        tay
        beq yours
        txa
        clc
        adc #HAND_SIZE
        tax
yours:  stx origin
        jsr rest_players
        lda slots + HAND_SLOTS,x
        and #CARD_MASK
        sta card
        ldx seat_played
        sta seat_history,x
        inc seat_played
        tya
        clc
        adc #TRICK_SLOTS
        tax
        lda origin
        ldy card
        jsr drop_card
        jmp usr_return
.endproc

; Flies the finished trick to its winner's pile. Its scoring cards join `spoils`:
; the winning card in Whist, and the penalty cards in Black Maria.
; BASIC: USR(gather_trick)
.proc gather_trick
        pla
        ldy #SIDES - 1
next:   lda slots + TRICK_SLOTS,y
        sta last_trick,y
        ldx game
        .assert WHIST = 0, error, "the test is for zero"
        bne penalty
        cpy leader
        beq keep
        bne passed                      ; always
penalty:
        cmp #BLACK_MARIA
        beq keep
        .assert HEARTS = SUIT_MASK, error, "hearts are the highest cards"
        cmp #HEARTS
        bcc passed
keep:   pha
        ldx leader
        lda spoil_counts,x
        inc spoil_counts,x
        cpx #ME
        rol
        tax
        pla
        sta spoils,x
passed: dey
        bpl next

        lda leader                      ; the loser's card goes under the winner's
        eor #SIDES - 1
        clc
        adc #TRICK_SLOTS
        tax
        lda #NO_CARD
        jsr set_slot
        lda leader
        clc
        adc #PILE_SLOTS
        tax
        sbc #PILE_SLOTS - TRICK_SLOTS - 1       ; the carry is clear
        ldy #FACE_DOWN
        jmp drop_card
.endproc

; BASIC: USR(recall_last_trick)
.proc recall_last_trick
        lda last_trick + YOU
        ldy last_trick + ME
        bne show_recalled               ; always
.endproc

; BASIC: USR(hide_last_trick)
.proc hide_last_trick
        lda #NO_CARD
        tay
        fall_into show_recalled
.endproc

; Ends the two USR calls above.
; In: A = the player's card, Y = the computer's
.proc show_recalled
        sta slots + LAST_SLOTS + YOU
        sty slots + LAST_SLOTS + ME
        pla
        jmp draw_table
.endproc

; Spreads a side's scoring cards in the order taken. Those that do not fit begin a second line.
; BASIC: USR(spread_spoils, side, row)
.proc spread_spoils
        place = scratch + 10
        cards_left = scratch + 11

        jsr usr_arguments
        sta place
        stx flight_row
        tax
        lda spoil_counts,x
        beq done
        sta cards_left
        lda #FIRST_COLUMN
next:   sta flight_column
        ldx place
        lda spoils,x
        jsr compose_card
        jsr swap_with_screen
        inc place
        inc place
        lda flight_column
        clc
        adc #FAN_STEP
        cmp #LAST_COLUMN + 1
        bcc placed
        lda flight_row
        adc #INDEX_ROWS - 1             ; the carry is set
        sta flight_row
        lda #FIRST_COLUMN
placed: dec cards_left
        bne next
done:   rts
.endproc
