; The opponent's arithmetic. Every average, product and interpolation is a mix
; of two numbers, in a proportion given in 256ths.

.include "opponent.inc"

.code

; Move value towards other_value by share / 256 of the way.
;
; Each bit of the share, lowest first, picks one of the two to average with
; the result so far. That needs no sign and no product wider than the values.
; In: value, other_value, share   Out: value; A = its high byte   Keeps: X, share
.proc mix_values
low  = scratch + 3
bits = scratch + 4
        lda share
        sec                     ; a marker, which follows the share's eight bits out
        ror a
        sta bits
        lda value
        sta low
        ldy value + 1
next_bit:
        lda low
        bcs pick_other
        adc value
        sta low
        tya
        adc value + 1
        jmp halve
pick_other:
        clc
        adc other_value
        sta low
        tya
        adc other_value + 1
halve:  ror a
        tay
        ror low
        lsr bits
        bne next_bit
        lda low
        sta value
        sty value + 1
        tya
        rts
.endproc

; The same for two bytes, rounded. It is twice as fast.
; In: A = from, Y = to, share   Out: A   Keeps: X, share, value
.proc mix_bytes
from = scratch + 0
to   = scratch + 1
bits = scratch + 3              ; the share leaves as the result's fraction enters
        sta from
        sty to
        ldy share
        beq done
        sty bits
        lsr bits
        ldy #8
next_bit:
        bcs pick_to
        adc from
        ror a                   ; both ways halve for themselves, to save a jump
        ror bits
        dey
        bne next_bit
        beq round               ; always
pick_to:
        clc
        adc to
        ror a
        ror bits
        dey
        bne next_bit
round:  asl bits
        adc #0
done:   rts
.endproc

; Add to a sum, and find how much of the new sum was there before.
; In: A, Y = low and high of the addend, above 0; other_value = the sum
; Out: share; A, Y = the new sum   Keeps: X, value
.proc share_of
part  = other_value
whole = scratch + 3
        clc
        adc part
        sta whole
        tya
        adc part + 1
        sta whole + 1
        lda #1                  ; a marker, which leads the eight bits out
        sta share
next_bit:
        asl part
        rol part + 1
        lda part
        sec
        sbc whole
        tay
        lda part + 1
        sbc whole + 1
        bcc record
        sty part
        sta part + 1
record: rol share
        bcc next_bit
        lda whole
        ldy whole + 1
        rts
.endproc
