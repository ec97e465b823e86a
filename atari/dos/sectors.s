; Moves one sector between memory and a drive.

.include "dos.inc"

.code

; Chooses the sector for the next transfer.
; In: A, Y = sector (low, high)   Keeps: X
.proc aim_at_sector
        sta DAUX1
        sty DAUX2
        rts
.endproc

; Chooses the memory for the next transfer.
; In: A, Y = address (low, high)   Keeps: X
.proc aim_at_buffer
        sta DBUFLO
        sty DBUFHI
        rts
.endproc

; Reads the chosen sector of the channel's drive.
; Keeps: X, and the chosen sector and memory
.proc read_sector
        lda file_drive,x
        ldy #SIO_READ
        bne transfer            ; always
.endproc

; Writes the chosen sector of the channel's drive, which then verifies it.
; Keeps: X
.proc write_sector
        lda file_drive,x
        fall_into write_sector_to_drive
.endproc

; In: A = drive   Keeps: X
.proc write_sector_to_drive
        ldy #SIO_WRITEV
        fall_into transfer
.endproc

; BREAK makes SIO give up half way. Starting again means that it can never leave a file
; half loaded or a directory half changed.
; In: A = drive, Y = SIO command   Keeps: X
.proc transfer
        sta DUNIT
        sty DCOMND
        txa
        pha
again:  jsr DSKINV
        cpy #BRKABT
        beq again
        pla
        tax
        bcs failed
        rts
failed: jmp fail
.endproc
