; Rates a card while the stock lasts, with a network trained by self-play.
;
; Each unit sums the inputs by its own weights. A negative sum counts as zero. Of each
; bank of units, the first half count for the card, and the rest against.
;
; A row has a byte for each unit of one bank. Whist has a second bank, whose weights are those
; same bytes shifted left by four: so each of the two banks has four bits of its own.
;
; Weights are stored with WEIGHT_ZERO added, so that all sums are unsigned. One more unit
; adds up that offset alone, and so holds the level that stands for zero.

.include "inputs.inc"
.include "tables.inc"

SECOND_BANK = 0
FIRST_BANK  = BANK
ZERO_LEVEL  = 2 * BANK
UNITS       = ZERO_LEVEL + 1

inputs      = workspace
chances     = inputs + INPUTS
sums_low    = more_workspace
sums_high   = sums_low + UNITS
shared_sums = sums_high + UNITS ; the same pair, for the inputs common to every card
first_row   = shared_sums + 2 * UNITS

row = scratch

.code

; Sum what all cards share, and fetch the rows for the cards of this game and role.
; Out: shared_sums, first_row
.proc prepare_network
        jsr describe_trick
        lda seat_game
        bne described
        jsr read_play
        jsr balance_trick
described:
        lda seat_played
        lsr
        lda seat_game
        rol
        asl
        pha
        jsr fetch_rows
        lda #LARGE
        jsr sum_rows
        ldx #2 * UNITS - 1
keep:   lda sums_low,x
        sta shared_sums,x
        dex
        bpl keep
        pla
        ora #1
        jmp fetch_rows
.endproc

; Rate one card.
; In: candidate, after prepare_network   Out: rating
.proc rate_by_network
sign = scratch
        jsr describe_card
        lda seat_game
        bne described
        lda candidate
        ldx #CARD_BALANCE
        jsr balance
described:
        lda #MOST_INPUT
        jsr sum_rows
        ldx #UNITS - 1
share:  lda sums_low,x
        clc
        adc shared_sums,x
        sta sums_low,x
        lda sums_high,x
        adc shared_sums + UNITS,x
        sta sums_high,x
        dex
        bpl share
        inx
        stx rating
        stx rating + 1
        stx rating + 2
        lda seat_game
        beq unit
        ldx #FIRST_BANK

        ; The second bank was summed unshifted, which keeps its sums well within 16 bits.
scale:  ldy #4
shift:  asl rating
        rol rating + 1
        rol rating + 2
        asl sums_low + ZERO_LEVEL
        rol sums_high + ZERO_LEVEL
        dey
        bne shift

        ; Adding a unit's complement subtracts it, plus a constant that is the same for every card.
unit:   txa
        and #BANK / 2
        beq signed
        lda #$FF
signed: sta sign
        lda sums_low,x
        sec
        sbc sums_low + ZERO_LEVEL
        tay
        lda sums_high,x
        sbc sums_high + ZERO_LEVEL
        bpl positive
        lda #0
        tay
positive:
        pha
        tya
        eor sign
        clc
        adc rating
        sta rating
        pla
        eor sign
        adc rating + 1
        sta rating + 1
        bcc added
        inc rating + 2
added:  inx
        cpx #FIRST_BANK
        beq scale
        cpx #ZERO_LEVEL
        bne unit
done:   rts
.endproc

; Multiply a list of rows by their inputs, one bit of all the inputs at a time.
; In: first_row; A = the inputs' highest bit   Out: sums
.proc sum_rows
place = scratch + 2
        sta place
        lda #0
        ldx #2 * UNITS - 1
clear:  sta sums_low,x
        dex
        bpl clear

pass:   lda first_row + 1
        sta row + 1
        lda first_row
look:   sta row
        ldy #0
        lda (row),y
        tax
        inx
        beq passed              ; END_OF_ROWS
        lda inputs - 1,x
        and place
        beq next
        jsr add_row
next:   lda row
        clc
        adc #1 + BANK
        bcc look
        inc row + 1
        bcs look
passed: lsr place
        beq rate_by_network::done
        ldx #UNITS - 1
double: asl sums_low,x
        rol sums_high,x
        dex
        bpl double
        bmi pass
.endproc

; Add one row of weights to the sums. The second bank's and the level are a sixteenth of their size.
; In: row   Out: sums
.proc add_row
.export row_operand := weight + 1
        lda row
        sta row_operand
        lda row + 1
        sta row_operand + 1
        lda #WEIGHT_ZERO / 16
        clc
        adc sums_low + ZERO_LEVEL
        sta sums_low + ZERO_LEVEL
        bcc start
        inc sums_high + ZERO_LEVEL
        clc
start:  ldx #BANK
weight: ldy a:0,x
        tya
        adc sums_low + FIRST_BANK - 1,x
        sta sums_low + FIRST_BANK - 1,x
        bcc second
        inc sums_high + FIRST_BANK - 1,x
        clc
second: tya
        and #$0F
        adc sums_low + SECOND_BANK - 1,x
        sta sums_low + SECOND_BANK - 1,x
        bcc next
        inc sums_high + SECOND_BANK - 1,x
        clc
next:   dex
        bne weight
        rts
.endproc
