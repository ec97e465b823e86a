; Cribbage's four screens, the places of its cards, and its scenery.

.include "cribbage/cribbage.inc"

.export title_layout, game_layout, lesson_layout, result_layout
.export draw_scenery, logo, board_top, board_bottom

LOWEST_RANK   = ACE
SLOT_COUNT    = ALL_SLOTS
FRAME_COLUMNS = CARD_COLUMNS
HEADLINE_ROW  = BOTTOM_ROW + CARD_ROWS

WALNUT = $34
MAPLE  = $3C
NAVY   = $90

BOARD_BAND  = 3
BOTTOM_BAND = 6

.segment "FONTS"

scenery_font: .incbin "scenery.font"

.assert scenery_font & $03FF = 0, lderror, "ANTIC needs a font on a 1K boundary"

.rodata

; Made from scenery.art by tools/art/scenery.py.
.include "scenery.inc"

.data                           ; setup.s may move a font

; Only the font can change between two rows that have no gap. So the board's text has
; the colours of its wood, and the banner those of the text below it.
styles: common_styles
LOGO_STYLE = * - styles
        style DL_CHR40x8x4, scenery_font, FELT, WHITE, GOLD, BLACK, 0
BOARD_STYLE = * - styles
        style DL_CHR40x8x4, scenery_font, FELT, BLACK, MAPLE, WALNUT, 0
LEGEND_STYLE = * - styles
        style DL_CHR40x8x1, ROM_FONT, FELT, BLACK, MAPLE, WALNUT, 0
PANEL_STYLE = * - styles
        style DL_CHR40x8x1, ROM_FONT, NAVY, 0, WHITE, NAVY, 0
BANNER_STYLE = * - styles
        style DL_CHR20x8x2, ROM_FONT, DARK_FELT, GOLD, WHITE, DARK_FELT, 0
.export STYLES_SIZE = * - styles

.rodata

; The screens differ only in what lies at the top and at the bottom of the table.
.macro screen top_style, bottom_style
        layout
        band 2, BAR_STYLE, 1
        band 2, top_style, CARD_ROWS
        band 2, CARD_STYLE, CARD_ROWS
        band 2, BOARD_STYLE, 2
        board_line .set layout_line - 2 * CELL_HEIGHT
        band 0, LEGEND_STYLE, 1
        band 0, BOARD_STYLE, 2
        .if bottom_style = BANNER_STYLE
        band 8, BANNER_STYLE, 1
        band 0, BAR_STYLE, CARD_ROWS - 1 + 2
        .else
        band 4, bottom_style, CARD_ROWS
        hand_line .set layout_line - CARD_ROWS * CELL_HEIGHT
        band 2, BAR_STYLE, 2
        .endif
        end_layout
.endmacro

title_layout:  screen LOGO_STYLE, BAR_STYLE
game_layout:   screen CARD_STYLE, CARD_STYLE
lesson_layout: screen PANEL_STYLE, CARD_STYLE
result_layout: screen PANEL_STYLE, BANNER_STYLE

BOARD_LINE = board_line
HAND_LINE  = hand_line

slot_columns:
        .byte 1, 6, 11, 16, 21, 26,  1, 6, 11, 16, 21, 26       ; the hands
        .byte 7, 10, 13, 16, 19, 22, 25, 28                     ; the pile
        .byte 16, 17, 18, 19                                    ; the discards
        .byte 6, 11, 16, 21, 29                                 ; a count
        .byte 25, 25,  33, 33,  34, 34,  34, 34                 ; crib, edge, pack, starter
slot_rows:
        .res DEALT_CARDS, BOTTOM_ROW
        .res DEALT_CARDS, TOP_ROW
        .res CRIB_SLOTS - PILE_SLOTS, MIDDLE_ROW
        .repeat (ALL_SLOTS - CRIB_SLOTS) / 2
        .byte BOTTOM_ROW, TOP_ROW
        .endrepeat

.assert slot_rows - slot_columns = ALL_SLOTS && * - slot_rows = ALL_SLOTS, error, "a slot has no place"

.code

; The four players are the pegs down to the foot of the board, and two of them
; are the card cursor below it.
.proc band_hook
        lda band_number
        cmp #BOTTOM_BAND
        beq below
        cmp #BOARD_BAND
        bne done
        jmp show_pegs_band
below:  jsr show_frame
        lda #0
        sta HPOSP0
        sta HPOSP1
done:   rts
.endproc

; BASIC: USR(draw_scenery, picture, first_row, cells)
.proc draw_scenery
        jsr usr_arguments
        tya
        pha
        txa
        ldy #0
        jsr point_at_cell
        pla
        tay
copy:   dey
        lda (usr_result),y
        sta (cell_pointer),y
        tya
        bne copy
        rts
.endproc
