; Whist's state block. It follows the table's header, and BASIC keeps it.
; host/games/whist.py is a typed view of it.

.include "whist/whist.inc"

.export YOU, ME, WHIST, MARIA, GENTLE, STRONG, HAND_SIZE
.export HAND_SLOTS, STOCK_SLOT, LIFT_SLOT, UP_SLOT, TRICK_SLOTS, LAST_SLOTS, PILE_SLOTS
.export FAN_SLOTS, FAN_SIZE, STOCK_TRICKS, PACK_SIZE
.export PHASE_MENU, PHASE_DEAL, PHASE_PLAY, PHASE_TRICK, PHASE_DRAW, PHASE_RESULT
.export trump_suit, tallies, TRICKS, BLACK_MARIA, DRAWN, OUTCOMES, NO_TRUMPS
.export QUEEN, DIAMONDS, SPADES, HEARTS

LOWEST_RANK = 2
NO_TRUMPS   = 4
DRAWN       = 2                 ; an outcome, beside YOU and ME
OUTCOMES    = 3

.enum
        PHASE_MENU
        PHASE_DEAL              ; the pack is shuffled, and the leader chosen
        PHASE_PLAY
        PHASE_TRICK             ; a trick lies finished and scored
        PHASE_DRAW
        PHASE_RESULT
.endenum

.rodata

game_signature: .byte "WHST"

.segment "STATE"

; Since the program started
game:         .res 1            ; WHIST or MARIA
strength:     .res 1            ; GENTLE or STRONG
tallies:      .res GAMES * OUTCOMES

; The game
leader:       .res 1            ; of this trick; of the next, once this one is finished
trump_suit:   .res 1            ; a suit, 0 to 3, or NO_TRUMPS
taken:        .res 1            ; how many cards have left `pack`, the face-up one included
score:        .res SIDES        ; tricks in Whist, penalty points in Black Maria
spoil_counts: .res SIDES        ; how many cards have scored for each side
GAME_BYTES = <(* - taken)       ; new_game clears these
last_trick:   .res SIDES        ; each side's card
slots:        .res ALL_SLOTS
