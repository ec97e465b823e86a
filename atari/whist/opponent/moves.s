; Lists the moves of a position in the ending, best first.

.include "flow.inc"
.include "moves.inc"

NEVER_SURE = $80

.segment "BUFFERS"

move_stack:     .res 1 + HAND_SIZE * (HAND_SIZE + 1)

.segment "SPARE"

found_moves:    .res HAND_SIZE
found_ratings:  .res HAND_SIZE
sure_tricks:    .res 1
exits:          .res 1
narrowed:       .res 1

.code

; Find and rate the mover's legal moves.
; In: the position
; Out: found, found_moves, found_ratings; exits, not zero if a leader can lose a trick
.proc find_moves
        lda #NEVER_SURE
        fall_into find_until_sure
.endproc

; The same, but stop on seeing that a leader can cash enough tricks.
; In: A = minus that number   Out: negative flag clear if he can
.proc find_until_sure
        sta sure_tricks
        ldx #NO_MOVE
        stx to_beat
        inx
        stx found
        lda led
        bmi leading
        and #HOLDING_BITS
        eor #PLAYER_BITS
        tax
        ldy holdings,x
        beq any_suit
        lda led
        lsr
        lsr
        lsr
        sta to_beat
        jmp list_suit

leading:
        stx exits
any_suit:
        lda mover
        ora #SUIT_BITS
        tax
suit:   ldy holdings,x
        beq lower
        jsr list_suit
        bit sure_tricks
        bpl done
        ldx holding
lower:  dex
        dex
        bpl suit
done:   rts
.endproc

; Push the moves found on move_stack, the best on top, less those outside the margin.
; In: what find_moves left, top, margin   Out: X = top; narrowed
.proc stack_moves
floor = locals
best  = locals + 1
        ldx found
        dex
        bne several
        lda found_moves
        ora #LAST_MOVE
        ldx top
        inx
        sta move_stack,x
        stx top
        rts

        ; Take out the best, again and again. The CPU's stack reverses them.
several:
        txa
        asl
        adc effort
        sta effort
        ldy #0
again:  ldx found
        dex
highest:
        lda found_ratings,x
        stx best
compare:
        dex
        bmi chosen
        cmp found_ratings,x
        bcs compare
        bcc highest
chosen: cpy #0
        bne judge
        sbc margin              ; with the carry set by cpy
        bcs set_floor
        tya
set_floor:
        sta floor
judge:  cmp floor
        bcc too_low
        ldx best
        lda found_moves,x
        pha
        lda #0
        sta found_ratings,x
        inc effort
        iny
        cpy found
        bne again
        beq stack
too_low:
        sta narrowed

stack:  ldx top
        pla
        ora #LAST_MOVE
        bne push
more:   pla
push:   inx
        sta move_stack,x
        dey
        bne more
        stx top
        rts
.endproc
