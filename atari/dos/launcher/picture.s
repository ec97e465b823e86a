; The loading screen: the title, four aces, and a track that fills with pegs.
;
; It needs no display list interrupt, because one font serves both the words and the picture.
; ANTIC rounds CHBASE down to 512 bytes for modes 6 and 7, and to 1K for mode 5. So with the font
; in the second half of the screen's 1K, its cell N is character N in the words, and character
; N + 64 in the picture. The picture's glyphs take the cells that the words leave free.

.include "launcher.inc"
.include "loading.inc"          ; made from loading.art

WIDE_COLUMNS = 20
WHITE_TEXT   = $00              ; the top two bits of a wide character choose its colour
GOLD_TEXT    = $40
CELL_BITS    = %00111111
GLYPH_SIZE   = 8
NTSC_BITS    = %00001110        ; in GTIA's PAL register
DISPLAY_ON   = $22              ; for SDMCTL
DLI_AND_VBI  = $C0
TRACK_MARGIN = (COLUMNS - PEGS) / 2

; Added to a label of the picture, gives its place from the start of the screen's 1K.
PLACED       = PICTURE_OFFSET - picture

.segment "PICTURE"

picture:
        upper_aces
        .res FONT_PAGE * $100 - (* + PLACED)
font:   .incbin "loading.font"

display_list:
        .res 6, DL_BLK8
        .byte DL_CHR20x16x2 | DL_LMS
        .addr title
        .byte DL_BLK8, DL_BLK8
        .byte DL_CHR40x16x4 | DL_LMS
aces_address:
        .addr picture + PLACED
        .res UPPER_ROWS - 1, DL_CHR40x16x4
        .byte DL_CHR40x16x4 | DL_LMS
        .addr CASBUF
        .byte DL_BLK8, DL_BLK4
        .byte DL_CHR40x16x4
above_caption:
        .byte DL_BLK4, DL_BLK6
caption_mode:
        .byte DL_CHR20x8x2 | DL_LMS
caption_address:
        .addr caption
second_row:
        .byte DL_BLK8
        .byte DL_JVB
list_address:
        .addr display_list + PLACED

.assert >(display_list + PLACED) = SCREEN_PAGES - 1, error, "is_picture_up knows the list by its page"
.assert * + PLACED <= SCREEN_PAGES * $100, error, "the picture must end by RAMTOP"

; The rows that the text screen has no room for. They go to the cassette buffer, which is idle.
lower_rows:
        .org CASBUF
        lower_aces
track_row:
        .res TRACK_MARGIN - 1, FELT_GLYPH
        .byte LEFT_GLYPH
track:  .res PEGS, HOLE_GLYPH
        .byte RIGHT_GLYPH
        .res TRACK_MARGIN - 1, FELT_GLYPH
title:  centred TITLE, WIDE_COLUMNS, WHITE_TEXT
caption:
        centred CAPTION, WIDE_COLUMNS, GOLD_TEXT
LOWER_SIZE = * - CASBUF
        .reloc

.assert LOWER_SIZE <= 128, error, "the lower rows must fit the cassette buffer"

.segment "SETUP"

; For COLOR0 to COLOR4: white, gold, black, red and felt.
ntsc_colours: .byte $0E, $2A, $00, $44, $C2
pal_colours:  .byte $0E, $1A, $00, $34, $B2
COLOURS       = * - pal_colours

; Puts up the picture with two rows of text for its caption, and stops for good. Nothing more
; will load, so an interrupt may bring in the ROM's font for them.
; In: A, Y = address (low, high) of the rows
.proc show_complaint
        sta caption_address
        sty caption_address+1
        lda #DL_CHR40x8x1 | DL_LMS
        sta caption_mode
        lda #DL_CHR40x8x1
        sta second_row
        lda #DL_BLK4 | DL_DLI
        sta above_caption
        set_word VDSLST, on_interrupt
        lda #DLI_AND_VBI
        sta NMIEN
        jsr place_picture
        jsr switch_display
halt:   jmp halt

on_interrupt:
        pha
        lda #>ROM_FONT
        sta CHBASE
        pla
        rti
.endproc

; Puts up the picture, waits until it shows, and has it looked after from then on.
.proc show_picture
        jsr place_picture
        jsr follow_sectors
        jsr switch_display
        set_word CDTMA2, on_frame
        inc CDTMV2
        rts
.endproc

; Has our DOS call on_sector. No other DOS can, so under one the track is taken away.
.proc follow_sectors
        lda DOSVEC
        sec
        sbc #HOOK_SIZE
        sta pointer
        lda DOSVEC+1
        sbc #0
        sta pointer+1
        ldy #HOOK_SIZE-1
check:  lda (pointer),y
        cmp idle,y
        bne other_dos
        dey
        bpl check
        ldy #HOOK_SIZE-1
patch:  lda jump,y
        sta (pointer),y
        dey
        bpl patch
        rts

other_dos:
        lda #FELT_GLYPH
        ldy #COLUMNS-1
erase:  sta track_row,y
        dey
        bpl erase
        rts

idle:   idle_hook
jump:   jmp on_sector
.endproc

; Changes the display just after one vertical blank, and waits for the next to take it up: the
; OS does not while SIO is busy.
.proc switch_display
        jsr wait_for_frame
        ldx #COLOURS-1
        ldy #COLOURS-1
        lda PAL
        and #NTSC_BITS
        bne colour
        ldy #COLOURS-1 + pal_colours - ntsc_colours
colour: lda ntsc_colours,y
        sta COLOR0,x
        dey
        dex
        bpl colour
        lda COLOR4
        sta felt

        lda #FONT_PAGE
        jsr to_screen_page
        sta CHBAS
        lda list_address
        sta SDLSTL
        lda list_address+1
        sta SDLSTH
        lda #DISPLAY_ON
        sta SDMCTL
        fall_into wait_for_frame
.endproc

.proc wait_for_frame
        lda RTCLOK+2
wait:   cmp RTCLOK+2
        beq wait
        rts
.endproc

; Copies the picture to the text screen, with the addresses that it has there. The text screen
; is blanked first, or the bytes would show on it for a moment.
.proc place_picture
        lda #0
        sta SDMCTL
        jsr wait_for_frame

        ldy #LOWER_SIZE-1
lower:  lda lower_rows,y
        sta CASBUF,y
        dey
        bpl lower
        jsr copy_letters

        lda #0
        jsr to_screen_page
        sta screen_page
        lda aces_address+1
        jsr to_screen_page
        sta aces_address+1
        lda list_address+1
        jsr to_screen_page
        sta list_address+1

        lda #<(picture - <PICTURE_OFFSET)
        sta pointer
        lda #>(picture - <PICTURE_OFFSET)
        sta pointer+1
        lda #0
        sta target
        lda #>PICTURE_OFFSET
        jsr to_screen_page
        sta target+1
        ldx #SCREEN_PAGES - >PICTURE_OFFSET
        ldy #<PICTURE_OFFSET
        jmp copy_pages
.endproc

; Gives the font the ROM's glyph for each character of the title and the caption.
.proc copy_letters
        .assert caption = title + WIDE_COLUMNS, error, "they are read as one"
        ldx #2 * WIDE_COLUMNS - 1
letter: lda #0
        sta pointer+1
        lda title,x
        and #CELL_BITS
        .repeat 3               ; times GLYPH_SIZE
        asl a
        rol pointer+1
        .endrepeat
        sta pointer
        adc #<font
        sta target
        lda pointer+1
        adc #>font
        sta target+1
        lda pointer+1
        ora #>ROM_FONT
        sta pointer+1
        ldy #GLYPH_SIZE-1
row:    lda (pointer),y
        sta (target),y
        dey
        bpl row
        dex
        bpl letter
        rts
.endproc

; In: A = a page of the screen's 1K, from 0   Out: A = its number in memory   Keeps: X, Y
.proc to_screen_page
        clc
        adc RAMTOP
        sec
        sbc #SCREEN_PAGES
        rts
.endproc
