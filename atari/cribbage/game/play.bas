' The play: rounds up to 31, until all eight cards are down.

play_cards:
  phase = PHASE_PLAY
  topic = PLAY_LESSON : GOSUB teach
  side = 1 - dealer
  REPEAT
    GOSUB play_round
    side = 1 - last_side
  UNTIL won OR played_count = PLAYS
  RETURN

play_round:
  CALL start_round_of_play
  REPEAT
    IF held(side) AND NOT said_go(side) THEN GOSUB take_turn
    IF won THEN RETURN
    IF total = TOP_TOTAL THEN CALL pause(BEAT) : RETURN
    side = 1 - side
    ' Once the other side is out, the last to play goes on while able and need not say go.
    is_over = total AND (said_go(1 - last_side) OR NOT held(1 - last_side))
    IF is_over THEN is_over = NOT USR(cards_that_fit, last_side)
  UNTIL is_over

  IF played_count = PLAYS THEN
    why$ = "One for the last card" : occasion$ = "That was the last card of all"
  ELSE
    topic = GO_LESSON : GOSUB teach
    why$ = "One for the go" : occasion$ = "Neither of us can play on"
  END IF
  scorer = last_side : points = 1
  GOTO peg_points

take_turn:
  turn = side
  able = USR(cards_that_fit, side)
  IF side = YOU THEN
    GOSUB choose_card
  ELSE IF able THEN
    CALL begin_pause(BEAT)
    PRINT #HEADLINE
    place = USR(think_play, ME)
    CALL end_pause
  END IF

  IF NOT able THEN
    said_go(side) = 1
    CALL play_sound(PEG_SOUND)
    IF side = ME THEN PRINT #HEADLINE; "I SAY GO" : PRINT #DETAIL; "I have no card that fits"
    IF side = YOU THEN PRINT #HEADLINE; "YOU SAY GO"
    CALL pause(BEAT + side * (GLANCE - BEAT))
    topic = GO_LESSON
    GOTO teach
  END IF

  points = USR(lay_card, side, place)
  last_side = side : scorer = side : why$ = ""
  IF side = ME THEN
    IF points THEN peg_points
    RETURN
  END IF
  IF played_count = round_start + 1 THEN RETURN
  occasion$ = "Peg any points, then fire"
  IF said_go(ME) OR NOT held(ME) THEN occasion$ = "Peg this card now, and any go next"
  GOTO peg_points

' Gets a legal card's `place` from the player, or a gap if there is no such card.
choose_card:
  IF NOT able THEN topic = GO_LESSON : GOSUB teach
  PRINT #HEADLINE; "YOUR PLAY"
  cursor = USR(first_place, A_CARD)
  IF level > NOVICE AND total THEN
    PRINT #DETAIL; "Pick a card, or a gap to say go"
  ELSE IF level = EXPERT THEN
    PRINT #DETAIL; "Pick a card to lead"
  ELSE IF able THEN
    PRINT #DETAIL; "Pick a card, or push up for a hint"
  ELSE
    GOSUB point_at_a_gap
  END IF

await_card:
  place = USR(choose_card_slot, YOUR_HAND, KEPT_CARDS)
  IF place = ANSWER_UP THEN GOSUB hint_play
  IF place >= KEPT_CARDS THEN await_card

  card = slots(YOUR_HAND + place)
  IF card THEN
    sum = total + USR(value_of, card)
    IF sum <= TOP_TOTAL THEN RETURN
    PRINT #HEADLINE; "THAT WOULD MAKE "; sum
    PRINT #DETAIL; "The total may not pass 31"
  ELSE
    IF NOT able THEN RETURN
    PRINT #HEADLINE; "YOU CANNOT SAY GO"
    PRINT #DETAIL; "You have a card that can be played"
  END IF
  CALL play_sound(REFUSE_SOUND)
  GOTO await_card

point_at_a_gap:
  PRINT #DETAIL; "Nothing fits: fire on a gap to say go"
  cursor = USR(first_place, A_GAP)
  RETURN
