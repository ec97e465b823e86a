; Prints numbers, the names of cards, and the texts of texts.txt. The build has packed
; those: a byte from $80 up stands for two others, each of which may stand for two more.

.include "cribbage/cribbage.inc"

.export print_text, name_card

FIRST_PAIR     = $80
PLACED_CHANNEL = $30            ; as text_put knows them
DETAIL_CHANNEL = $20
LOWER_CASE     = 'a' - 'A'

place   = scratch + 24          ; a word
channel = scratch + 26
ink     = scratch + 27

.rodata

; Made by tools/art/texts.py.
.include "texts.inc"

rank_letters: .byte " A234567890JQK"
suit_symbols: .byte $10, $60, $7B, $00  ; ATASCII has all four

.code

; Prints a text as PRINT #3 would, with no end of line after it.
; BASIC: USR(print_text, text, row, column)
.proc print_text
        jsr usr_arguments
        jsr print_at
        fall_into say_text
.endproc

; The say routines print where print_at or print_centred last chose.
; They keep scratch up to +23.

; In: A = a text
.proc say_text
        tax
        lda #<packed_texts
        sta place
        lda #>packed_texts
        sta place + 1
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

; In: X = row, Y = column   Keeps: A
.proc print_at
        stx ROWCRS
        sty COLCRS
        ldx #PLACED_CHANNEL
        bne open_channel                ; always
.endproc

; What follows joins the centred line under way, which BASIC's next PRINT ends.
; Keeps: A, Y
.proc print_centred
        ldx #DETAIL_CHANNEL
        fall_into open_channel
.endproc

.proc open_channel
        stx channel
        ldx #0
        stx ink
        rts
.endproc

; Adds a card's name and a space to the centred line under way.
; BASIC: USR(name_card, card)
.proc name_card
        jsr usr_arguments
        fall_into say_card
.endproc

; In: A = a card, which may be MARKED
.proc say_card
        jsr print_centred
        and #CARD_MASK
        pha
        and #RANK_MASK
        tax
        cpx #COURT_VALUE
        bne rank
        lda #'1'
        jsr print_character
rank:   lda rank_letters,x
        jsr print_character
        pla
        jsr suit_index
        lda suit_symbols,y
        jsr print_character
        lda #' '
        bne say_character               ; always
.endproc

; In: A = 0..255
.proc say_number
        ldx #$FF
        sec
tens:   inx
        sbc #10
        bcs tens
        adc #'0' + 10
        pha
        txa
        beq units
        jsr say_number
units:  pla
        bne say_character               ; always
.endproc

; Prints all that a packed byte stands for.
; In: A = the byte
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
        bcc say_character
        beq new_line
        lda ink
        eor #INVERSE
        sta ink
        rts
new_line:
        lda #EOL
        fall_into say_character
.endproc

; A centred line opens with a capital.
; In: A = ATASCII
.proc say_character
        ldx channel
        cpx #PLACED_CHANNEL
        beq put
        ldy line_length
        bne put
        and #<~LOWER_CASE
put:    ora ink
        jmp text_put
.endproc
