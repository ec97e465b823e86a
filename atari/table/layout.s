; Turns a layout into a display list, and finds cells on the screen.

.include "table/table.inc"

NMI_VBI_DLI  = $C0
PAL_TENTH    = 5
BRIGHTNESS   = $0F

.rodata

; PAL's nearest hue to each of NTSC's.
pal_hues: .byte $00, $D0, $E0, $10, $30, $40, $50, $60, $70, $70, $80, $A0, $B0, $C0, $D0, $E0

.bss

row_styles:   .res MAX_ROWS
band_colours: .res MAX_BANDS * Style::mode      ; each band's style, less its mode

.code

; Shows a layout with no cards or text on it.
; BASIC: USR(show_screen, layout)
.proc show_screen
        jsr empty_slots
        ldx #MAX_ROWS - 1
wipe:   txa
        jsr clear_row
        dex
        bpl wipe
        fall_into show_layout
.endproc

; Shows a layout. A row is cleared if its style changes, and else keeps what it holds.
; BASIC: USR(show_layout, layout)
.proc show_layout
        list = scratch                  ; 2
        band_style = scratch + 2
        rows_left = scratch + 3
        row = scratch + 4
        list_end = scratch + 5
        colours_end = scratch + 6
        read_offset = scratch + 7
        last_line = scratch + 8

        jsr usr_arguments
        jsr next_frame                  ; the list changes while the beam is above it
        lda #<DISPLAY_LIST_OFFSET
        sta list
        lda video_page
        ora #>DISPLAY_LIST_OFFSET
        sta list + 1
        ldy #0
        sty row
        sty list_end
        sty colours_end
        sty read_offset
        sty last_line
        lda #DL_BLK8
        jsr emit

next_band:
        jsr read
        beq finish
        sta rows_left
        ldy last_line                   ; the line above a band raises its interrupt
        lda (list),y
        ora #DL_DLI
        sta (list),y
        jsr read
        bmi styled
        jsr emit
styled: jsr read
        sta band_style
        jsr add_colours

        lda row                         ; a band's first row says where it is
        ldy #0
        jsr point_at_cell
        lda #DL_LMS
        jsr emit_row
        lda cell_pointer
        jsr emit
        lda cell_pointer + 1
        jsr emit
line:   ldx row
        lda band_style
        cmp row_styles,x
        beq kept
        sta row_styles,x
        txa
        jsr clear_row
kept:   inc row
        dec rows_left
        beq next_band
        lda #0
        jsr emit_row
        jmp line

finish: lda #DL_JVB
        jsr emit
        lda list
        sta SDLSTL
        jsr emit
        lda list + 1
        sta SDLSTH
        jsr emit
        lda band_colours + Style::background
        sta COLOR4
        lda #DISPLAY_ON
        sta SDMCTL
        lda #NMI_VBI_DLI
        sta NMIEN
        rts

read:   ldy read_offset
        inc read_offset
        lda (usr_result),y
        rts

emit_row:
        ldx band_style
        ora styles + Style::mode,x
        ldy list_end
        sty last_line
emit:   ldy list_end
        inc list_end
        sta (list),y
        rts

        ; Appends the style at offset A to band_colours.
add_colours:
        tax
        ldy colours_end
        lda styles + Style::font,x
        sta band_colours,y
colour: inx
        iny
        txa
        sec
        sbc band_style
        cmp #Style::mode
        beq added
        lda styles,x
        jsr tv_colour
        sta band_colours,y
        jmp colour
added:  sty colours_end
        rts
.endproc

; The nearest that this machine has to an NTSC colour.
; In: A = colour   Out: A   Keeps: X, Y
.proc tv_colour
        colour = scratch + 9
        saved_x = scratch + 10

        stx saved_x
        ldx frames_a_tenth
        cpx #PAL_TENTH
        bne done
        sta colour
        lsr
        lsr
        lsr
        lsr
        tax
        lda colour
        and #BRIGHTNESS
        ora pal_hues,x
done:   ldx saved_x
        rts
.endproc

; In: A = row   Out: cell_pointer at its start   Keeps: X
.proc clear_row
        ldy #0
        jsr point_at_cell
        tya
        ldy #COLUMNS - 1
clear:  sta (cell_pointer),y
        dey
        bpl clear
        rts
.endproc

; In: A = row, Y = column   Out: cell_pointer   Keeps: X, Y
.proc point_at_cell
        sta cell_pointer                ; row * 5 fits a byte; then three doublings
        asl
        asl
        adc cell_pointer
        sta cell_pointer
        lda #0
        asl cell_pointer
        rol
        asl cell_pointer
        rol
        asl cell_pointer
        rol
        ora video_page
        sta cell_pointer + 1
        tya
        adc cell_pointer
        sta cell_pointer
        bcc done
        inc cell_pointer + 1
done:   rts
.endproc
