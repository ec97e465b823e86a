' Starting up, the title screen and its menu.

CONST LMARGN = 82
CONST OPPONENT_ITEM = 4, MANUAL_ITEM = 5, ITEMS = 6
CONST STRENGTH_CHOICES = 5
CONST LOGO_ROWS = 4, STREET_ROWS = 2
CONST LOAD_CHANNEL = 7

start:
  DIM word$(COLUMNS), why$(COLUMNS), occasion$(COLUMNS), whose$(12)
  why$ = "Pick a level with the stick, then fire"

set_table:
  CALL start_table
  POKE LMARGN, MARGIN
  thinking = 0

title:
  phase = PHASE_MENU : lesson = 0
  GOSUB pegs_to_start
  CALL show_screen(title_layout)
  CALL draw_scenery(logo, TOP_ROW + 1, LOGO_ROWS * COLUMNS)
  CALL draw_scenery(board_top, BOARD_ROW, STREET_ROWS * COLUMNS)
  CALL draw_scenery(board_bottom, LEGEND_ROW + 1, STREET_ROWS * COLUMNS)
  CALL show_pegs
  POSITION 0, STATUS_ROW : PRINT #PLACED; "              THE GAME OF             ";
  POSITION 1, LEGEND_ROW : PRINT #PLACED; "~{29} {20}~  Twice round the board and out   ~{28}~";
  PRINT #HEADLINE
  PRINT #DETAIL; why$

  ' The best hand of all, with its starter.
  RESTORE twenty_nine
  FOR slot = COUNT_SLOTS TO COUNT_SLOTS + KEPT_CARDS
    READ card
    CALL move_card(COUNT_SLOTS + KEPT_CARDS, slot, card)
  NEXT slot

  POSITION MARGIN, BOTTOM_ROW : CALL print_text(PLACED, MENU_TEXT)
  GOSUB show_opponent
  cursor = level

menu:
  item = USR(choose_item, MARGIN, BOTTOM_ROW, ITEMS)
  IF item = MANUAL_ITEM THEN read_manual
  IF item = OPPONENT_ITEM THEN
    strength_choice = (strength_choice + 1) * (strength_choice < STRENGTH_CHOICES - 1)
    GOSUB show_opponent
    GOTO menu
  END IF

  level = item : strength = item
  IF strength_choice THEN strength = strength_choice - 1
  FOR topic = 0 TO LESSONS - 1 : taught(topic) = 0 : NEXT topic
  GOSUB play_game
  why$ = "A new level brings a new cut"
  GOTO title

show_opponent:
  POSITION 18, BOTTOM_ROW + OPPONENT_ITEM
  CALL print_text(PLACED, STRENGTH_TEXTS + strength_choice)
  RETURN

' PRTWRAP comes back by running this program again. The state block stays as it is.
read_manual:
  CALL stop_table
  GRAPHICS 0
  TRAP no_manual
  RUN "D:PRTWRAP.BAS"

no_manual:
  CLOSE #LOAD_CHANNEL
  why$ = "The manual needs the disk in drive 1"
  GOTO set_table

twenty_nine:
  DATA CLUBS + 5, HEARTS + 5, SPADES + 5, DIAMONDS + JACK, DIAMONDS + 5
level_names:
  DATA "BEGINNER", "NOVICE", "INTERMEDIATE", "EXPERT"
