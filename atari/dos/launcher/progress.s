; The part of the loading screen that must outlast the setup.
;
; None of it runs during a transfer, since a fast drive leaves no time for an interrupt. Our DOS
; calls us between sectors, and the OS holds its second timer while SIO is busy. Both stop by
; themselves when a program puts up a display of its own.

.include "launcher.inc"

TEXT_BRIGHT  = $0E

.segment "KEEPER"

screen_page:  .byte 0           ; the start of the 1K that holds the picture
felt:         .byte 0           ; its colour on this TV
progress:     .byte 0           ; towards the next peg, in 256ths
pegs_shown:   .byte 0

; Out: Z and C set if it is   Keeps: X, Y
.proc is_picture_up
        lda screen_page
        ora #SCREEN_PAGES-1     ; our display list is in the last page, and the OS's in the first
        cmp SDLSTH
        rts
.endproc

; Counts a sector that DOS has read.
; Keeps: X
.proc on_sector
        jsr is_picture_up
        bne done
        lda progress
        adc #PROGRESS_PER_SECTOR - 1
        sta progress
        bcc done
        ldy pegs_shown
        cpy #PEGS
        bcs done
        inc pegs_shown
        lda #PEG_GLYPH
        sta track,y
done:   rts
.endproc

; The second timer's routine, which runs in each frame until the picture has gone.
.proc on_frame
        jsr is_picture_up
        bne restore_font
        inc CDTMV2
        lda #0                  ; CONTROL-1 would stop BASIC at a READY that nobody can see
        sta SSFLAG
        rts
.endproc

; Goes back to the text screen, if the picture is still up.
.proc hide_picture
        jsr is_picture_up
        bne leave_font
        ldy MEMTOP              ; which the OS keeps just below its display list
        iny
        sty SDLSTL
        ldx screen_page
        stx SDLSTH

        inx
        stx pointer+1
        lda #0
        sta pointer
        ldy #<PICTURE_OFFSET
        ldx #SCREEN_PAGES - >PICTURE_OFFSET
wipe:   sta (pointer),y
        iny
        bne wipe
        inc pointer+1
        dex
        bne wipe
        jsr text_colours
        fall_into restore_font
.endproc

; Brings back the ROM's font, unless the program has chosen another.
.proc restore_font
        lda CHBAS
        eor screen_page
        cmp #FONT_PAGE
        bne leave_font
        lda #>ROM_FONT
        sta CHBAS
.endproc
leave_font:
        rts

; Makes the text screen cream on felt.
.proc text_colours
        lda felt
        sta COLOR2
        sta COLOR4
        lda #TEXT_BRIGHT
        sta COLOR1
        rts
.endproc
