; The position that the ending's search works on.
;
; With the stock gone, only the order of the cards in each suit matters. So a suit
; is a shape: a bit for each card left, lowest first, set if it is theirs, and a
; final 1 to mark the end. Different lines of play that leave the same shapes are
; then the same position.
;
; A move is height * 8 + suit * 2 + player, its height being the number of cards
; beneath it in the shape. The card led stays there until the trick is complete.

.include "knowledge.inc"

ME   = 0
THEM = 1

PLAYER_BITS  = %00000001
SUIT_BITS    = %00000110
HOLDING_BITS = SUIT_BITS | PLAYER_BITS
HEIGHT_STEP  = %00001000
LAST_MOVE    = $80              ; marks the bottom of a list on move_stack
NO_MOVE      = $FF

UNLIMITED    = $FF              ; a need that sends the search straight to the last trick

SUIT_SHRINK  = SUIT_STEP / 2    ; from a card's suit to a move's

.global shapes                  ; a word for each suit
.global holdings                ; how many cards, by a move's HOLDING_BITS
.global key_bits                ; key_suit, as in a move
.global beneath_low             ; by height, the bits of a shape's low byte that lie beneath it
.global move_stack
.global sure_tricks, exits      ; what find_moves noticed
.global narrowed                ; not zero once stack_moves has left out a move

order       = scratch           ; this game's order table
classes     = scratch + 2       ; and its classes table
work_left   = scratch + 4
mover       = scratch + 6
led         = scratch + 7       ; a move, or NO_MOVE
queen       = scratch + 8       ; the move that plays Black Maria, or NO_MOVE
top         = scratch + 9       ; the index on move_stack of the move being tried
margin      = scratch + 10      ; moves rated more than this below the best are left out
needs       = scratch + 11      ; what each player must still gain to succeed
effort      = scratch + 13      ; work done since it was last charged
locals      = scratch + 14

; Work is counted in units of about 100 cycles.
SUIT_EFFORT  = 2
REPLY_EFFORT = 4
TRICK_EFFORT = 8

.global removed                 ; how many cards have left the position

.global try_move, play_best, played_out
.global set_up_ending, count_stake, card_of_move, remove_card, restore_card, stack_moves
.global find_moves, find_until_sure
.global forget_positions, recall_position, remember_position
