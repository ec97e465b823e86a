' The count: the non-dealer's hand, the dealer's, and then the crib.

count_hands:
  phase = PHASE_COUNT
  PRINT #HEADLINE
  GOSUB show_level
  CALL take_back_hands
  counting = 1 - dealer : GOSUB count_hand
  IF NOT won THEN counting = dealer : GOSUB count_hand
  IF NOT won THEN counting = THE_CRIB : GOSUB count_hand
  RETURN

count_hand:
  scorer = counting : why$ = "HAND: "
  IF scorer = THE_CRIB THEN scorer = dealer : why$ = "CRIB: "
  whose$ = "YOUR "
  IF scorer = ME THEN whose$ = "MY "
  whose$(LEN(whose$) + 1) = why$ : why$ = ""

  PRINT #HEADLINE
  topic = COUNT_LESSON : GOSUB teach
  count = USR(lay_out_count)
  IF level = BEGINNER THEN GOSUB show_combinations
  points = count : GOSUB peg_points
  IF count < BEST_HAND THEN RETURN
  PRINT #HEADLINE; "TWENTY-NINE!"
  PRINT #DETAIL; "The best hand there is"
  CALL celebrate(GRAND_TUNE)
  RETURN

' Raises, names and calls each combination in turn.
show_combinations:
  points = USR(first_combination)
  WHILE points
    PRINT #HEADLINE; whose$; : CALL name_combination : PRINT #HEADLINE
    CALL call_combination(points) : PRINT #DETAIL
    CALL play_sound(PEG_SOUND)
    CALL pause(READING)
    points = USR(next_combination)
  END WHILE
  RETURN
