; The review's judge of the last 13 tricks. It asks the opponent's tree.s the same
; yes-or-no questions as search.s does, but tries every move and never runs out of work.

.include "whist/opponent/ending.inc"
.include "whist/opponent/tables.inc"

.export gain_of_card

ANY_RATING = $FF

.bss

root_move: .res 1
stake:     .res 1               ; all that is left to gain
gain:      .res 1

.rodata

; order and classes, by game.
settings:  .word whist_order, whist_classes
SETTINGS_SIZE = * - settings
           .word maria_order, maria_classes

.code

; What a card gains, this trick included, if both sides then play perfectly: the tricks
; that I take, or the penalty points that they do. A good guess makes it quicker.
; Call forget_positions first whenever the game or its trumps change.
; In: the seat block; A = a legal card, X = a guess   Out: A
.proc gain_of_card
        pha
        stx gain
        jsr read_seat
        jsr set_up_ending
        pla
        jsr move_of_card
        sta root_move
        jsr count_stake
        sta stake
        cmp gain
        bcs settle
        sta gain
settle: ldx #SETTINGS_SIZE - 1
        ldy #SETTINGS_SIZE - 1
        lda seat_game
        beq copy
        ldy #2 * SETTINGS_SIZE - 1
copy:   lda settings,y
        sta order,x
        dey
        dex
        bpl copy
        lda #ANY_RATING
        sta margin

        lda gain
        beq raise
        jsr attempt
        beq raise
lower:  dec gain
        lda gain
        beq done
        jsr attempt
        bne lower
        beq done
raise:  lda gain
        cmp stake
        bcs done
        adc #1
        jsr attempt
        bne done
        inc gain
        bne raise
done:   lda gain
        rts
.endproc

; Does the card gain this much? The two needs add up to one more than the stake.
; In: A = from 1 to the stake   Out: zero flag set if it does
.proc attempt
        sta needs + ME
        eor #$FF
        sec
        adc stake
        sta needs + THEM
        inc needs + THEM
        lda #0
        sta top
        sta effort
        jsr renew_work
        lda root_move
        jsr try_move
        cmp #ME
        rts
.endproc

; In: A = one of my cards   Out: A = its move
.proc move_of_card
move = locals
        tax
        and #SUIT_MASK
        .repeat 3               ; by SUIT_SHRINK
        lsr
        .endrepeat
        sta move
beneath:
        dex
        lda card_state,x
        bmi gone
        lda move
        clc
        adc #HEIGHT_STEP
        sta move
gone:   txa
        and #RANK_MASK
        bne beneath
        lda move
        rts
.endproc

; tree.s leaves by these when its work is spent, or when it has no needs. Here it never does.
play_best:
played_out:
        brk

.export renew_work
MOST_WORK = $7F00

; Keeps: X, Y
.proc renew_work
        lda #>MOST_WORK
        sta work_left + 1
        rts
.endproc
