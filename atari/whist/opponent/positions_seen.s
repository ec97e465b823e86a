; Remembers results at the start of a trick, since many lines of play meet again.
;
; An entry is chosen by a hash of the shapes, and checked against the low bytes of
; three of them and a digest of everything else; the hash then vouches for the fourth.

.include "ending.inc"

.export workspace, more_workspace, rows_room, seen_diamonds

ENTRIES = 256
FAILED  = $80

.segment "BUFFERS"

workspace:                      ; the network borrows all five pages while the stock lasts
seen_clubs:     .res ENTRIES

.segment "PLAYER"

more_workspace:
seen_result:    .res ENTRIES    ; what the leader needed, plus FAILED if it was too much

.segment "SPARE"

rows_room:
seen_diamonds:  .res ENTRIES
seen_spades:    .res ENTRIES
seen_digest:    .res ENTRIES

digest = locals

.code

; Empty the table. A leader always succeeds in gaining nothing, so a result of 0 is no news.
; Out: A = 0
.proc forget_positions
        lda #0
        tax
next:   sta seen_result,x
        inx
        bne next
        rts
.endproc

; Hash the position.
; Out: X = its entry, digest
.proc find_entry
        lda queen
        asl
        and #$F0
        ora mover
        sta digest
        lda shapes + 1
        clc
        adc shapes + 3
        adc shapes + 5
        adc shapes + 7
        asl
        eor digest
        sta digest

        ; Each step turns the byte round by three bits, to spread small shapes.
        .repeat 3, suit
        eor shapes + 2 * suit
        asl
        adc #$80
        rol
        asl
        adc #$35
        .endrepeat
        eor shapes + 6
        tax
        rts
.endproc

; Is it known whether the leader succeeds?
; Out: carry set and A = the player who succeeds, or carry clear
.proc recall_position
        jsr find_entry
        lda shapes
        cmp seen_clubs,x
        bne unknown
        lda shapes + 2
        cmp seen_diamonds,x
        bne unknown
        lda shapes + 4
        cmp seen_spades,x
        bne unknown
        lda digest
        cmp seen_digest,x
        bne unknown

        ldy mover
        lda seen_result,x
        bmi failed
        cmp needs,y
        tya
        rts
failed: lda needs,y
        ora #FAILED
        cmp seen_result,x
        tya
        eor #PLAYER_BITS
        rts
unknown:
        clc
        rts
.endproc

; Note a result, in place of whatever shared its entry.
; In: A = the player who succeeds   Keeps: A
.proc remember_position
        pha
        jsr find_entry
        lda shapes
        sta seen_clubs,x
        lda shapes + 2
        sta seen_diamonds,x
        lda shapes + 4
        sta seen_spades,x
        lda digest
        sta seen_digest,x
        ldy mover
        pla
        pha
        eor mover
        beq store
        lda #FAILED
store:  ora needs,y
        sta seen_result,x
        pla
        rts
.endproc
