; The shape of the trained tables, which tools/train/whist makes.

; A network is two lists of rows: for the trick's inputs, then for the card's.
; A row is an input's number and BANK bytes of weights.
.global whist_lead_trick, whist_lead_card, whist_follow_trick, whist_follow_card
.global maria_lead_trick, maria_lead_card, maria_follow_trick, maria_follow_card
.global fetch_rows, rows_room, first_row
BANK        = 16
WEIGHT_ZERO = 128
END_OF_ROWS = $FF

; A move in the ending is rated by the sum of four weights, or five for a lead, each from 1 to 51.
.global whist_order, whist_classes, maria_order, maria_classes

.enum                           ; the class of a suit
        PLAIN
        KEY_SUIT
        EXPOSED                 ; they can trump it; or spades, and they hold the queen
        GUARDING                ; spades, and I hold the queen
        THE_QUEEN               ; the queen herself, or a reply to her
        CLASSES
.endenum

.enum                           ; the role of a move; a lead's is its class, up to EXPOSED
        DUCK = EXPOSED + 1
        WIN
        DISCARD
        ROLES
.endenum

; An order table has three parts. They and a classes table hold ROLES weights for each case.
BY_THEIRS  = 0                          ; their cards below and above, each 0 to 3
BY_BALANCE = BY_THEIRS + 16 * ROLES     ; mine less theirs, below and above, each -2 to 1
BY_ENDS    = BY_BALANCE + 16 * ROLES    ; the sum of these three
LOWEST_RUN  = 1 * ROLES
HIGHEST_RUN = 2 * ROLES
HAS_EXIT    = 4 * ROLES                 ; leading from the bottom makes them win a trick

; A classes table goes on with the weights of a suit's outline, which only a lead is given:
; by its length (0 to 3), the lead's role, and who holds its three chief cards.
BY_OUTLINE  = CLASSES * ROLES
CHIEF_CARDS = 3
