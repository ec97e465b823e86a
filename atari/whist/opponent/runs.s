; Finds and rates the moves in one suit, as tools/train/whist/order.h does.
; The search spends over half of its time here.
;
; Neighbouring cards of one player are equal, so each run of them is one move.
; Only Black Maria stands alone.

.include "flow.inc"
.include "moves.inc"
.include "tables.inc"

STACK = $0100

mine       = locals + 1         ; how many cards each has in the suit
theirs     = locals + 2
class      = suit_locals        ; times ROLES
role       = suit_locals + 1
ends       = suit_locals + 2    ; BY_ENDS, plus HAS_EXIT if the suit has one
queen_at   = suit_locals + 3    ; her height, if the mover holds her in this suit
mine_below = suit_locals + 4    ; the mover's cards beneath the current run
run_locals = suit_locals + 5

.segment "SPARE"

outline:        .res 1          ; the weight that every lead in the suit shares

.rodata

; A number held within 0 to 3, times a step. Index it by the number + CLAMP_ZERO.
CLAMP_ZERO   = HAND_SIZE - 2
BALANCE_ZERO = CLAMP_ZERO + 2
.macro clamp_table step
        .res CLAMP_ZERO, 0
        .byte 0, step, 2 * step
        .res HAND_SIZE - 1, 3 * step
.endmacro

below_step:     clamp_table 4 * ROLES
above_step:     clamp_table ROLES
role_step:      .byte PLAIN << CHIEF_CARDS, KEY_SUIT << CHIEF_CARDS, EXPOSED << CHIEF_CARDS

.code

; Add one suit's moves to found_moves.
; In: X = holding, Y = its number of cards, to_beat   Out: holding
.proc list_suit
        stx holding
        sty mine
        txa
        eor #PLAYER_BITS
        tay
        lda holdings,y
        sta theirs
        lda #NO_MOVE
        sta queen_at
        txa
        and #SUIT_BITS
        tay

        ; X = the class, times ROLES, and A = the role of a lead.
        ldx #KEY_SUIT * ROLES
        lda #KEY_SUIT
        cpy key_bits
        beq classed
        lda seat_game
        bne maria
        lda mover
        eor #PLAYER_BITS
        ora key_bits
        tax
        lda holdings,x
        bne exposed
plain:  lda #PLAIN
        tax
        beq classed
maria:  cpy #SPADES / SUIT_SHRINK
        bne plain
        lda queen
        bmi plain
        ldx #THE_QUEEN * ROLES
        cmp led
        beq classed
        eor mover
        lsr
        bcs exposed
        lsr
        lsr
        sta queen_at
        ldx #GUARDING * ROLES
        bne risky
exposed:
        ldx #EXPOSED * ROLES
risky:  lda #EXPOSED
classed:
        stx class
        sta role
        lda #0
        bit led
        bpl weighed
        jsr weigh_outline
weighed:
        sta outline
        fall_into find_runs
.endproc

; Go up the shape with X = height and Y = my cards passed, and push both at the
; start of each run. Note any exit and any sure tricks on the way.
; In: Y = the suit
.proc find_runs
bits    = run_locals
beneath = run_locals + 2
        lda shapes,y
        ldx mover
        beq upright
        eor #$FF                ; so that the mover's cards are the clear bits
        sta bits
        lda shapes + 1,y
        eor #$FF
        jmp start
upright:
        sta bits
        lda shapes + 1,y
start:  sta bits + 1
        lda #BY_ENDS
        sta ends
        ldx #<-1
        ldy #0

their_card:
        inx
        lsr bits + 1
        ror bits
        bcs their_card
run:    txa
        pha
        tya
        pha
        sta mine_below
my_card:
        iny
        inx
        cpy mine
        beq last_card
        lsr bits + 1
        ror bits
        bcs run_over
        cpx queen_at
        bcc my_card
        beq run
        txa
        sbc #1
        cmp queen_at
        bne my_card
        beq run

last_card:
        txa
        sbc mine                ; with the carry set by cpy
        cmp theirs
        beq on_top

        ; Their next card must win a trick if most of the cards beneath it are mine.
run_over:
        tya
        asl
        stx beneath
        sbc beneath             ; with the carry clear
        bcc no_exit
        lda #BY_ENDS + HAS_EXIT
        sta ends
        sta exits
no_exit:
        cpy mine
        bne their_card
        beq scanned

        ; My top run wins tricks. If it draws all theirs the whole suit does, unless
        ; they can then trump.
on_top: tya
        sbc mine_below          ; with the carry set by cmp
        cmp theirs
        bcc add_sure
        tya
        ldy role
        cpy #EXPOSED
        bcc add_sure
        lda theirs
        clc
add_sure:
        adc sure_tricks
        sta sure_tricks

scanned:
        txa
        lsr
        lsr
        adc effort
        adc #SUIT_EFFORT
        sta effort
        fall_into rate_runs
.endproc

; Rate the runs that lie on the CPU's stack, from the highest down.
; In: mine_below of the highest run
.proc rate_runs
height       = run_locals
theirs_below = run_locals + 1
sum          = run_locals + 2
highest      = run_locals + 3   ; HIGHEST_RUN for the first run, and for the first duck
.assert highest < scratch + SCRATCH_SIZE, error, "the search has outgrown scratch"
        lda #HIGHEST_RUN
        sta highest
        bit led
        bmi run
        lda #DISCARD
        bit to_beat
        bmi replying
        lda mine_below
        bne choice
        pla                     ; the only legal move needs no rating
        pla
        sta height
        jmp store
choice: lda #WIN
replying:
        sta role

run:    inc effort
        pla
        sta mine_below
        pla
        sta height
        bit led
        bmi rate
        ldy role
        cpy #WIN
        bne reply
        cmp to_beat
        bcs reply
        dec role                ; to DUCK
        ldy #HIGHEST_RUN
        sty highest

        ; In Whist no reply is better than a suit's lowest card or the cheapest winner.
reply:  ldy seat_game
        bne rate
        ldy mine_below
        beq rate
        cmp to_beat
        bcc next
        tsx
        ldy STACK + 2,x         ; the height of the next run down
        cpy to_beat
        bcs next

        ; No sum of weights or offsets can overflow, so the carry is always known.
rate:   sec
        sbc mine_below
        sta theirs_below
        tax
        eor #$FF
        adc theirs              ; with the carry set: their cards above
        tay
        lda below_step + CLAMP_ZERO,x
        clc
        adc above_step + CLAMP_ZERO,y
        adc role
        tay
        lda (order),y
        sta sum

        lda mine_below
        adc #BALANCE_ZERO + 1
        sbc theirs_below        ; with the carry clear
        tax                     ; the balance below
        eor #$FF
        adc #2 * BALANCE_ZERO - 1
        clc
        adc mine
        sec
        sbc theirs
        tay                     ; the balance above
        lda below_step,x
        adc above_step,y        ; with the carry set
        adc role
        adc #BY_BALANCE - 1
        tay
        lda (order),y
        adc sum
        sta sum

        lda highest
        ldx mine_below
        bne not_lowest
        adc #LOWEST_RUN
not_lowest:
        adc ends
        adc role
        tay
        lda (order),y
        adc sum
        tax

        lda height
        eor queen_at
        beq her
        lda class
by_class:
        adc role
        tay
        txa
        adc (classes),y
        adc outline
        inc effort
        inc effort
store:  ldx found
        inc found
        sta found_ratings,x
        lda height
        asl
        asl
        asl
        ora holding
        sta found_moves,x
next:   lda mine_below
        beq done
        lda #0
        sta highest
        jmp run
done:   rts

her:    lda #THE_QUEEN * ROLES
        bne by_class
.endproc

; Look up a suit's outline. Whist goes by its highest cards and my length in it,
; and Black Maria by its lowest cards and my length less theirs.
; In: Y = the suit, mine, theirs, role   Out: A = the weight   Keeps: Y
.proc weigh_outline
high   = run_locals
length = run_locals + 1         ; an index into the clamp tables
suit   = run_locals + 2
.assert 4 * ROLES = (EXPOSED + 1) << CHIEF_CARDS, error, "below_step must step by lengths"
        sty suit
        lda mine
        clc
        adc theirs
        tax
        lda seat_game
        bne maria
        lda mine
        adc #CLAMP_ZERO - 1     ; with the carry clear
        sta length
        lda shapes + 1,y
        sta high
        lda shapes,y
lower:  cpx #CHIEF_CARDS + 1
        bcc chiefs
        lsr high
        ror
        dex
        bne lower               ; always

maria:  lda mine
        adc #CLAMP_ZERO + 2     ; with the carry clear
        sbc theirs
        sta length
        lda shapes,y
chiefs: ldy mover
        beq upright
        eor beneath_low,x       ; so that the mover's cards are the clear bits
upright:
        and #(1 << CHIEF_CARDS) - 1
        ldx role
        ora role_step,x
        ldx length
        clc
        adc below_step,x
        adc #BY_OUTLINE
        tay
        lda (classes),y
        ldy suit
        rts
.endproc
