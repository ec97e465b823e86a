; Whist's two screens, and where each card lies on them.

.include "whist/whist.inc"
.import __VIDEO_START__, __FONT_START__

.export title_layout, table_layout
.export BANNER_ROW, SUBTITLE_ROW, MENU_ROW, FOOT_ROW, MY_LABEL_ROW, YOUR_LABEL_ROW
.export TRICK_COLUMN, PILE_COLUMN, fan_cards

card_font     = __FONT_START__
band_hook     = show_frame
SLOT_COUNT    = ALL_SLOTS
FRAME_COLUMNS = 2               ; all that shows of a card in a hand

HAND_COLUMN  = 2
TRICK_COLUMN = 14
PILE_COLUMN  = 33

FELT_STYLE     = 2 * .sizeof(Style)     ; text on the felt
BANNER_STYLE   = 3 * .sizeof(Style)     ; 20 tall letters
SUBTITLE_STYLE = 4 * .sizeof(Style)     ; 20 wide ones

.rodata

video_page: .byte >__VIDEO_START__

styles: common_styles
        style DL_CHR40x8x1, ROM_FONT, FELT, 0, WHITE, FELT, 0
        style DL_CHR20x16x2, ROM_FONT, DARK_FELT, GOLD, 0, 0, 0
        style DL_CHR20x8x2, ROM_FONT, DARK_FELT, WHITE, 0, 0, 0

table_layout:
        layout
        band 2, BAR_STYLE, 1
        MY_HAND_ROW = layout_row
        band 6, CARD_STYLE, CARD_ROWS
        MY_LABEL_ROW = layout_row
        band 2, FELT_STYLE, 1
        MIDDLE_ROW = layout_row
        band 5, CARD_STYLE, CARD_ROWS
        YOUR_LABEL_ROW = layout_row
        band 2, FELT_STYLE, 1
        YOUR_HAND_ROW = layout_row + 1
        HAND_LINE = layout_line + 2 + CELL_HEIGHT
        band 2, CARD_STYLE, 1 + CARD_ROWS
        HEADLINE_ROW = layout_row
        band 5, BAR_STYLE, 2
        end_layout

; It serves for the result too.
title_layout:
        layout
        band 8, BAR_STYLE, 1
        BANNER_ROW = layout_row
        band 2, BANNER_STYLE, 1
        SUBTITLE_ROW = layout_row
        band 4, SUBTITLE_STYLE, 1
        band 2, BAR_STYLE, 1
        band 2, CARD_STYLE, 1 + CARD_ROWS
        FAN_ROW = layout_row - CARD_ROWS
        MENU_ROW = layout_row
        band 2, FELT_STYLE, 9
        FOOT_ROW = layout_row
        band 8, BAR_STYLE, 1
        end_layout

slot_columns:
        .repeat SIDES * HAND_SIZE, i
        .byte HAND_COLUMN + FRAME_COLUMNS * (i .mod HAND_SIZE)
        .endrepeat
        .byte HAND_COLUMN, HAND_COLUMN, HAND_COLUMN + 2         ; the stock
        .byte TRICK_COLUMN + 6, TRICK_COLUMN                    ; the trick
        .byte PILE_COLUMN, PILE_COLUMN - 5                      ; the last trick
        .byte PILE_COLUMN, PILE_COLUMN
        .repeat FAN_SIZE, i
        .byte 3 + 7 * i
        .endrepeat

slot_rows:
        .res HAND_SIZE, YOUR_HAND_ROW
        .res HAND_SIZE, MY_HAND_ROW
        .res PILE_SLOTS - STOCK_SLOT, MIDDLE_ROW
        .byte YOUR_HAND_ROW, MY_HAND_ROW
        .res FAN_SIZE, FAN_ROW

.assert slot_rows - slot_columns = ALL_SLOTS && * - slot_rows = ALL_SLOTS, error, "a slot is lost"

fan_cards:
        .byte CLUBS | HIGH_ACE, DIAMONDS | KING, SPADES | QUEEN, HEARTS | JACK, CLUBS | 10
