; Loads and runs AUTORUN.SYS, if the disk has one. This code is in the boot sectors.
;
; A binary load file is $FFFF and then segments: first address, last address, bytes. A segment
; that sets INITAD has it called at once; RUNAD is called when the whole file is in.

.include "dos.inc"
.export run_autorun

LOADER_IOCB = 1 * IOCBSZ
MARKER      = $FF               ; both bytes

.segment "BOOT"

; Runs AUTORUN.SYS, or says that it is damaged.
.proc run_autorun
        ldx #LOADER_IOCB
        lda #OPNIN
        sta ICAX1,x
        lda #<file_name
        ldy #>file_name
        jsr set_address
        lda #OPEN
        jsr call_cio
        bmi close
        ldy #RUNAD-GLBABS
        jsr clear_vector
        jsr read_word
        bne damaged

segment:
        jsr read_word
        beq segment
        bcs ended
        jsr load_segment
        bmi damaged
        jsr initialise
        jmp segment

ended:  cpy #EOFERR
        bne damaged
        jsr close
        jmp (RUNAD)

damaged:
        lda #<complaint
        ldy #>complaint
        jsr print_line
close:  ldx #LOADER_IOCB
        lda #CLOSE
        bne call_cio            ; always

initialise:
        jmp (INITAD)
.endproc

; Reads the rest of a segment.
; In: word = its first address; X = LOADER_IOCB   Out: N set on failure
.proc load_segment
        ldy #INITAD-GLBABS
        jsr clear_vector
        lda word+1
        pha
        lda word
        pha
        jsr read_word
        pla
        sta ICBAL,x
        pla
        sta ICBAH,x

        ; After a failed read the next one fails too, so only that one is checked.
        inc word
        bne length
        inc word+1
length: sec
        lda word
        sbc ICBAL,x
        tay
        lda word+1
        sbc ICBAH,x
        fall_into read_bytes
.endproc

; Reads bytes to the address that has been set.
; In: Y, A = how many (low, high); X = LOADER_IOCB   Out: Y = status, N set on failure
.proc read_bytes
        sta ICBLH,x
        tya
        sta ICBLL,x
        lda #GETCHR
        fall_into call_cio
.endproc

; In: A = command, X = LOADER_IOCB   Out: Y = status, N set on failure   Keeps: X
.proc call_cio
        sta ICCOM,x
        jmp CIOV
.endproc

; Reads two bytes into `word`.
; Out: Y = status; Z set for the $FFFF marker; otherwise C set on failure; X = LOADER_IOCB
.proc read_word
        ldx #LOADER_IOCB
        lda #<word
        ldy #>word
        jsr set_address
        ldy #2
        lda #0
        jsr read_bytes
        sec
        bmi done
        lda word
        and word+1
        cmp #MARKER
done:   rts
.endproc

; In: A, Y = address (low, high); X = LOADER_IOCB   Keeps: X
.proc set_address
        sta ICBAL,x
        tya
        sta ICBAH,x
        rts
.endproc

; Points RUNAD or INITAD at a routine that does nothing.
; In: Y = the vector's offset from GLBABS   Keeps: X
.proc clear_vector
        lda #<nothing
        sta GLBABS,y
        lda #>nothing
        sta GLBABS+1,y
nothing:
        rts
.endproc

word:   .word 0

.rodata

file_name:  .byte "D:"          ; and the complaint's first word
complaint:  .byte "AUTORUN.SYS is damaged.", EOL
