' What Beginner teaches. Each lesson covers the computer's cards for as long as it is read.

' Gives lesson `topic`, the first time that it arises.
teach:
  IF level <> BEGINNER OR taught(topic - 1) THEN RETURN
  taught(topic - 1) = 1 : lesson = topic
  CALL show_layout(lesson_layout)
  POSITION MARGIN, TOP_ROW
  CALL print_text(PLACED, LESSON_TEXTS - 1 + topic)
  PRINT #HEADLINE; "READ THE LESSON"
  CALL await_trigger
  lesson = 0
  PRINT #HEADLINE
  CALL show_layout(game_layout)
  CALL put_card(slots(MY_HAND), MY_HAND)
  RETURN
