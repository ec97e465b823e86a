; Walks the tree of play to answer one question: which player gains what he needs?
; The two needs add up to one more than is left to gain, so exactly one does.

.include "flow.inc"
.include "ending.inc"

.code

; Search from the start of a trick.
; In: the position, with mover to lead   Out: A = the player who succeeds   Keeps: the position
.proc search_trick
        bit needs + ME
        bmi play_out
        lda seat_game
        beq whist

        ; A leader with no exit takes every trick.
        jsr recall_position
        bcs done
        jsr find_moves
        ldx exits
        bne try_moves
        lda mover
        eor #PLAYER_BITS
done:   rts

        ; The longer trumps win at least the difference, and a leader can cash his winners.
whist:  ldx key_bits
        lda holdings + ME,x
        sec
        sbc holdings + THEM,x
        ldx #ME
        bcs surplus
        eor #$FF
        adc #1
        inx
surplus:
        cmp needs,x
        txa
        bcs done
        jsr recall_position
        bcs done
        ldx mover
        lda #1
        sbc needs,x             ; with the carry clear
        jsr find_until_sure
        bmi try_moves
        lda mover
        rts

play_out:
        lda removed
        clc
        adc seat_played
        cmp #PACK_SIZE
        bcc search_moves
        jmp played_out
.endproc

; Play a lead or a reply, and search on.
; In: A = a move of the mover's   Out: A = the player who succeeds   Keeps: the position
.proc try_move
        bit led
        bpl try_reply
        sta led
        lda mover
        eor #PLAYER_BITS
        sta mover
        fall_into search_moves
.endproc

; Find the mover's moves, and try them.
; Out: as try_moves
.proc search_moves
        jsr find_moves
        fall_into try_moves
.endproc

; Try the moves found until a move succeeds. This ends search_trick for
; leads, and try_move for replies, so that a trick takes only 11 bytes of the CPU's stack.
; Out: A = the player who succeeds
.proc try_moves
        jsr stack_moves
        txa
next:   pha
        tax
        lda move_stack,x
        and #<~LAST_MOVE
        jsr try_move
        tay
        pla
        cpy mover
        beq done
        tax
        lda move_stack,x
        bmi done
        dex
        stx top
        txa
        bne next

done:   lda led
        bpl take_back_lead
        tya
        jmp remember_position
take_back_lead:
        and #PLAYER_BITS
        sta mover
        lda #NO_MOVE
        sta led
        tya
        rts
.endproc

; Complete the trick, and search on.
; In: A = the reply   Out: A = the player who succeeds   Keeps: the position
.proc try_reply
higher = locals + 2             ; the trick's two moves
lower  = locals + 3
worth  = locals + 4
winner = locals + 5
        tax
        ldy led
        cpx led
        bcc ordered
        tay
        ldx led
ordered:
        stx lower
        sty higher

        sta winner              ; the reply, until we know better
        eor led
        and #SUIT_BITS
        bne off_suit
        tya
        bpl won
off_suit:
        lda seat_game
        bne lead_wins
        lda winner
        and #SUIT_BITS
        cmp key_bits
        bne lead_wins
        lda winner
        bpl won
lead_wins:
        lda led
won:    and #PLAYER_BITS
        sta winner

        ; Charge the work done since the last trick.
        lda work_left
        sec
        sbc effort
        sta work_left
        bcs charged
        dec work_left + 1
        bpl charged
        jmp play_best
charged:
        lda #REPLY_EFFORT
        sta effort

        lda queen
        pha
        lda #1
        sta worth
        lda seat_game
        beq score
        dec worth
        tya
        jsr take_points
        lda lower
        jsr take_points

score:  lda winner
        eor seat_game           ; in Black Maria, the loser of a trick gains
        tax
        lda worth
        cmp needs,x
        bcc play_on
        pla
        sta queen
        txa
        rts

play_on:
        lda #REPLY_EFFORT + TRICK_EFFORT
        sta effort
        lda needs,x
        pha
        sec
        sbc worth
        sta needs,x
        lda led                 ; its spare bit remembers who gained
        asl
        cpx #THEM
        ror
        pha
        lda higher
        jsr remove_card         ; the higher first, so that the lower keeps its height
        lda lower
        jsr remove_card
        lda winner
        sta mover
        lda #NO_MOVE
        sta led

        jsr search_trick

        sta winner
        jsr restore_card
        jsr restore_card
        pla
        ldx #ME
        asl
        bcc gainer_known
        inx
gainer_known:
        lsr
        sta led
        and #PLAYER_BITS
        eor #PLAYER_BITS
        sta mover
        pla
        sta needs,x
        pla
        sta queen
        lda winner
        rts

; Add a move's penalty to worth, and follow the queen as the card leaves.
take_points:
        tax
        and #SUIT_BITS
        cmp #SPADES / SUIT_SHRINK
        bcc taken
        beq spade
        inc worth
taken:  rts
spade:  lda queen
        bmi taken
        cpx queen
        beq her
        bcs taken
        sbc #HEIGHT_STEP - 1    ; with the carry clear
        sta queen
        rts
her:    lda #NO_MOVE
        sta queen
        lda worth
        adc #QUEEN_POINTS - 1   ; with the carry set
        sta worth
        rts
.endproc
