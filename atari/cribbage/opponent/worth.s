; What a position is worth to me, as an unsigned word.
;
; Take from each side's need what it can expect from the rest of this deal.
; For most of a game, the worth is my lead in what is left. In the endgame it
; is my chance of winning, so the same search plays on when it must and plays
; safe when it can. The lead then only breaks ties, which keeps the play
; sensible in a game that is as good as over.

.include "opponent.inc"

.import crib_value, reach_chance, win_chance
.export EVEN, NO_CHANCE, CERTAINTY

EVEN         = $8000            ; with no lead, outside the endgame

; Chances are high bytes between these, which leaves room to add the lead.
NO_CHANCE    = $10
CERTAINTY    = $F0

; win_chance has a square for each role. Its rows are what I will still need
; and its columns what he will, from -CHANCE_MARGIN in steps of KNOT_POINTS.
CHANCE_KNOTS  = 16
KNOT_POINTS   = 4
CHANCE_MARGIN = 8

; reach_chance has a row for each need from 1, and a column for each whole
; point of forecast from 0.
REACH_NEEDS  = 12
REACH_POINTS = 8

; What each side will still need, in sixteenths, raised by REST_BIAS points to keep it positive.
rest_low  = leaf_scratch
rest_high = leaf_scratch + 2
SPARE_KNOTS = 16
REST_BIAS   = CHANCE_MARGIN + SPARE_KNOTS * KNOT_POINTS

chance = value + 1              ; mine, of winning

.segment "THINKING"

in_endgame:    .res 1           ; bit 7
expected_hand: .res 2           ; in points, by side; his is only what it has over the usual
expected_crib: .res 2           ; in sixteenths, by side

.code

; Credit the dealer with the usual worth of a crib that holds two given cards.
; In: A, X = the cards
.proc expect_crib
        jsr rank_pair_index
        lda seat_deals
        beq his
        lda crib_value + RANK_PAIRS,y
        sta expected_crib + ME
        rts
his:    lda crib_value,y
        sta expected_crib + HIM
        rts
.endproc

; In: need, forecast, expected_hand   Out: value
.proc worth_of_position
        ldx #HIM
        jsr find_rest
        dex
        jsr find_rest
        sec
        lda rest_low + HIM
        sbc rest_low + ME
        tay
        lda rest_high + HIM
        sbc rest_high + ME
        bit in_endgame
        bmi endgame

        sty value               ; three more bits of fraction, for the averages to come
        .repeat 3
        asl value
        rol a
        .endrepeat
        eor #>EVEN
        sta value + 1
        rts

endgame:
        sty value
        pha
        jsr chance_of_winning
        pla
        clc
        adc chance
        sta value + 1
        rts
.endproc

; In: X = side   Out: its rest_low and rest_high   Keeps: X
.proc find_rest
        lda #0
        sta rest_high,x
        lda need,x
        clc
        adc #REST_BIAS
        sec
        sbc expected_hand,x
        .repeat 4               ; times POINT
        asl a
        rol rest_high,x
        .endrepeat
        sec
        sbc forecast,x
        bcs less_crib
        dec rest_high,x
        sec
less_crib:
        sbc expected_crib,x
        bcs done
        dec rest_high,x
done:   sta rest_low,x
        rts
.endproc

; My chance if the game lasts until he counts, from the four nearest knots.
; In: rest_low, rest_high   Out: chance
.proc chance_at_count
        ldx #HIM
        jsr place_on_grid
        dex
        jsr place_on_grid
        lda rest_high + ME
        .repeat 4               ; times CHANCE_KNOTS
        asl a
        .endrepeat
        ora rest_high + HIM
        tax
        lda rest_low + HIM
        sta share
        clc
        txa
        adc #CHANCE_KNOTS
        jsr mix_along_row
        sta chance
        txa
        jsr mix_along_row
        ldy rest_low + ME
        sty share
        ldy chance
        jsr mix_bytes
        sta chance
        rts
.endproc

; In: X = side   Out: its rest_high = a knot, rest_low = the way to the next   Keeps: X
.proc place_on_grid
        lda rest_high,x
        .repeat 2               ; times 256 / (KNOT_POINTS * POINT)
        asl rest_low,x
        rol a
        .endrepeat
        ldy #0
        sec
        sbc #SPARE_KNOTS
        bcc before_first
        cmp #CHANCE_KNOTS - 1
        bcc done
        lda #CHANCE_KNOTS - 2
        dey
        bne at_edge             ; always
before_first:
        tya
at_edge:
        sty rest_low,x
done:   sta rest_high,x
        rts
.endproc

; In: A = a knot of my role's square, share   Out: A = the chance there   Keeps: X, share
.proc mix_along_row
dealer_square = win_chance + CHANCE_KNOTS * CHANCE_KNOTS
        tay
        lda seat_deals
        bne as_dealer
        lda win_chance,y
        pha
        lda win_chance + 1,y
        bne mix                 ; always
as_dealer:
        lda dealer_square,y
        pha
        lda dealer_square + 1,y
mix:    tay
        pla
        jmp mix_bytes
.endproc

; The grid is too coarse for the ways to win that hang on a point or two, so
; they are mixed in afterwards, the earliest last: I count out first as the
; pone; the dealer pegs out; the pone pegs out, winning half of any race. A pone
; whose hand falls short is rewarded for pegging by the first, and skips the last.
; In: as worth_of_position; rest_low, rest_high   Out: chance
.proc chance_of_winning
        lda seat_deals
        bne as_dealer
        lda expected_hand + ME
        cmp need + ME
        bcs hand_is_enough
        jsr chance_at_count
        ldx #ME
        lda need + ME
        sec
        sbc expected_hand + ME
        jsr mix_in_pegging
        inx
        lda need + HIM
        bne mix_in_pegging      ; always

hand_is_enough:
        lda #CERTAINTY
        sta chance
        ldx #HIM
        bne race                ; always
as_dealer:
        jsr chance_at_count
        ldx #ME
race:   lda need,x
        jsr mix_in_pegging
        ldx seat_deals          ; the pone: HIM if I deal
        lda need,x
        jsr chance_to_peg
        lsr a
        bpl mix_in_winner       ; always
.endproc

; In: A = the points that side X must peg to win   In, Out: chance   Keeps: X
.proc mix_in_pegging
        jsr chance_to_peg
        ; falls through
.endproc

; In: A = the chance that side X wins outright   In, Out: chance   Keeps: X
.proc mix_in_winner
        sta share
        lda chance
        ldy outcomes,x
        jsr mix_bytes
        sta chance
        rts

outcomes:
        .byte CERTAINTY, NO_CHANCE
.endproc

; The chance that a side pegs at least so many more, given its forecast.
; In: X = side, A = points, from 1   Out: A = chance in 256ths   Keeps: X
.proc chance_to_peg
row = scratch
TOP_FORECAST = (REACH_POINTS - 1) * POINT - 1
        tay
        dey
        cpy #REACH_NEEDS
        bcs impossible
        sty row
        lda forecast,x
        cmp #TOP_FORECAST
        bcc in_range
        lda #TOP_FORECAST
in_range:
        asl a                   ; shift the whole points, three bits, into the row's index
        .repeat 3
        asl a
        rol row
        .endrepeat
        sta share
        ldy row
        lda reach_chance,y
        pha
        lda reach_chance + 1,y
        tay
        pla
        jmp mix_bytes

impossible:
        lda #0
        rts
.endproc
