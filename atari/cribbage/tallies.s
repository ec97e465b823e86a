; The tallies of all the games. RESET may come between any two instructions, so a
; game is added to a copy, and one store then decides that the copy is to be kept.

.include "cribbage/cribbage.inc"

.export tally_game, finish_tally
.import new_tallies, tally_is_due, winner

.code

; Adds the game that has just been won.
; BASIC: USR(tally_game, games_that_it_is_worth)
.proc tally_game
        jsr usr_arguments
        tay
        ldx #TALLIES_SIZE - 1
copy:   lda tallies,x
        sta new_tallies,x
        dex
        bpl copy

        ldx #WINS_TALLY
        lda winner
        beq wins
        ldx #WINS_TALLY + TALLY_SIZE
wins:   tya
        jsr add
        ldx #POINTS_TALLY
        lda score + YOU
        jsr add
        lda score + ME
        jsr add
        .assert GAMES_TALLY = POINTS_TALLY + 2 * TALLY_SIZE, error, "X runs on"
        lda #1
        jsr add
        inc tally_is_due
        pha                             ; as BASIC would, for finish_tally
        bne finish_tally                ; always

        ; Adds A to the tally at offset X.   Out: X = the next tally's offset
add:    ldy #TALLY_SIZE
        clc
next:   adc new_tallies,x
        sta new_tallies,x
        lda #0
        inx
        dey
        bne next
        rts
.endproc

; Keeps the copy, if that is due. Doing so twice does no harm.
; BASIC: USR(finish_tally), whenever the program starts
.proc finish_tally
        pla
        lda tally_is_due
        beq done
        ldx #TALLIES_SIZE - 1
copy:   lda new_tallies,x
        sta tallies,x
        dex
        bpl copy
        dec tally_is_due
done:   rts
.endproc
