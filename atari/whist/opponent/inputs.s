; The network's inputs in both games: small counts and flags.
;
; The prize is the up-card in Whist, and the queen of spades in Black Maria.

.include "inputs.inc"

YES         = 8                 ; a flag's value, which is about as large as a count
VOID_MEMORY = 8                 ; tricks after which a void is forgotten
KEY_RANK    = 9                 ; divides the key suit into high and low
LATE_CARDS  = 16                ; once so many are played, the end of the stock is near

; A survey counts the cards round one card in its suit. Out means unseen or theirs.
; Each count is a pair: below the card, and above it.
.struct Survey
        mine    .res 2
        out     .res 2
        theirs  .res 2
        beyond  .res 2          ; out, and past my last card
        gap     .res 2          ; out, and before my next card
.endstruct

FLAGGED_COUNTS = 4
VOID_INPUT     = .sizeof(Survey) + FLAGGED_COUNTS + 6
CARD_INPUTS    = VOID_INPUT + 4

.segment "SPARE"

prize:  .res 1

.code

; The inputs that are the same for every card.
; Out: inputs from CARD_INPUTS on, prize
.proc describe_trick
        lda up_card
        bne chosen
        lda #BLACK_MARIA
chosen: sta prize
        ldx #CARD_INPUTS
        jsr survey
        lda key_suit
        ora #KEY_RANK
        jsr survey

        lda prize
        tay
        eor key_suit
        jsr flag_same_suit
        cpy led_card
        jsr flag_equal
        lda card_state,y
        jsr flag_equal          ; MINE
        lda card_state,y
        cmp #GONE
        jsr flag_equal
        tya
        and #RANK_MASK
        cmp #JACK
        jsr flag_carry
        lda led_card
        jsr put_rank
        lda seat_played
        lsr
        jsr put
        lda #YES
        jsr put
        lda seat_played
        and #<~1
        sec
        sbc #LATE_CARDS
        bcs late
        lda #0
late:   jsr put
        lda led_card
        beq leading
        eor key_suit
        bpl flag_same_suit      ; always
leading:
        jmp put
.endproc

; The inputs that depend on the card.
; In: candidate, prize   Out: inputs up to CARD_INPUTS
.proc describe_card
        ldx #0
        lda candidate
        jsr survey
none:   lda inputs - .sizeof(Survey),x
        jsr flag_equal
        cpx #.sizeof(Survey) + FLAGGED_COUNTS
        bne none

        ldy candidate
        tya
        jsr put_rank
        tya
        eor key_suit
        jsr flag_same_suit
        tya
        eor prize
        jsr flag_same_suit
        lda led_card
        bne follow
        tya
        eor #SUIT_MASK          ; a lead follows no suit
follow: eor candidate
        jsr flag_same_suit
        cpy prize
        jsr flag_equal
        tya
        clc
        ldy led_card
        beq wins
        jsr beats
wins:   jsr flag_carry

        jsr recall_void
        ldx #VOID_INPUT
        jsr put
        lda inputs + Survey::mine
        ora inputs + Survey::mine + 1
        jsr flag_equal          ; the card is alone in its suit
        lda inputs + Survey::gap
        jsr flag_equal
        lda candidate
        eor prize
        and #SUIT_MASK
        bne flag_equal
        lda candidate
        clc
        sbc prize
        jmp flag_carry          ; it outranks the prize
.endproc

; Five ways to store the next input.
; In: X = its number   Out: X = the next number   Keeps: Y
flag_same_suit:                 ; A = the difference of two cards
        and #SUIT_MASK
flag_equal:                     ; the zero flag
        sec
        beq flag_carry
        clc
flag_carry:
        lda #0
        bcc put
        lda #YES
put_rank:                       ; A = a card
        and #RANK_MASK
put:    sta inputs,x
        inx
        rts

; Store a Survey as the next inputs.
; In: A = card, X = the first input's number   Out: X = the next number
.proc survey
card = scratch
step = scratch + 1
        sta card
        lda #<-1
        jsr count_side
        lda #1
        jsr count_side
        txa
        clc
        adc #.sizeof(Survey) - 2
        tax
        rts

count_side:
        sta step
        ldy card
        lda #0
        sta inputs + Survey::mine,x
        sta inputs + Survey::out,x
        sta inputs + Survey::theirs,x
        sta inputs + Survey::gap,x
restart:
        sta inputs + Survey::beyond,x
next:   tya
        clc
        adc step
        tay
        and #RANK_MASK
        beq done
        lda card_state,y
        bmi next
        bne out
        inc inputs + Survey::mine,x
        bne restart             ; with A = 0
out:    cmp #THEIRS
        bne unseen
        inc inputs + Survey::theirs,x
unseen: inc inputs + Survey::out,x
        inc inputs + Survey::beyond,x
        lda inputs + Survey::mine,x
        bne next
        inc inputs + Survey::gap,x
        bne next
done:   inx
        rts
.endproc

; How lately did they fail to follow the candidate's suit?
; Out: A = VOID_MEMORY for the last trick, less for earlier ones, down to 0
.proc recall_void
freshness = scratch + 1
they_led  = scratch + 2         ; in bit 0
        lda #VOID_MEMORY
        sta freshness
        lda seat_played
        sta they_led
        and #<~1
        tax

        ; Going back a trick, the lead changes hands if the reply won.
earlier:
        txa
        beq done
        dex
        dex
        jsr reply_won
        lda they_led
        adc #0
        sta they_led
        lsr
        bcs no_news
        tya
        eor candidate
        and #SUIT_MASK
        bne no_news
        tya
        eor seat_history + 1,x
        and #SUIT_MASK
        bne found
no_news:
        dec freshness
        bne earlier
found:  lda freshness
done:   rts
.endproc
