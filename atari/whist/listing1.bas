' Listing 1: Walburge Whist and Black Maria. It follows the lines of opening.bas.

CONST HEADLINE = 1, DETAIL = 2, ANYWHERE = 3         ' the table's text channels
CONST ERROR_NUMBER = 195, STOP_LINE = 186, NO_TRAP = 40000
CONST LEFT_MARGIN = 82, USUAL_MARGIN = 2

MEMORY phase, cursor, state_signature, pace, game, strength, leader, trump_suit
MEMORY score(), tallies()

100 REM LISTING ONE
  TRAP NO_TRAP
  unsound = USR(load_lines, PACKED_START, NETWORK_LINE)     ' only to check them
  IF unsound = NETWORK_LINE + NETWORK_LINES THEN unsound = USR(load_lines, PACKED_START, CODE_LINE)
  IF unsound <> CODE_LINE + CODE_LINES THEN mistyped
  CALL unpack(PACKED_START)
  GOSUB load_font
  DIM suit$(10)
open_table:
  TRAP basic_error
  CALL start_table
  CALL play_tune(TITLE_TUNE)
  GOTO menu

' Atari BASIC looks for every line from the top, so what runs most comes first.
INCLUDE "play.bas"
INCLUDE "menus.bas"

' The table's screen would hide BASIC's own message.
basic_error:
  GOSUB leave_table
  PRINT "ERROR- "; PEEK(ERROR_NUMBER); " AT LINE "; PEEK(STOP_LINE) + 256 * PEEK(STOP_LINE + 1)
  END

mistyped:
  GRAPHICS 0
  PRINT "LINE "; unsound; " IS MISTYPED OR MISSING"
  END

leave_table:
  TRAP NO_TRAP
  CALL stop_table
  POKE LEFT_MARGIN, USUAL_MARGIN
  GRAPHICS 0
  RETURN

4000 STEP 1
  INSERT DATA networks

5000 STEP 1
  INSERT DATA code

' The disk loader. On cassette, Listing 3 takes the place of 22005 to 22060.
CONST IOCB = 832 + 16 * FONT_CHANNEL, GET_BYTES = 7, FOR_READING = 4, FIRST_ERROR = 128
CONST COMMAND = IOCB + 2, STATUS_BYTE = IOCB + 3, BUFFER = IOCB + 4, LENGTH = IOCB + 8
CONST FONT_PAGES = INT(FONT_SIZE / 256)

load_font:
22000 REM LOAD GMK15
22005 TRAP 22060
22010 OPEN #FONT_CHANNEL, FOR_READING, 0, "D:GMK15"
22020 POKE COMMAND, GET_BYTES : POKE BUFFER, 0 : POKE BUFFER + 1, card_font / 256
22030 POKE LENGTH, FONT_SIZE - 256 * FONT_PAGES : POKE LENGTH + 1, FONT_PAGES
22040 CALL call_cio : byte = PEEK(STATUS_BYTE) : CLOSE #FONT_CHANNEL
22050 IF byte < FIRST_ERROR THEN RETURN
22060 CLOSE #FONT_CHANNEL : GRAPHICS 0 : PRINT "GMK15 IS MISSING OR SHORT:" : PRINT "RUN LISTING 2" : END
22070 GRAPHICS 0 : PRINT "LISTING 3 IS MISSING" : END
