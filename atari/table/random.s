; Chance: three streams from one seed, and the shuffle.
;
; Each stream is a 40-bit linear feedback shift register. Its polynomial is
; primitive, so it passes through every state but zero, and dense, so that
; seeds that differ in one bit soon differ everywhere. The seed fills four of
; its bytes. The fifth starts with a mark of the stream, which is never zero.

.include "table/table.inc"

STREAMS     = 3
WARM_UP     = 16                ; bytes thrown away after seeding
POLYNOMIAL  = $A46D6753         ; with POLYNOMIAL_TOP above it, and x^40
POLYNOMIAL_TOP = $19

.export generators, GENERATOR_SIZE

.segment "DEAL"

generators: .res STREAMS * GENERATOR_SIZE
pack:       .res PACK_SIZE      ; the top card first

.code

; Starts the streams, the first time that it is called. Without a given seed,
; POKEY's noise and the time that the player took make one.
; BASIC: USR(sow_seed)
.proc sow_seed
        pla
        lda seed_status
        cmp #SEED_GIVEN
        beq sow
        bcs done
        ldx #SEED_SIZE - 1
invent: lda RANDOM
        eor RTCLOK - 1,x
        sta seed,x
        dex
        bpl invent

sow:    ldx #0
stream: ldy #0
copy:   lda seed,y
        sta generators,x
        inx
        iny
        cpy #SEED_SIZE
        bne copy
        txa
        sta generators,x
        pha
        sbc #SEED_SIZE                  ; the carry is set
        tax
        ldy #WARM_UP
warm:   jsr random_byte
        dey
        bne warm
        pla
        tax
        inx
        cpx #STREAMS * GENERATOR_SIZE
        bne stream
        lda #SEED_SOWN
        sta seed_status
done:   rts
.endproc

; In: X = DEAL_GENERATOR, OPPONENT_GENERATOR or HINT_GENERATOR
; Out: A   Keeps: X, Y, scratch
.proc random_byte
        tya
        pha
        ldy #8
step:   asl generators,x
        .repeat ::GENERATOR_SIZE - 1, i
        rol generators + i + 1,x
        .endrepeat
        bcc stepped
        .repeat ::GENERATOR_SIZE - 1, i
        lda generators + i,x
        eor #<(POLYNOMIAL >> (8 * i))
        sta generators + i,x
        .endrepeat
        lda generators + GENERATOR_SIZE - 1,x
        eor #POLYNOMIAL_TOP
        sta generators + GENERATOR_SIZE - 1,x
stepped:
        dey
        bne step
        pla
        tay
        lda generators + GENERATOR_SIZE - 1,x
        rts
.endproc

; BASIC: USR(shuffle)
.proc shuffle
        pla
        lda #SHUFFLE_SOUND
        jsr start_sound
        fall_into shuffle_pack
.endproc

; Fills `pack` in a random order. Each card in turn trades places with one of
; those before it, or with itself (the "inside-out" Fisher-Yates shuffle). A
; draw that is out of range is thrown away, so no place is favoured.
.proc shuffle_pack
        card = scratch
        mask = scratch + 1
        place = scratch + 2

        lda #<LOWEST_RANK
        sta card
        ldy #0
        sty mask
next:   sty place
        cpy mask                        ; widen the mask to cover the new place
        beq draw
        bcc draw
        rol mask
draw:   ldx #DEAL_GENERATOR
        jsr random_byte
        and mask
        tax
        cpx place
        beq trade
        bcs draw
trade:  lda pack,x
        sta pack,y
        lda card
        sta pack,x

        clc                             ; every suit of a rank, then the next rank
        adc #SUIT_STEP
        cmp #4 * SUIT_STEP
        bcc store
        sbc #4 * SUIT_STEP - 1
store:  sta card
        iny
        cpy #PACK_SIZE
        bne next
        rts
.endproc
