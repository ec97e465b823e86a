; What the opponent works out from the seat block, shared by its parts.

.include "table/cards.inc"
.include "table/zeropage.inc"
.include "seat.inc"

.global card_state              ; for each card byte, one of the four below
MINE   = 0
UNSEEN = 1
THEIRS = 2                      ; seen to be drawn, and not yet played
GONE   = $80                    ; played, face up on the stock, or no card at all

.global led_card                ; the card to answer, or NO_CARD when I lead
.global up_card                 ; or NO_CARD
.global trumps                  ; a suit, or NO_TRUMPS
.global key_suit                ; the suit that matters most: trumps, or Maria's hearts
.global candidate               ; the card being rated

NO_TRUMPS    = $FF
BLACK_MARIA  = SPADES | QUEEN
QUEEN_POINTS = 5

rating      = scratch + 8       ; of the candidate, low byte first; the gentle rules set only that
RATING_SIZE = 3

.global read_seat, beats, reply_won, is_good_prize
.global rate_simply, prepare_network, rate_by_network, search_ending
