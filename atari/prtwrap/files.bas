' What is on the disk.

' A directory entry is "* NAME    EXT 012"; the last line, the free sectors, starts with digits.
CONST NAME_COLUMN = 3

' Collect the names of the texts, and look for the game that one of them describes.
find_texts:
  texts = 0 : game$ = ""
  TRAP no_directory
  OPEN #TEXT_CHANNEL, DIRECTORY, 0, "D:*.W38"
  GOSUB next_entry
  WHILE more AND texts < most_texts
    names$(texts * NAME_SIZE + 1) = name$
    texts = texts + 1
    GOSUB next_entry
  END WHILE
  CLOSE #TEXT_CHANNEL
  IF texts = 0 THEN
    GOSUB trouble_sheet
    PRINT "This disk has no .W38 file to show."
    GOTO look_again
  END IF

  OPEN #TEXT_CHANNEL, DIRECTORY, 0, "D:*.BAS"
  GOSUB next_entry
  WHILE more
    FOR at = 1 TO LEN(names$) STEP NAME_SIZE
      IF names$(at, at + NAME_SIZE - 1) = name$ AND name$ <> "PRTWRAP " THEN game$ = name$
    NEXT at
    GOSUB next_entry
  END WHILE
  CLOSE #TEXT_CHANNEL
  TRAP NO_TRAP
  IF texts > 1 THEN choose_text
  GOTO main_menu

next_entry:
  INPUT #TEXT_CHANNEL, entry$
  more = entry$(2, 2) = " "
  name$ = entry$(NAME_COLUMN)
  RETURN

no_directory:
  GOSUB disk_trouble
look_again:
  GOSUB acknowledge
  GOTO find_texts

' Take the name of the chosen text.
name_text:
  name$ = names$(text * NAME_SIZE + 1)
  ' Falls through.

' Drop the blanks that pad name$, and start file$ with it.
trim_name:
  WHILE LEN(name$) > 1 AND name$(LEN(name$)) = " "
    name$ = name$(1, LEN(name$) - 1)
  END WHILE
  file$ = "D:" : file$(3) = name$
  RETURN

' Open the chosen text at its start. The caller sets a TRAP.
open_text:
  GOSUB name_text
  file$(LEN(file$) + 1) = ".W38"
  CLOSE #TEXT_CHANNEL
  OPEN #TEXT_CHANNEL, READING, 0, file$
  cursor = USR(helper + start_text, ring / PAGE, ring / PAGE + ring_pages)
  RETURN

' The text is finished with, either at its end or because the disk failed.
close_text:
  CLOSE #TEXT_CHANNEL
  TRAP NO_TRAP
  IF PEEK(helper + text_finished) = 0 OR PEEK(helper + read_status) = END_OF_FILE THEN main_menu
  ERRSAV = PEEK(helper + read_status)
  GOTO report_disk_trouble

' TRAPped in open_text, which will not now return.
cannot_open:
  POP
report_disk_trouble:
  GOSUB disk_trouble
  GOSUB acknowledge
  GOTO main_menu

disk_trouble:
  CLOSE #TEXT_CHANNEL
  GOSUB trouble_sheet
  PRINT "The disk cannot be read: error "; ERRSAV; "."
  RETURN

trouble_sheet:
  name$ = "SORRY"
  GOSUB new_sheet
  POSITION 2, 9
  RETURN

play_game:
  name$ = game$
  GOSUB trim_name
  file$(LEN(file$) + 1) = ".BAS"
  entry$ = "~LOADING~"
  GOSUB titled_sheet
  TRAP report_disk_trouble
  RUN file$
