; The start of every game's state block: what an observer needs in order to
; find the game, give it a seed and follow its prompts.

.include "table/table.inc"

.export WAIT_NONE, WAIT_PAUSE, WAIT_MENU, WAIT_CARD, WAIT_TRIGGER, WAIT_PEG
.export RELAXED, BRISK
.export ANSWER_UP, ANSWER_DOWN, SEED_WANTED, SEED_GIVEN, SEED_SOWN
.export NO_CARD, FACE_DOWN, MARKED, CARD_MASK, SUIT_STEP, JACK, SKY

.segment "HEADER"

state_signature: .res 4         ; game_signature, once the block is valid
seed_status:     .res 1         ; while SEED_WANTED, a host may write `seed` and set SEED_GIVEN
seed:            .res SEED_SIZE ; low byte first
phase:           .res 1         ; the game's own
waiting:         .res 1         ; WAIT_NONE while busy, else the kind of prompt or pause
prompt_count:    .res 2         ; prompts begun so far; pauses do not count
cursor:          .res 1         ; the menu item, card or points now chosen
answer:          .res 1         ; what the last prompt ended with
pace:            .res 1         ; RELAXED or BRISK
