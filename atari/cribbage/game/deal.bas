' Before the play: the cut, the deal, the discards and the starter.

CONST CUT_PLACE = 3, CUT_PACK = COUNT_SLOTS + 2     ' these three lie in a column
CONST POINT_IN_EIGHTHS = 8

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
      CALL move_card(CUT_PACK + 1, side * DEALT_CARDS + CUT_PLACE, pack(side))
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

deal_cards:
  CALL clear_slots
  starter = NO_CARD : played_count = 0 : total = 0 : whose$ = ""
  held(YOU) = KEPT_CARDS : held(ME) = KEPT_CARDS
  slots(EDGE_SLOTS + dealer) = BACK
  CALL put_card(BACK, PACK_SLOTS + dealer)
  IF dealer = YOU THEN PRINT #HEADLINE; "YOUR DEAL"
  IF dealer = ME THEN PRINT #HEADLINE; "MY DEAL"
  CALL shuffle
  phase = PHASE_SHUFFLE
  CALL pause(BEAT)

  phase = PHASE_DEAL
  side = dealer
  FOR card = 0 TO 2 * DEALT_CARDS - 1
    side = 1 - side
    CALL move_card(STARTER_SLOTS + dealer, side * DEALT_CARDS + INT(card / 2), \
                   pack(card) + FACE_DOWN)
  NEXT card
  CALL pick_up_hands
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
  CALL think_discards(ME)
  FOR laid = 2 TO 3
    slot = MY_HAND + picks(laid - 2)
    GOSUB discard
  NEXT laid

  ' The four go as one to the dealer's side.
  CALL close_up_hand(YOUR_HAND) : CALL close_up_hand(MY_HAND)
  FOR slot = DISCARD_SLOTS + 1 TO DISCARD_SLOTS + 3 : slots(slot) = NO_CARD : NEXT slot
  CALL move_card(DISCARD_SLOTS, CRIB_SLOTS + dealer, BACK + MARKED)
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
  laid = laid + 1
  cursor = place + 1 - 2 * (place = DEALT_CARDS - 1)
  RETURN

' The card in `slot` becomes number `laid` of the crib.
discard:
  crib(laid) = dealt(slot)
  CALL move_card(slot, DISCARD_SLOTS + laid, BACK)
  RETURN

' Points at each of the coach's two cards in turn, passing over one that has gone.
hint_discard:
  IF level = EXPERT THEN no_hints
  PRINT #DETAIL; "I would lay this one away"
  CALL think_discards(YOU)
  pick = cursor = picks(0)
  IF slots(YOUR_HAND + picks(pick)) = NO_CARD THEN pick = 1 - pick
  cursor = picks(pick)
  RETURN

judge_discard:
  cost = USR(judge_discards)
  IF cost <= POINT_IN_EIGHTHS THEN RETURN
  PRINT #HEADLINE; "A BETTER DISCARD:";
  CALL name_card(dealt(picks(0))) : CALL name_card(dealt(picks(1)))
  PRINT #HEADLINE
  PRINT #DETAIL; "It is worth about "; INT(10 * cost / POINT_IN_EIGHTHS + 0.5) / 10; " points more"
  CALL await_trigger
  RETURN

turn_starter:
  phase = PHASE_STARTER
  topic = STARTER_LESSON : GOSUB teach
  PRINT #HEADLINE; "THE STARTER"
  CALL pause(BEAT)
  starter = pack(2 * DEALT_CARDS)
  CALL put_card(starter, STARTER_SLOTS + dealer)
  CALL play_sound(CARD_SOUND)
  IF USR(rank_of, starter) <> JACK THEN CALL pause(BEAT) : RETURN

  why$ = "Two for his heels" : occasion$ = "The starter is turned"
  scorer = dealer : points = 2
  GOTO peg_points
