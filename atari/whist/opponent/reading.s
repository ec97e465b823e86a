; What the play so far says of the other hand in Whist. coach/tricks/reading.c does the same.
;
; Each card of theirs casts doubt on others of the suit led. Someone who ducks plays
; his lowest, and would have won a good prize if he could.

.include "inputs.inc"

doubts = more_workspace + WORKSPACE_SIZE - (CARD_MASK + 1)

.rodata

; For a poor prize and then a good one: the doubt that is cast on the cards below
; both of the trick's, between them, and above both.
ZONES = 3
.scope Doubt
led:    .byte 0, 0, 6,    0, 0, 0
lost:   .byte 8, 2, 5,    13, 0, 11
won:    .byte 1, 6, 2,    0, 3, 3
failed: .byte 18, 18, 18, 18, 18, 18    ; to follow suit
.endscope

they_lead = scratch + 1                 ; in bit 0

.code

; Out: chances; the input TRICKS_WON, with zeroes after it
.proc read_play
        lda #0
        ldx #CARD_MASK
clear:  sta doubts,x
        sta inputs + TRICKS_WON,x
        dex
        bpl clear

        lda seat_played
        sta they_lead
        and #<~1
        tax
earlier:
        dex
        dex
        bmi later
        jsr reply_won
        bcc earlier
        inc they_lead
        bcs earlier

later:  inx
        inx
        cpx seat_played
        bcs set_chances
        txa
        pha
        jsr cast_doubt
        pla
        tax
        ora #1
        cmp seat_played
        bcs set_chances                 ; the trick is not over
        jsr reply_won
        lda they_lead
        adc #0
        sta they_lead
        lsr
        bcs later
        inc inputs + TRICKS_WON

        ; The card that they draw may be any, so the doubts fade by an eighth.
        ldy #CARD_MASK
fade:   lda doubts,y
        lsr
        lsr
        lsr
        adc #<-1
        eor #$FF
        clc
        adc doubts,y
        sta doubts,y
        dey
        bpl fade
        bmi later
.endproc

; A chance is a level less half the doubt. The level is the lowest that fills their hand.
; Out: chances
.proc set_chances
level = scratch
total = scratch + 1
        lda #0
        sta level
raise:  inc level
        lda led_card
        beq start
        lda #SURE
start:  sta total
        ldx #CARD_MASK
card:   lda card_state,x
        asl
        beq next                        ; MINE or GONE
        cmp #2 * THEIRS
        beq sure
        lda doubts,x
        lsr
        eor #$FF
        sec
        adc level
        bcs possible
        lda #0
possible:
        cmp #SURE
        bcc store
sure:   lda #SURE
        clc
store:  sta chances,x
        adc total
        sta total
next:   dex
        bpl card
        lda total
        cmp #HAND_SIZE * SURE
        bcc raise
        rts
.endproc

; In: A, X = the place of a trick in seat_history; they_lead   Out: doubts
.proc cast_doubt
lead   = scratch + 2
theirs = scratch + 3
zones  = scratch + 4
        lsr
        tay
        lda seat_turned,y
        pha
        ldy #Doubt::led - Doubt::led
        lda they_lead
        lsr
        lda seat_history,x
        sta lead
        bcs known
        ldy #Doubt::failed - Doubt::led
        eor seat_history + 1,x
        cmp #SUIT_STEP
        lda seat_history + 1,x
        bcs known
        ldy #Doubt::lost - Doubt::led
        cmp lead
        bcc known
        ldy #Doubt::won - Doubt::led
known:  sta theirs
        pla
        jsr is_good_prize
        tya
        bcc poor
        adc #ZONES - 1                  ; and the carry
poor:   sta zones

        lda lead
        and #SUIT_MASK
        tax
card:   lda zones
        cpx lead
        adc #0
        cpx theirs
        adc #0
        tay
        lda Doubt::led,y
        adc doubts,x
        sta doubts,x
        inx
        txa
        and #RANK_MASK
        bne card
        rts
.endproc
