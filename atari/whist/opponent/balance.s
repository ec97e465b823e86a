; Whist's further inputs, which set the cards held against those that the other player
; is likely to hold. coach/tricks/balance.c does the same.

.include "flow.inc"
.include "inputs.inc"

CARD   = 4                      ; what one card counts
PARRY  = 6                      ; what a card of mine takes from a threat
ABOVE  = 1                      ; the second of a pair

.define sum(field) scratch + Balance::field
.assert .sizeof(Balance) <= SCRATCH_SIZE, error, "a balance is worked out in scratch"

; These two borrow the places of sums that are made last.
card = sum all_likely
step = sum all_roughly

.code

; The inputs that are the same for every card.
; In: after read_play
.proc balance_trick
        lda #LARGE
        sta inputs + ALWAYS_LARGE
        lda #SUIT_MASK                  ; trumps come last, so theirs is the balance that stays
suit:   pha
        eor trumps
        ora #1                          ; below every card
        ldx #TRUMP_BALANCE
        jsr balance
        ldx #HAND_TOTALS
total:  lda inputs + TRUMP_BALANCE + Balance::beyond + ABOVE - HAND_TOTALS,x
        lsr
        clc
        adc inputs,x
        jsr put_limited
        cpx #TRUMP_BALANCE
        bne total
        pla
        sbc #SUIT_STEP
        bcs suit

        ldx #PRIZE_RANK
        lda up_card
        jsr put_rank
        lda up_card
        fall_into balance
.endproc

; Store a Balance as the next inputs.
; In: A = card, X = the first input's number   Out: X = the next number
.proc balance
        sta card
        txa
        pha
        lda #0
        ldx #Balance::surplus - 1
clear:  sta scratch,x
        dex
        bpl clear
        stx step
        inx
        jsr weigh_side
        inx
        stx step
        jsr weigh_side
        ldx #Balance::surplus - Balance::equals - 1
scale:  asl sum equals,x
        asl sum equals,x
        dex
        bpl scale

        lda sum others
        adc sum others + ABOVE
        lsr
        sta sum all_others
        lda sum held
        adc #CARD
        tay
        sec
        sbc sum others + ABOVE
        sta sum guards
        tya
        sec
        sbc sum roughly + ABOVE
        sta sum likely_guards
        lda sum likely
        clc
        adc sum likely + ABOVE
        sta sum all_likely
        lsr
        sta sum surplus
        lsr
        sta sum all_roughly
        lda sum held
        clc
        adc sum held + ABOVE
        lsr
        sta sum all_held
        asl
        sec
        sbc sum surplus
        sta sum surplus
        ldx #Balance::likely_guards - Balance::surplus
negate: lda #0
        sec
        sbc sum surplus,x
        sta sum surplus + 1,x
        dex
        dex
        bpl negate

        pla
        tax
        ldy #0
copy:   lda scratch,y
        jsr put_limited
        iny
        cpy #.sizeof(Balance)
        bne copy
        rts
.endproc

; Go outwards from the card.
; In: card, step; X = the side   Keeps: X
.proc weigh_side
        ldy card
next:   tya
        clc
        adc step
        tay
        and #RANK_MASK
        beq done
        lda card_state,y
        bmi next
        bne out
        inc sum held,x
        inc sum beyond,x
        lda sum others,x
        bne parry
        inc sum equals,x
parry:  lda sum threat,x
        sec
        sbc #PARRY
        bcs threat
        lda #0
threat: sta sum threat,x
        bpl next                        ; always

out:    inc sum others,x
        lda #0
        sta sum beyond,x
        lda chances,y
        sta sum last,x
        cmp sum surest,x
        bcc add
        sta sum surest,x
        clc
add:    adc sum likely,x
        sta sum likely,x
        lda sum last,x
        lsr
        clc
        adc sum threat,x
        bpl threat                      ; always

done:   lsr sum likely,x
        lda sum likely,x
        lsr
        sta sum roughly,x
        rts
.endproc

; Store the next input, held between 0 and MOST_INPUT.
; In: A = a signed number, with N to match; X = the input's number   Out: X = the next   Keeps: Y
.proc put_limited
        bpl positive
        lda #0
positive:
        cmp #MOST_INPUT
        bcc store
        lda #MOST_INPUT
store:  jmp put
.endproc
