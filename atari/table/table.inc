; The card table: what it offers a game, and what it needs from one.
;
; A game links every file of this folder. Routines whose contract shows a BASIC
; call are USR entries; the others are for 6502 callers.

.include "atari.inc"
.include "flow.inc"
.include "table/cards.inc"
.include "table/zeropage.inc"

; ---------------------------------------------------------------- the screen

COLUMNS      = 40
MAX_ROWS     = 27
CARD_COLUMNS = 5
CARD_ROWS    = 6
CARD_CELLS   = CARD_COLUMNS * CARD_ROWS
CELL_WIDTH   = 4                ; colour clocks
CELL_HEIGHT  = 8                ; scan lines
LEFT_EDGE    = 48               ; the player position of column 0
INVERSE      = $80
ROM_FONT     = $E000

; The video block is 2K on a 2K boundary. These are offsets into it. ANTIC would
; take its second half for four players; the screen and the display list borrow
; the first 112 scan lines of player 0, which therefore never shows up there.
VIDEO_PAGES         = 8
PLAYERS_OFFSET      = $400
DISPLAY_LIST_OFFSET = MAX_ROWS * COLUMNS
FRAME_PLAYER        = 2         ; with the next: the two halves of the card cursor

; SDMCTL: a display list, a normal playfield, and players a scan line high.
PLAYER_DMA = $08
DISPLAY_ON = $20 | $02 | PLAYER_DMA | $10

; Work space that is idle during a game: the cassette's buffer, and the stack that
; BASIC needs only while a line is being entered.
LINE_BUFFER    = $0400
ROWS_BUFFER    = $0480
PICTURE_BUFFER = ROWS_BUFFER - CARD_COLUMNS - CARD_CELLS        ; a strip of felt follows it

; Colours are written for NTSC. show_layout shifts their hues for PAL.
FELT      = $C4
DARK_FELT = $C0
WHITE     = $0E
GOLD      = $2A
BLACK     = $00
RED       = $46
SKY       = $9A

; A style says how a band of rows is shown. The interrupt reads its first part.
.struct Style
        font       .byte
        background .byte
        playfield  .byte 4      ; colours 3, 2, 1, 0
        mode       .byte
.endstruct

.macro style mode, font, background, pf0, pf1, pf2, pf3
        .byte >(font), background, pf3, pf2, pf1, pf0, mode
.endmacro

; A game's `styles` table opens with these.
CARD_STYLE = 0 * .sizeof(Style)
BAR_STYLE  = 1 * .sizeof(Style) ; text on a dark bar
.macro common_styles
        style DL_CHR40x8x4, card_font, FELT, WHITE, GOLD, BLACK, RED
        style DL_CHR40x8x1, ROM_FONT, DARK_FELT, WHITE, WHITE, DARK_FELT, 0
.endmacro

; A layout lists bands from the top. Between `layout` and `end_layout`,
; layout_row and layout_line are the row and scan line that the list has reached.
; A television may show no more than lines 24 to 231, so a layout must keep to them.
MAX_BANDS  = 10
FIRST_LINE = 24
LAST_LINE  = 231

.macro layout
        layout_row  .set 0
        layout_line .set 2 * CELL_HEIGHT        ; the list starts at 8, with 8 blank lines
.endmacro

; `gap` blank lines, 0 to 8, and then `rows` rows. The gap is the interrupt's
; time: it takes two lines to change the playfield colours. Give `tall` for rows of 16 lines.
.macro band gap, band_style, rows, tall
        .assert layout_line + gap >= FIRST_LINE, error, "the layout starts too high"
        .byte rows, <((gap - 1) << 4), band_style       ; ANTIC's blank lines; negative for none
        layout_row  .set layout_row + rows
        layout_line .set layout_line + gap + (rows) * CELL_HEIGHT * (2 - .blank(tall))
.endmacro

.macro end_layout
        .byte 0
        .assert layout_row <= MAX_ROWS, error, "the layout has too many rows"
        .assert layout_line <= LAST_LINE + 1, error, "the layout ends too low"
.endmacro

; --------------------------------------------------------------------- input

STICK_UP    = $01
STICK_DOWN  = $02
STICK_LEFT  = $04
STICK_RIGHT = $08
STICK_HELD  = $80               ; added when an event is a repeat

; The values of `waiting`.
WAIT_NONE    = 0
WAIT_PAUSE   = 1
WAIT_MENU    = 2
WAIT_CARD    = 3
WAIT_TRIGGER = 4
WAIT_PEG     = 5

; What choose_card answers when the stick goes up or down.
ANSWER_UP   = $80 | STICK_UP
ANSWER_DOWN = $80 | STICK_DOWN

; The values of `pace`.
RELAXED = 0
BRISK   = 1                     ; pauses and flights take half as long

; The values of `seed_status`.
SEED_WANTED = 1
SEED_GIVEN  = 2
SEED_SOWN   = 3
SEED_SIZE   = 4

; ------------------------------------------------- what a game must export

.global card_font               ; GMK15, on a 1K boundary
.global video_page              ; a byte: the video block's first page
.global styles                  ; common_styles, and any more
.global band_hook               ; runs as each band begins, its number in band_number;
                                ; ends in show_frame at or above the player's hand
.global game_signature          ; four letters
.global slots                   ; a byte for each place where a card can lie
.global slot_columns, slot_rows ; where each slot is; later slots overlap earlier ones
.globalzp SLOT_COUNT            ; 128 at most
.globalzp LOWEST_RANK
.globalzp HEADLINE_ROW          ; the row of PRINT #1; PRINT #2 has the next
.globalzp HAND_LINE             ; the first scan line of the player's cards
.globalzp FRAME_COLUMNS         ; the card cursor's width

; Its linker config needs a STATE segment of type bss with define = yes, of
; under 256 bytes. The table's header is in HEADER, a bss segment just before it.

; --------------------------------------------------- what the table exports

.global state_signature, seed_status, seed, phase, waiting, prompt_count, cursor, answer
.global pace
.global usr_arguments, usr_return
.global start_table, stop_table, frames_a_tenth
.global show_screen, show_layout, point_at_cell, clear_row, row_styles, band_colours, tv_colour
.global frame_interrupt, band_interrupt, next_frame, show_frame, frame_position
.global compose_card, card_picture
.global put_card, set_slot, clear_slots, empty_slots, draw_slot, draw_raised, draw_table
.global move_card, fly_card, drop_card, swap_with_screen
.global text_put, print_character, line_length
.global read_stick, next_input, stick_event, fire_event
.global pause, begin_pause, end_pause, pause_frames, wait_frames
.global choose_item, choose_card_slot, choose_among_slots
.global begin_prompt, finish_prompt, stop_waiting
.global play_sound, start_sound, continue_sound
.globalzp TICK_SOUND, CARD_SOUND, SHUFFLE_SOUND, PEG_SOUND, REFUSE_SOUND, GOOD_SOUND, BAD_SOUND
.global play_tune, start_tune, continue_tune, tune_step, melody_level, bass_level, celebrate
.globalzp TITLE_TUNE, WIN_TUNE, GRAND_TUNE, LOSE_TUNE
.global sow_seed, random_byte, shuffle, shuffle_pack, pack

; Where swap_with_screen works.
flight_row    = scratch + 8
flight_column = scratch + 9

next_font       = interrupt_zp + 0
next_background = interrupt_zp + 1
band_offset     = interrupt_zp + 2
band_number     = interrupt_zp + 3
cell_pointer    = interrupt_zp + 4      ; a word; not in scratch, which PRINT is using
