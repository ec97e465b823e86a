; The seat block. seat.inc describes it.

.include "opponent.inc"

.export OPPONENT_GENERATOR      ; for the arena, which fills in the block itself

.bss

seat_hand:         .res DEALT_CARDS
seat_discards:     .res DEALT_CARDS - KEPT_CARDS
seat_starter:      .res 1
seat_deals:        .res 1
seat_score:        .res 1
seat_other_score:  .res 1
seat_played:       .res PLAYS
seat_played_count: .res 1
seat_total:        .res 1
seat_rules:        .res 1
seat_strength:     .res 1
seat_generator:    .res 1

.assert seat_other_score = seat_score + HIM, error, "the scores are indexed by side"
