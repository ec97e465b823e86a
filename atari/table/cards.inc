; A card is one byte: suit * 16 + rank. Zero is no card.
;
; Cribbage's ranks run from ACE to KING, and Whist's from 2 to HIGH_ACE.
; Suits alternate in colour, so that a sorted hand does too.

NO_CARD   = 0

RANK_MASK = $0F
ACE       = 1
JACK      = 11
QUEEN     = 12
KING      = 13
HIGH_ACE  = 14

SUIT_MASK = $30
SUIT_STEP = $10
CLUBS     = $00
DIAMONDS  = $10
SPADES    = $20
HEARTS    = $30
RED_SUIT  = $10                 ; the bit that diamonds and hearts share

CARD_MASK = SUIT_MASK | RANK_MASK
MARKED    = $40                 ; added to a card on the table to raise it, or to label a back
FACE_DOWN = $80                 ; added to a card on the table that shows its back

PACK_SIZE = 52

; The three streams of random_byte, as offsets into its state.
GENERATOR_SIZE     = 5
DEAL_GENERATOR     = 0 * GENERATOR_SIZE
OPPONENT_GENERATOR = 1 * GENERATOR_SIZE
HINT_GENERATOR     = 2 * GENERATOR_SIZE
