; The gentle opponent, "simple": a few rules of thumb and no memory.
; It is also the yardstick for the strong one, so its rules never change.

.include "knowledge.inc"

; A liking is a rank, or a rank upside down, plus these preferences.
LAST_RESORT = 1
PREFERRED   = $20
URGENT      = $40
AT_ONCE     = $FF

.code

; How much simple would like to play a legal card.
; In: candidate   Out: A = liking, at least 1
.proc rate_simply
liking = scratch + 1
        lda candidate
        tax
        and #RANK_MASK
        sta liking
        ldy led_card
        lda seat_game
        bne maria

        ; Whist: the lowest card, trumps last, unless the trick is wanted.
        jsr wants_trick
        bcc lowest
        tya
        beq spare_trumps        ; lead high
        txa
        jsr beats
lowest: lda liking
        eor #RANK_MASK
        bcc rated
        ora #URGENT
rated:  sta liking
spare_trumps:
        txa
        and #SUIT_MASK
        cmp trumps
        bne prefer
as_rated:
        lda liking
        rts

maria:  tya
        beq lead
        txa
        jsr beats
        bcs queen_last

        ; A loser: shed the queen, else the highest heart, else the highest card.
        lda #AT_ONCE
        cpx #BLACK_MARIA
        beq done
        lda liking
        ora #URGENT
        sta liking
        cpx #HEARTS
        bcc done
prefer: lda liking
        ora #PREFERRED
done:   rts

lead:   lda liking
        eor #RANK_MASK
        sta liking
queen_last:
        inc liking
        cpx #BLACK_MARIA
        bne as_rated
        lda #LAST_RESORT
        rts
.endproc

; Whist: a trick is wanted once the stock is gone, or for a good prize.
; Out: carry set if it is   Keeps: X, Y
wants_trick:
        lda up_card
        beq good

; In: A = card   Out: carry set for a trump, or a jack or better   Keeps: X, Y
is_good_prize:
        eor trumps
        cmp #SUIT_STEP
        bcc good
        and #RANK_MASK
        cmp #JACK
        rts
good:   sec
        rts
