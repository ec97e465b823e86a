REM PRTWRAP: shows or prints D:*.W38
' BASIC finds the texts and runs the menus. The 6502 helper wraps the words.

' Beside Cribbage's engine a 32K machine is cramped, and has room for fewer names.
CONST MAX_TEXTS = 64, FEW_TEXTS = 8, CRAMPED = 4096, NAME_SIZE = 8
CONST REMEMBERED_PAGES = 32
CONST PAGE = 256

' What has been read ahead of the last page shown, with room to spare.
CONST RING_SLACK = 4 * PAGE
' The ring must be larger than the most text that one page can take up.
CONST MIN_RING_PAGES = 6, MAX_RING_PAGES = 96, SPARE_BYTES = PAGE

CONST READING = 4, DIRECTORY = 6, WRITING = 8
CONST END_OF_FILE = 136, FIRST_ERROR = 128, NO_TRAP = 40000
CONST ERRSAV = 195
MEMORY ERRSAV, CH

most_texts = MAX_TEXTS : IF FRE(0) < CRAMPED THEN most_texts = FEW_TEXTS
DIM names$(most_texts * NAME_SIZE), name$(NAME_SIZE), game$(NAME_SIZE), file$(14)
DIM entry$(CHUNK_SIZE), page_start(REMEMBERED_PAGES - 1)
GOTO start

INCLUDE "display.bas"
INCLUDE "reading.bas"
INCLUDE "printing.bas"
INCLUDE "menus.bas"
INCLUDE "files.bas"

start:
  GOSUB set_up_screen
  GOSUB load_helper
  GOTO find_texts

' Put the helper on a page boundary inside a string. The rest of free memory is its ring.
load_helper:
  ring_pages = INT((FRE(0) - SPARE_BYTES) / PAGE) - HELPER_PAGES - 1
  IF ring_pages > MAX_RING_PAGES THEN ring_pages = MAX_RING_PAGES
  IF ring_pages < MIN_RING_PAGES THEN
    GRAPHICS 0
    PRINT "PRTWRAP needs more free memory."
    END
  END IF
  DIM room$((ring_pages + HELPER_PAGES + 1) * PAGE)
  helper_page = INT(ADR(room$) / PAGE) + 1
  helper = helper_page * PAGE
  ring = helper + HELPER_PAGES * PAGE
  ring_size = ring_pages * PAGE

  RESTORE helper_data
  FOR at = 0 TO HELPER_SIZE - 1 STEP CHUNK_SIZE
    READ entry$
    room$(helper - ADR(room$) + 1 + at) = entry$
  NEXT at
  ' DATA cannot hold every byte, so a few follow as numbers.
  FOR index = 1 TO PATCH_COUNT
    READ at, value
    POKE helper + at, value
  NEXT index
  FOR index = 1 TO ADDRESS_COUNT
    READ at
    POKE helper + at, PEEK(helper + at) + helper_page
  NEXT index
  RETURN

helper_data:
  INSERT DATA helper
