; Prints the texts of texts.txt, which the build has packed: a byte from $80 up
; stands for two others, each of which may stand for two more.

.include "cribbage/cribbage.inc"

.export print_text

FIRST_PAIR = $80

place   = scratch + 24          ; a word
channel = scratch + 26
ink     = scratch + 27

.rodata

; Made by tools/art/texts.py.
.include "texts.inc"

.code

; Prints a text as PRINT #channel would, with no end of line after it.
; BASIC: USR(print_text, channel, text)
.proc print_text
        jsr usr_arguments
        asl
        asl
        asl
        asl
        sta channel
        lda #<packed_texts
        sta place
        lda #>packed_texts
        sta place + 1
        ldy #0
        sty ink
        inx
pass:   dex
        beq print
skip:   jsr read
        bne skip
        beq pass

print:  jsr read
        beq done
        jsr unpack
        jmp print

        ; Out: A = the next byte; Z set if it ends a text   Keeps: X
read:   ldy #0
        lda (place),y
        inc place
        bne compare
        inc place + 1
compare:
        cmp #END_CODE
done:   rts
.endproc

; Prints all that a packed byte stands for.
; In: A = the byte, channel, ink
.proc unpack
        tax
        bpl single
        lda second_halves - FIRST_PAIR,x
        pha
        lda first_halves - FIRST_PAIR,x
        jsr unpack
        pla
        jmp unpack

single: cmp #LINE_CODE
        .assert INVERSE_CODE > LINE_CODE, error, "one comparison tells the three apart"
        bcc letter
        beq new_line
        lda ink
        eor #INVERSE
        sta ink
        rts
new_line:
        lda #EOL
letter: ora ink
        ldx channel
        jmp text_put
.endproc
