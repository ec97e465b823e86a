; Plays the ending, when the stock is gone and both hands are known.
;
; A player gains tricks won in Whist, and points given to the other in Black Maria.
; The search asks tree.s only yes-or-no questions: does this move gain this much?
;
; The first pass tries only the moves that the trained order rates near the best.
; Later passes widen that margin, until one leaves nothing out and so is exact, or
; until the work allowed is spent. Work is counted, never timed, so that every
; machine plays the same card.

.include "flow.inc"
.include "ending.inc"
.include "tables.inc"

.export WHIST_WORK, MARIA_WORK, margins
.exportzp work_left

; The work allowed for a lead, which is chosen while the last trick lies in view. On NTSC, with
; the display on, it ends within a second of that pause. A reply has no pause, and gets half.
WHIST_WORK = 17400
MARIA_WORK = 17900

ANY_RATING = $FF

.segment "SPARE"

stake:          .res 1          ; all that is left to gain
gain:           .res 1          ; what best_move is believed to gain
best_move:      .res 1
settled_move:   .res 1          ; one that this pass has shown to gain no more
trial_move:     .res 1
my_moves:       .res 1          ; how many; they lie at the bottom of move_stack
my_move:        .res 1
pass:           .res 1
caller_stack:   .res 1

.rodata

margins:        .byte 8, 14, ANY_RATING

; order, classes and work_left, by game.
settings:       .word whist_order, whist_classes, WHIST_WORK
SETTINGS_SIZE = * - settings
                .word maria_order, maria_classes, MARIA_WORK

.code

; Choose the card that gains most against the best defence.
; In: what read_seat found   Out: A = card
.proc search_ending
        jsr set_up_ending
        jsr count_stake
        sta stake
        ldx #SETTINGS_SIZE - 1
        ldy #SETTINGS_SIZE - 1
        lda seat_game
        beq copy
        ldy #2 * SETTINGS_SIZE - 1
copy:   lda settings,y
        sta order,x
        dey
        dex
        bpl copy
        bit led
        bmi allowed
        lsr work_left + 1
        ror work_left
allowed:
        stx margin              ; ANY_RATING
        inx
        stx top
        stx effort
        stx pass
        tsx
        stx caller_stack

        jsr find_moves
        jsr stack_moves
        stx my_moves
        lda move_stack,x
        and #<~LAST_MOVE
        sta best_move
        dex
        beq play_best

        ; A first guess at the gain comes from playing the best-rated moves to the end.
        ldx #UNLIMITED
        stx needs + ME
        stx needs + THEM
        jmp try_move            ; which leaves by played_out
.endproc

; Go on from the first guess to the real search.
; In: needs, less the gains of one whole line of play   Out: as play_best
.proc played_out
        ldx caller_stack
        txs
        lda needs + ME
        eor #UNLIMITED
        sta gain
        jsr set_up_ending
widen:  ldx pass
        inc pass
        lda margins,x
        sta margin
        jsr run_pass
        lda narrowed
        bne widen
        fall_into play_best
.endproc

; Leave the search, from any depth.
; Out: A = card, to search_ending's caller
.proc play_best
        ldx caller_stack
        txs
        lda best_move
        jmp card_of_move
.endproc

; Lower the gain to what the best move makes at this margin,
; then see whether any move makes more.
; In, Out: best_move, gain   Out: narrowed
.proc run_pass
        jsr forget_positions
        sta narrowed
        lda best_move
        sta trial_move
        ldx #NO_MOVE
lower:  stx settled_move
        lda gain
        beq others
        jsr attempt
        beq others
        dec gain
        ldx best_move
        bpl lower

others: ldx my_moves
other:  stx my_move
        lda move_stack,x
        and #<~LAST_MOVE
        cmp settled_move
        beq next
        sta trial_move
        jsr raise
next:   ldx my_move
        dex
        bne other
        rts
.endproc

; If trial_move gains more than the best, make it the best and find how much.
; In, Out: best_move, gain
.proc raise
        lda gain
        cmp stake
        bcs done
        adc #1
        jsr attempt
        bne done
        inc gain
        lda trial_move
        sta best_move
        bpl raise
done:   rts
.endproc

; Does trial_move gain this much?
; In: A = from 1 to the stake   Out: zero flag set if it does
.proc attempt
        sta needs + ME
        lda stake
        sec
        sbc needs + ME
        tax
        inx
        stx needs + THEM
        lda my_moves
        sta top
        lda trial_move
        jsr try_move
        cmp #ME
        rts
.endproc
