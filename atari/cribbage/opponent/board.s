; Reads the scores, and picks the race that is worth running.
;
; When one side is far behind, the game is as good as decided, and what is left
; in doubt is whether it will pass a skunk line first. That race is just like the
; game, but with the loser's finish at the line, so the same tables serve.

.include "opponent.inc"

GAME_POINTS  = 121
ENDGAME_NEED = 52               ; the endgame starts when neither side needs more

; What a side still needs when it has just passed each line.
LURCH_NEED = 60
SKUNK_NEED = 30                 ; only by club rules

CLOSE_RACE = 12                 ; a loser who leads the race to a line by so much will pass it

.code

; Decide whether to play for points, for the game or for a skunk.
; In: A = strength   Out: need, in_endgame
.proc read_board
        cmp #STRONGEST
        ror in_endgame
        ldx #HIM
next_side:
        lda #GAME_POINTS
        sec
        sbc seat_score,x
        sta need,x
        lda #0
        sta expected_hand,x
        sta expected_crib,x
        dex
        bpl next_side
        bit in_endgame
        bpl done

        lda #LURCH_NEED
        jsr race_to_line
        bcs chosen
        lda seat_rules
        beq chosen
        lda #SKUNK_NEED
        jsr race_to_line
chosen: lda #ENDGAME_NEED
        cmp need + ME
        bcc far
        cmp need + HIM
far:    ror in_endgame
done:   rts
.endproc

; In: A = LURCH_NEED or SKUNK_NEED, need   Out: carry set if the loser's need now ends at that line
.proc race_to_line
line = scratch
        sta line
        ldx #ME
        ldy need + HIM          ; Y = the leader's need, X = the loser
        cpy need + ME
        bcc found
        ldy need + ME
        inx
found:  lda need,x
        clc
        sbc line                ; one less than he needs to pass it
        bcc done
        sty line
        tay
        adc #CLOSE_RACE - 1     ; and the carry
        cmp line
        bcc done
        iny
        sty need,x
done:   rts
.endproc
