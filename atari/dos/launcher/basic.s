; Finds BASIC, or switches it on, and makes sure that it is BASIC.

.include "launcher.inc"

CARTRIDGE_END_PAGE = $C0
BASIC_OFF          = %00000010  ; in an XL's PORTB

.segment "SETUP"

; Makes sure of BASIC, turning it on if this is an XL or XE that booted without it. On a 400 or
; 800 PORTB is an input, and writing to it changes nothing.
; Out: C set if there is none
.proc find_basic
        jsr find_cartridge
        bcc done
        lda PORTB
        pha
        and #<~BASIC_OFF
        sta PORTB
        jsr find_cartridge
        pla
        bcc adopt_basic
        sta PORTB
done:   rts
.endproc

; Tells the OS of the BASIC that has just appeared, perhaps on top of its screen.
; Out: C clear
.proc adopt_basic
        lda #0
        sta BASICF              ; RESET keeps it on
        sta SDMCTL              ; the display list has gone, until E: is opened again
        sta DMACTL
        lda #1
        sta TRAMSZ              ; the boot ends by starting it
        lda #CARTRIDGE_PAGE
        cmp RAMTOP
        bcs reopen
        sta RAMTOP
        sta RAMSIZ

reopen: ldx #SEIOCB
        lda #CLOSE
        sta ICCOM
        jsr CIOV
        lda #OPEN
        sta ICCOM
        lda #<editor_name
        sta ICBAL
        lda #>editor_name
        sta ICBAH
        lda #OPNIN | OPNOT
        sta ICAX1
        stx ICAX2
        jsr CIOV
        jsr initialise
        clc
        rts

initialise:
        jmp (CARTAD)
.endproc

editor_name: .byte "E:", EOL

; The OS's own test: a cartridge has a zero at CART, and it is ROM.
; Out: C set if there is none
.proc find_cartridge
        lda CART
        bne none
        inc CART
        lda CART
        bne ram
        clc
        rts
ram:    dec CART
none:   sec
        rts
.endproc

; Tells Atari BASIC and its kin from other cartridges, by a function's name that only they have.
; A cartridge with banks may have that name out of sight, so with SELECT held any will do.
; Out: C set if it is not BASIC
.proc check_cartridge
        lda wanted
        beq found
        set_word pointer, CARTRIDGE_PAGE * $100
        ldy #0
search: lda (pointer),y
        cmp name
        beq compare
next:   iny
        bne search
        inc pointer+1
        lda pointer+1
        cmp #CARTRIDGE_END_PAGE
        bcc search
        rts

compare:
        sty target
        lda pointer+1
        sta target+1
        ldy #NAME_SIZE-1
letter: lda (target),y
        cmp name,y
        bne differs
        dey
        bne letter
found:  clc
        rts
differs:
        ldy target
        jmp next

name:   .byte "PTRI", 'G' | $80 ; a name's last letter has its top bit set
NAME_SIZE = * - name
.endproc
