; The judge's table of positions, in place of the opponent's small one. An entry holds
; the whole position, so it is never mistaken, and both bounds on the leader's gain.

.include "whist/opponent/ending.inc"

.import renew_work

GROUPS     = 16                 ; of 256 entries. A group has a page for each byte of an entry.
KEY_SIZE   = 8
ENTRY_SIZE = KEY_SIZE + 2       ; the most that was gained, and the least that was not
NOT_KNOWN  = $FF

entry = interrupt_zp            ; no interrupt runs here

.segment "TABLE"

table: .res GROUPS * ENTRY_SIZE * 256

.bss

key:   .res KEY_SIZE

.rodata

group_pages:
        .repeat ::GROUPS, group
        .byte >table + group * ENTRY_SIZE
        .endrepeat

; An arbitrary permutation of the bytes, for Pearson's hash.
scramble:
        .repeat 256, byte
        .byte <((byte * (2 * byte + 45) + 113) * 167) ^ (<((byte * (2 * byte + 45) + 113) * 167) >> 4)
        .endrepeat

.code

; Empties the table. No position has a shape of 0, since each ends with a 1.
.proc forget_positions
        lda #0
        sta entry
        tay
        ldx #>table
page:   stx entry + 1
clear:  sta (entry),y
        iny
        bne clear
        inx
        cpx #>table + GROUPS * ENTRY_SIZE
        bne page
        rts
.endproc

; A shape has at most 14 bits. That leaves room in the high bytes for the queen's height,
; and for who leads.
; Out: key; entry and Y = the first byte of its place in the table
.proc find_entry
        .repeat ::KEY_SIZE / 2, suit
        lda shapes + 2 * suit
        sta key + 2 * suit
        .endrepeat
        lda queen               ; NO_MOVE sets all four bits, as no height does
        asl
        tax
        and #$C0
        ora shapes + 1
        sta key + 1
        txa
        asl
        asl
        and #$C0
        ora shapes + 3
        sta key + 3
        lda shapes + 5
        sta key + 5
        lda mover
        lsr
        ror
        ora shapes + 7
        sta key + 7

        eor key + 5
        asl
        adc key + 3
        tax
        lda scramble,x
        eor key + 1
        .repeat 2, suit
        eor key + 2 * suit
        tax
        lda scramble,x
        .endrepeat
        tay
        eor key + 4
        tax
        lda scramble,x
        eor key + 6
        pha
        txa
        adc scramble,y
        tax
        lda scramble,x
        and #GROUPS - 1
        tax
        lda group_pages,x
        sta entry + 1
        pla
        tay
        rts
.endproc

; In: key, entry, Y   Out: zero flag set if they match, and entry is then at the bounds
.proc compare_key
        .repeat ::KEY_SIZE, offset
        lda (entry),y
        cmp key + offset
        bne done
        inc entry + 1
        .endrepeat
        lda #0
done:   rts
.endproc

; Is it known whether the leader succeeds?
; Out: carry set and A = the player who succeeds, or carry clear
.proc recall_position
        jsr find_entry
        jsr compare_key
        bne unknown
        ldx mover
        lda (entry),y
        cmp needs,x
        txa
        bcs done
        inc entry + 1
        lda needs,x
        cmp (entry),y
        txa
        eor #PLAYER_BITS
done:   rts
unknown:
        clc
        rts
.endproc

; Notes a result, in place of any other position that shared its entry.
; In: A = the player who succeeds   Keeps: A
.proc remember_position
        pha
        jsr renew_work
        jsr find_entry
        ldx entry + 1
        jsr compare_key
        beq note
        stx entry + 1
        .repeat ::KEY_SIZE, offset
        lda key + offset
        sta (entry),y
        inc entry + 1
        .endrepeat
        lda #0
        sta (entry),y
        inc entry + 1
        lda #NOT_KNOWN
        sta (entry),y
        dec entry + 1

note:   pla
        pha
        ldx mover
        cmp mover
        beq store
        inc entry + 1
store:  lda needs,x
        sta (entry),y
        pla
        rts
.endproc
