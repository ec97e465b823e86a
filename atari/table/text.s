; Where PRINT goes.
;
;   PRINT #1   the headline, centred; it wipes the line below
;   PRINT #2   the line below, centred
;   PRINT #3   wherever POSITION says; the end of a line goes to the left margin of the next
;
; A centred line appears whole, when it ends.

.include "table/table.inc"

HEADLINE_CHANNEL = $10
PLACED_CHANNEL   = $30
SUCCESS_STATUS   = 1

line_codes = LINE_BUFFER

.bss

line_length: .res 1

.code

; The put-byte routine of the three channels. PRINT is still using scratch.
; In: A = ATASCII, X = channel * 16   Out: Y = SUCCESS_STATUS   Keeps: scratch
.proc text_put
        cpx #PLACED_CHANNEL
        beq placed
        cmp #EOL
        beq show_line
        jsr print_character
success:
        ldy #SUCCESS_STATUS
        rts

placed: cmp #EOL
        beq new_line
        jsr screen_code
        tax
        lda ROWCRS
        ldy #0
        jsr point_at_cell
        ldy COLCRS
        txa
        sta (cell_pointer),y
        inc COLCRS
        bne success
new_line:
        inc ROWCRS
        lda LMARGN
        sta COLCRS
        bpl success

show_line:
        lda #<(HEADLINE_ROW + 1)
        jsr clear_row
        cpx #HEADLINE_CHANNEL
        bne centre
        lda #<HEADLINE_ROW
        jsr clear_row
centre: lda line_length
        beq success
        tax
        clc
        adc #COLUMNS
        lsr
        tay
copy:   dey
        lda line_codes - 1,x
        sta (cell_pointer),y
        dex
        bne copy
        stx line_length
        beq success
.endproc

; Adds a character to the centred line under way, if there is room.
; In: A = ATASCII   Keeps: X, scratch
.proc print_character
        jsr screen_code
        ldy line_length
        cpy #COLUMNS
        bcs done
        sta line_codes,y
        inc line_length
done:   rts
.endproc

; The font holds ATASCII's first three quarters in another order.
; In: A = ATASCII   Out: A = screen code   Keeps: X, Y
.proc screen_code
        asl
        php                             ; the carry holds the inverse bit
        cmp #2 * $60
        bcs done
        sbc #2 * $20 - 1
        bcs done
        adc #2 * $60
done:   plp
        ror
        rts
.endproc
