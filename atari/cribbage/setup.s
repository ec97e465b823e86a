; Finds room for the cards' font and the video block. DOS runs this once, as it loads.
;
; Both fit the gap between our own DOS and the engine, and BASIC's program then takes
; the place of this file. A larger DOS leaves no gap, and needs a 48K machine: the font
; stays here, below the launcher's keeper, and the video block goes above BASIC's program.

.include "cribbage/cribbage.inc"

.export set_up_memory
.import OWN_DOS_VIDEO, LARGE_DOS_VIDEO
.import STYLES_SIZE

FONT_PAGES = 4

.segment "SETUP"

loaded_font: .incbin "GMK15"

.assert (loaded_font | card_font) & $03FF = 0, lderror, "ANTIC needs a font on a 1K boundary"

.proc set_up_memory
        lda DOSINI + 1                  ; the keeper's page
        cmp #>card_font
        bcs large_dos
        ldx #0
copy:   .repeat ::FONT_PAGES, page
        lda loaded_font + page * $100,x
        sta card_font + page * $100,x
        .endrepeat
        inx
        bne copy
        rts

large_dos:
        lda #>LARGE_DOS_VIDEO
        sta video_page
        ldx #<STYLES_SIZE
next:   lda styles + Style::font - .sizeof(Style),x
        cmp #>card_font
        bne other_font
        lda #>loaded_font
        sta styles + Style::font - .sizeof(Style),x
other_font:
        txa
        sec
        sbc #.sizeof(Style)
        tax
        bne next
        rts
.endproc

.data

video_page: .byte >OWN_DOS_VIDEO
