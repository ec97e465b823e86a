; Calls a score as players do: "fifteen two, fifteen four, and a pair is six".
; Each entry adds to the centred line under way, and BASIC's next PRINT shows it.

.include "cribbage/cribbage.inc"

.export call_score, call_combination
.import combination_kind
.importzp NUMBER_WORDS, KIND_WORDS, ALIKE_WORDS, A_WORD
.importzp COMMA_WORD, PLUS_WORD, AND_WORD, HIS_WORD, IS_WORD, FOR_WORD

; The ways to put it, from the longest.
.enum
        IN_WORDS                ; Fifteen two
        IN_FIGURES              ; Fifteen 2, fifteen 4, and a pair is 6
        IN_SHORT                ; Fifteen 2, 4, 6, and a pair is 8
        BY_KIND                 ; Fifteens 8 + pair 2 + runs 6
.endenum

WIDEST_CALL    = COLUMNS - 2
FIFTEEN_POINTS = 2
THREE_ALIKE    = 3              ; pairs
FOUR_ALIKE     = 6
LAST_WORD      = 20

manner = scratch + 8
kind   = scratch + 9
times  = scratch + 10
points = scratch + 11

.bss

called: .res 1                  ; the points so far

.code

; Calls all that kind_points holds, in the fullest way that fits the line.
; BASIC: USR(call_score)
.proc call_score
        pla
        lda #IN_FIGURES
        sta manner
again:  ldx #0
        stx line_length
        stx called
next:   stx kind
        ldy kind_times,x
        lda kind_points,x
        beq skip
        jsr call_kind
skip:   ldx kind
        inx
        cpx #KINDS
        bne next
        lda line_length
        cmp #WIDEST_CALL + 1
        bcc done
        inc manner
        lda #BY_KIND
        cmp manner
        bcs again
done:   rts
.endproc

; Calls the combination that next_combination has just found.
; BASIC: USR(call_combination, points)
.proc call_combination
        jsr usr_arguments
        ldx combination_kind
        stx kind
        ldy #IN_WORDS
        sty manner
        fall_into call_kind
.endproc

; In: A = points, Y = how many combinations make them (or 0 for one), kind, manner
.proc call_kind
        sta points
        sty times
        jsr print_centred
        lda manner
        cmp #BY_KIND
        beq by_kind
        lda kind
        .assert FIFTEEN_KIND = 0, error, "the test is for zero"
        beq fifteens

        jsr comma
        lda called
        beq subject
        lda #AND_WORD
        jsr say_text
subject:
        lda times
        ldx kind
        cpx #NOBS_KIND
        bcc plain
        bne named
        lda #HIS_WORD
        jsr say_text
        jmp named
plain:  cpx #PAIR_KIND
        bne counted
        ldx #ALIKE_WORDS
        cmp #THREE_ALIKE
        beq alike
        inx
        cmp #FOUR_ALIKE
        bne counted
alike:  txa
        jsr say_text
        jmp verb
counted:
        cmp #2
        bcs several
        lda #<(A_WORD - NUMBER_WORDS + 1)
several:
        jsr say_word
        jsr space
named:  jsr name_kind
verb:   lda #FOR_WORD
        ldx called
        beq linked
        lda #IS_WORD
linked: jsr say_text
        lda points
        bne add                         ; always

by_kind:
        lda #PLUS_WORD
        jsr join
        jsr name_kind
        jsr space
        lda points
        jmp say_number

fifteens:
        jsr comma
        lda called
        beq fifteen
        lda manner
        cmp #IN_SHORT
        beq two_more
fifteen:
        lda #KIND_WORDS + FIFTEEN_KIND
        jsr say_text
        jsr space
two_more:
        lda #FIFTEEN_POINTS
        jsr add
        dec points
        dec points
        bne fifteens
done:   rts

comma:  lda #COMMA_WORD
join:   ldx line_length
        beq done
        jmp say_text

name_kind:
        lda kind
        clc
        adc #KIND_WORDS
        jsr say_text
        lda times
        lsr
        beq done
        lda #'s'
        bne letter                      ; always
space:  lda #' '
letter: jmp say_character

        ; Adds A to what has been called, and says the sum.
add:    clc
        adc called
        sta called
        ldx manner
        .assert IN_WORDS = 0, error, "the test is for zero"
        beq in_words
        jmp say_number
in_words:
        cmp #LAST_WORD + 1
        bcc say_word
        sbc #LAST_WORD
        pha
        lda #LAST_WORD
        jsr say_word
        lda #'-'
        jsr say_character
        pla
say_word:
        clc
        adc #<(NUMBER_WORDS - 1)
        jmp say_text
.endproc
