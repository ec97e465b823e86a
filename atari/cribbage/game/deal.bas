' Before the play: the cut, the deal, the discards and the starter.

CONST CUT_PACK = COUNT_SLOTS + 1, CUT_TOP = PILE_SLOTS + 2     ' two slots in one place

deal_cards:
  CALL clear_slots
  CALL shuffle
  CALL begin_pause(GLANCE / 2)
  phase = PHASE_SHUFFLE
  starter = NO_CARD : played_count = 0 : total = 0 : whose$ = ""
  held(YOU) = KEPT_CARDS : held(ME) = KEPT_CARDS
  slots(EDGE_SLOTS + dealer) = BACK
  CALL put_card(BACK, PACK_SLOTS + dealer)
  IF dealer = YOU THEN PRINT #HEADLINE; "YOUR DEAL"
  IF dealer = ME THEN PRINT #HEADLINE; "MY DEAL"

  ' The computer uses the pause to choose from the six that are coming to it.
  CALL note_hands
  CALL think_discards(ME)
  my_first = picks(0) : my_second = picks(1)
  CALL end_pause
  phase = PHASE_DEAL
  CALL deal_hands
  RETURN

lay_away:
  phase = PHASE_DISCARD
  topic = CRIB_LESSON : GOSUB teach
  laid = 0 : cursor = 0
  REPEAT
    IF dealer = YOU THEN PRINT #HEADLINE; "YOUR CRIB: ";
    IF dealer = ME THEN PRINT #HEADLINE; "MY CRIB: ";
    IF laid = 0 THEN PRINT #HEADLINE; "LAY AWAY TWO CARDS"
    IF laid = 0 AND level < EXPERT THEN PRINT #DETAIL; "Push up for a hint"
    IF laid THEN PRINT #HEADLINE; "LAY AWAY ONE MORE" : PRINT #DETAIL; "Pull down to take the first back"
    GOSUB choose_discard
  UNTIL laid = 2
  IF level = BEGINNER THEN GOSUB judge_discard

  PRINT #HEADLINE
  slot = MY_HAND + my_first : GOSUB discard
  slot = MY_HAND + my_second : GOSUB discard
  CALL close_crib
  RETURN

' Lays one of the player's cards away, or takes the first one back.
choose_discard:
  place = USR(choose_card_slot, YOUR_HAND, DEALT_CARDS)
  IF place = ANSWER_UP THEN GOSUB hint_discard
  IF place = ANSWER_DOWN AND laid THEN
    laid = 0 : cursor = discarded(0)
    CALL move_card(DISCARD_SLOTS, YOUR_HAND + cursor, crib(0))
    RETURN
  END IF
  IF place >= DEALT_CARDS THEN choose_discard

  slot = YOUR_HAND + place
  IF slots(slot) = NO_CARD THEN CALL play_sound(REFUSE_SOUND) : GOTO choose_discard
  discarded(laid) = place
  GOSUB discard
  cursor = place + 1 - 2 * (place = DEALT_CARDS - 1)
  RETURN

' The card in `slot` joins the `laid` that are in the crib.
discard:
  crib(laid) = dealt(slot)
  CALL move_card(slot, DISCARD_SLOTS + laid, BACK)
  laid = laid + 1
  RETURN

turn_starter:
  phase = PHASE_STARTER
  topic = STARTER_LESSON : GOSUB teach
  PRINT #HEADLINE; "THE STARTER"
  CALL begin_pause(GLANCE / 2)
  starter = pack(2 * DEALT_CARDS)
  CALL put_card(starter, STARTER_SLOTS + dealer)
  CALL play_sound(CARD_SOUND)
  IF USR(rank_of, starter) <> JACK THEN CALL end_pause : RETURN

  why$ = "Two for his heels" : occasion$ = "Does the starter score?"
  scorer = dealer : points = 2
  GOTO peg_points

cut_for_deal:
  phase = PHASE_CUT
  REPEAT
    CALL clear_slots
    CALL put_card(BACK, CUT_PACK)
    topic = CUT_LESSON : GOSUB teach
    CALL shuffle
    PRINT #HEADLINE; "CUT FOR THE FIRST DEAL"
    PRINT #DETAIL; "The lower card deals"
    CALL await_trigger
    FOR side = YOU TO ME
      CALL move_card(CUT_TOP, CUT_SLOTS + side, pack(side))
      CALL pause(BEAT)
    NEXT side
    margin = USR(rank_of, pack(YOU))
    margin = margin - USR(rank_of, pack(ME))
    IF margin < 0 THEN PRINT #HEADLINE; "YOU CUT LOWER, SO YOU DEAL"
    IF margin > 0 THEN PRINT #HEADLINE; "I CUT LOWER, SO I DEAL"
    IF margin = 0 THEN PRINT #HEADLINE; "A TIE, SO WE CUT AGAIN"
    CALL pause(READING)
  UNTIL margin
  dealer = margin > 0
  RETURN
