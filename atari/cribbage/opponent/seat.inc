; What the game tells the opponent, and the ways to ask it for a decision.
;
; The block holds what one seat may know, and the opponent reads nothing else.
; So it cannot peek, and it can sit in either seat: the computer's to play, the
; player's to give a hint. It leaves the block as it was.

.global seat_hand               ; DEALT_CARDS cards in any order, NO_CARD for a gap
.global seat_discards           ; the two that this seat laid away
.global seat_starter
.global seat_deals              ; 1 if this seat is the dealer, else 0
.global seat_score, seat_other_score
.global seat_played             ; this deal's plays in order, OTHER_SIDE added to the other's
.global seat_played_count
.global seat_total              ; the running total
.global seat_rules              ; 1 by club rules, else 0
.global seat_strength           ; CARELESS to STRONGEST
.global seat_generator          ; the stream of random_byte that CARELESS draws from

.global choose_discards, choose_play, discard_cost

DEALT_CARDS = 6
OTHER_SIDE  = $80
NO_PLAY     = $FF

CARELESS  = 0                   ; often settles for a lesser discard; pegs what it sees
SOUND     = 1                   ; discards well
CAREFUL   = 2                   ; also weighs what each card leaves behind
STRONGEST = 3                   ; reads the other hand, looks ahead, and plays to the board
