; What the network is told. coach/tricks/inputs.h lists the inputs in the same order, and says
; what each means.

.include "knowledge.inc"

MOST_INPUT = 16
LARGE      = 32                 ; the one input that is greater
SURE       = 16                 ; the chance of a card that they were seen to draw

.struct Balance
        likely        .res 2
        surest        .res 2
        last          .res 2
        threat        .res 2
        equals        .res 2
        held          .res 2
        others        .res 2
        beyond        .res 2
        surplus       .res 2
        guards        .res 2
        likely_guards .res 2
        roughly       .res 2
        all_held      .res 1
        all_others    .res 1
        all_likely    .res 1
        all_roughly   .res 1
.endstruct

PLAIN_INPUTS  = 54              ; the rest are Whist's alone
TRICKS_WON    = PLAIN_INPUTS
ALWAYS_LARGE  = TRICKS_WON + 1
HAND_TOTALS   = ALWAYS_LARGE + 1
TRUMP_BALANCE = HAND_TOTALS + 3
PRIZE_RANK    = TRUMP_BALANCE + .sizeof(Balance)
CARD_BALANCE  = PRIZE_RANK + 1 + .sizeof(Balance)
INPUTS        = CARD_BALANCE + .sizeof(Balance)

; While the stock lasts, the network borrows the memory of the ending's search.
.global workspace, more_workspace
WORKSPACE_SIZE = 256

.global inputs
.global chances                 ; for each card that is out, the chance in SURE that it is theirs

.global describe_trick, describe_card, read_play, balance_trick, balance, put, put_rank
