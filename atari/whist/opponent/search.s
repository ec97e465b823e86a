; Plays the ending, when the stock is gone and both hands are known.
;
; A player gains tricks won in Whist, and points given to the other in Black Maria.
; The search asks tree.s only yes-or-no questions: does this move gain this much?
;
; The first pass tries only the moves that the trained order rates near the best.
; Later passes widen that margin, until one leaves nothing out and so is exact, or
; until the work allowed is spent. The card to be played has a wider margin than
; those that follow it. Work is counted, never timed, so that every machine plays
; the same card.

.include "flow.inc"
.include "ending.inc"
.include "tables.inc"

.export WHIST_WORK, MARIA_WORK, MY_HEAD_START, margins, start_afresh
.exportzp work_left

; The work allowed for a lead, which is chosen while the last trick lies in view. On NTSC, with
; the display on, it ends within a second of that pause. A reply has no pause, and gets half.
; Whist has less, as its network has had more of the game's time.
WHIST_WORK = 10500
MARIA_WORK = 18600

ANY_RATING = $FF

.segment "SPARE"

gain:           .res 1          ; what best_move is believed to gain
best_move:      .res 1
settled_move:   .res 1          ; one that this pass has shown to gain no more
trial_move:     .res 1
my_moves:       .res 1          ; how many are still to try, at the bottom of move_stack
pass:           .res 1
caller_stack:   .res 1

.rodata

; By pass. My own moves have the margin of a later one.
MY_HEAD_START = 2
margins:        .byte 7, 13, 19, 26
                .res 1 + MY_HEAD_START, ANY_RATING

; order, classes and work_left, by game.
SETTINGS_SIZE = 6
settings:       .word whist_order, whist_classes, WHIST_WORK
                .word maria_order, maria_classes, MARIA_WORK

.code

; Choose the card that gains most against the best defence.
; In: what read_seat found   Out: A = card
.proc search_ending
        jsr set_up_ending
        ldy seat_game
        beq settle
        ldy #SETTINGS_SIZE
settle: ldx #<-SETTINGS_SIZE
copy:   lda settings,y
        sta z:order + SETTINGS_SIZE,x   ; which wraps round within page zero
        iny
        inx
        bne copy
        bit led
        bmi allowed
        lsr work_left + 1
        ror work_left
allowed:
        stx effort
        stx pass
        dex
        stx needs + ME          ; UNLIMITED
        stx needs + THEM
        txa                     ; ANY_RATING
        tsx
        stx caller_stack

        jsr start_afresh
        lda move_stack,x
        and #<~LAST_MOVE
        sta best_move
        dex
        beq play_best

        ; A first guess at the gain comes from playing the best-rated moves to the end.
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
        fall_into start_pass
.endproc

; The routines from here to play_best hand on to each other.
; In, Out: best_move, gain

; Widen the margins.
.proc start_pass
        ldx pass
        inc pass
        lda margins,x
        pha
        lda margins + MY_HEAD_START,x
        jsr start_afresh
        pla
        sta margin
        fall_into lower_gain
.endproc

; Lower the gain to what the best move makes at this margin.
.proc lower_gain
        lda best_move
        sta trial_move
        ldx #NO_MOVE
lower:  stx settled_move
        lda gain
        beq raise_gain
        jsr attempt
        beq raise_gain
        dec gain
        ldx best_move
        bpl lower               ; always
.endproc

; Whenever a move gains more than the best, make it the best and find how much.
.proc raise_gain
        ldx my_moves
        lda move_stack,x
        and #<~LAST_MOVE
        cmp settled_move
        beq next
        sta trial_move
raise:  jsr count_stake
        cmp gain
        beq next
        lda gain
        adc #0                  ; with the carry set
        jsr attempt
        bne next
        inc gain
        lda trial_move
        sta best_move
        bpl raise               ; always
next:   dec my_moves
        bne raise_gain
        lda narrowed
        bne start_pass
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

; Forget what has been searched, and list my moves.
; In: A = their margin   Out: X = my_moves; narrowed
.proc start_afresh
        sta margin
        jsr forget_positions
        sta narrowed
        sta top
        jsr find_moves
        jsr stack_moves
        stx my_moves
        rts
.endproc

; Does trial_move gain this much?
; In: A = from 1 to all that is left to gain   Out: zero flag set if it does
.proc attempt
        sta needs + ME
        jsr count_stake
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
