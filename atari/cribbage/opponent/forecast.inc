; A forecast is a sum of learned bytes, one for each feature of the position.
; Every table comes twice: NAME_mine for my points, and NAME_his for his.

.include "opponent.inc"
.include "flow.inc"

.global clear_forecast, finish_forecast

; In: Y = index   Keeps: X, Y
.macro add_term side, table
        .import table
        lda forecast + side
        clc
        adc table,y
        sta forecast + side
.endmacro

; Add the entries of a pair of tables to the forecast.
; In: Y = index   Keeps: X, Y
.macro add_terms name
        add_term ME, .ident(.concat(.string(name), "_mine"))
        add_term HIM, .ident(.concat(.string(name), "_his"))
.endmacro
