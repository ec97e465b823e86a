; What the parts of AUTORUN.SYS share.
;
; The setup runs once and is then overwritten. It moves the keeper to the bottom of free memory,
; where it stays, and the loading screen's picture to the unused rows of the text screen.

.include "atari.inc"
.include "flow.inc"
.include "dos/hook.inc"
.include "settings.inc"         ; made by tools/build/launcher.py

COLUMNS      = 40
SELECT_KEY   = %00000010        ; in CONSOL, clear while held
VECTORS_SIZE = 12               ; a device's six routines

CARTRIDGE_PAGE = $A0
ROM_FONT       = $E000

; The OS's text screen lies in the 1K below RAMTOP. BASIC prints its greeting, and any error, in
; the first eight rows; the picture takes the rest, with its font in the last two pages.
SCREEN_PAGES   = 4
PICTURE_OFFSET = $0180
FONT_PAGE      = 2

pointer      = FR0              ; word; nothing is calculating while the launcher runs
target       = FR0 + 2          ; word

.macro set_word place, value
        lda #<(value)
        sta place
        lda #>(value)
        sta place+1
.endmacro

; Text for the screen, centred in a row. `colour` is for the capitals of ANTIC modes 6 and 7.
.macro centred text, width, colour
        .local margin
        margin = (width - .strlen(text)) / 2
        .res margin, 0
        .repeat .strlen(text), place
            .if .strat(text, place) < 'a'
                .byte (.strat(text, place) - ' ') | colour
            .else
                .byte .strat(text, place)
            .endif
        .endrepeat
        .res width - margin - .strlen(text), 0
.endmacro

; keeper.s
.global on_loaded, on_reset, choose_command, raise_memlo, raised_memlo, wanted, restarts
; typist.s
.global hook_editor, editor_entry, editor_vectors, vectors, get_character, real_get, real_put
.global type_load, type_run, type_later
; break.s
.global ignore_break, heed_break, pass_irq
; progress.s
.global on_sector, on_frame, hide_picture, text_colours, felt, screen_page
; picture.s
.global show_picture, show_complaint, track
.globalzp PEG_GLYPH
; basic.s
.global find_basic, check_cartridge
; setup.s
.global copy_pages
