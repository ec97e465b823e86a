; The type-in's loader: checks the DATA lines that hold machine code, the opponent's
; weights or GMK15, and decodes them into memory.
;
; It reads the lines where they lie in BASIC's program, a hundred times faster
; than READ could. BASIC pokes it in from decimal DATA, so each byte here costs
; the reader nearly four keys. tools/typein/encoding.py writes the lines, and
; explains their form.

.include "atari.inc"
.include "table/zeropage.inc"

.export load_lines, load_some_lines
.export load_destination := store + 1

; A tokenized line: its number, its length, the statement's length, DATA's token,
; and the text as typed.
NUMBER_OFFSET  = 0
LENGTH_OFFSET  = 2
TEXT_OFFSET    = 5
PAYLOAD_OFFSET = TEXT_OFFSET + 1                ; after the first check character
PAYLOAD_END    = PAYLOAD_OFFSET + PAYLOAD_CHARACTERS
LINE_LENGTH    = PAYLOAD_END + 2                ; the second check character, and EOL

GROUP_BYTES    = 3
SOUND_SUM      = $FF                            ; zero, modulo 255
SPACE_STAND_IN = '|'

; From BASIC the count starts at $FF, and a line is checked while its top bit is set.
.export MOST_CHECKED_LINES = 128

.assert LINE_LENGTH < $80, error, "the sum's loop counts down to a negative Y"

wanted     = usr_result
line       = scratch
low_bits   = scratch + 2
lines_left = scratch + 3

.segment "LOADER"

; Decodes consecutively numbered lines until one is missing or mistyped. The line
; after the last counts as missing, so the caller knows what answer to expect.
; BASIC: first_unsound_line = USR(load_lines, destination, first_line)
load_lines:
        pla
        pla
        sta store + 2
        pla
        sta store + 1
        pla
        sta wanted + 1
        pla
        sta wanted
        ldx #$FF

; The same for a few lines that have been checked before.
; In: X = how many; load_destination; usr_result = the first line
load_some_lines:
        stx lines_left
        ldx STMTAB + 1
        stx line + 1
        lda STMTAB

examine:
        sta line
        ldy #NUMBER_OFFSET + 1
        lda (line),y
        bmi done                ; the direct command, numbered 32768, ends a program
        cmp wanted + 1
        bne next_line
        dey
        lda (line),y
        cmp wanted
        bne next_line

        bit lines_left
        bpl sound
        ldy #LENGTH_OFFSET
        lda (line),y
        cmp #LINE_LENGTH
        bne done
        tay
        dey
        ; Double the sum and add a byte, modulo 255: each carry comes back in.
sum:    asl a
        adc (line),y
        adc #0
        dey
        bpl sum
        cmp #SOUND_SUM
        bne done

sound:  ldy #PAYLOAD_OFFSET
group:  ldx #GROUP_BYTES + 1
character:
        lda (line),y
        iny
        cmp #SPACE_STAND_IN
        bne :+
        lda #' '
:       cpx #GROUP_BYTES + 1
        bne make_byte
        sta low_bits
        beq counted             ; always
make_byte:
        lsr low_bits
        rol a
        lsr low_bits
        rol a
store:  sta a:0
        inc store + 1
        bne counted
        inc store + 2
counted:
        dex
        bne character
        cpy #PAYLOAD_END
        bne group

        dec lines_left
        beq done
        inc wanted
        bne next_line
        inc wanted + 1
next_line:
        ldy #LENGTH_OFFSET
        lda (line),y
        clc
        adc line
        bcc examine
        inc line + 1
        bcs examine             ; always

done:   rts
