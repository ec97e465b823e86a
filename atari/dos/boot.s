; The boot sectors, which the OS loads and calls. They find DOS.SYS by name and load it.

.include "dos.inc"
.macpack atari
.import __CODE_LOAD__, __BSS_LOAD__, run_autorun

BOOT_SECTORS = 3

destination  = buffer

.segment "BOOT"

header: .byte 0, BOOT_SECTORS
        .addr header
        .addr first_start

; Loads DOS.SYS. The OS calls the byte after the header.
; Out: C clear
.proc load_dos
        lda #<__CODE_LOAD__
        sta destination
        lda #>__CODE_LOAD__
        sta destination+1
        jsr find_dos
next:   jsr read_boot_sector
        ldy #LINK_HIGH
        lda (destination),y
        and #LINK_HIGH_MASK
        sta DAUX2
        iny
        lda (destination),y
        sta DAUX1
        ora DAUX2
        beq done

        ; The next sector lands on this one's link. Every sector but the last is full, so a
        ; chain that loops soon passes the end of DOS.
        lda destination
        adc #DATA_SIZE
        sta destination
        bcc next
        inc destination+1
        lda #>__BSS_LOAD__
        cmp destination+1
        bcs next
        bcc give_up             ; always
done:   rts
.endproc

; Searches the directory for DOS.SYS.
; Out: DAUX1, DAUX2 = its first sector
.proc find_dos
        directory = __CODE_LOAD__

        lda #<FIRST_DIRECTORY
        sta DAUX1
        lda #>FIRST_DIRECTORY
        sta DAUX2
sector: jsr read_boot_sector
        ldx #0
slot:   lda directory+ENTRY_FLAGS,x
        bmi other
        ldy #0
letter: lda directory+ENTRY_NAME,x
        cmp dos_name,y
        bne other
        inx
        iny
        cpy #NAME_SIZE
        bne letter
        lda directory+ENTRY_FIRST-NAME_SIZE,x
        sta DAUX1
        lda directory+ENTRY_FIRST+1-NAME_SIZE,x
        sta DAUX2
        rts

other:  txa
        ora #ENTRY_SIZE-1
        tax
        inx
        bpl slot
        inc DAUX1
        lda DAUX1
        cmp #<(LAST_DIRECTORY+1)
        bcc sector
        fall_into give_up
.endproc

; Says so and stops. Not every OS copes with a boot that returns a failure.
.proc give_up
        ldy #NO_DOS_SIZE-1
letter: lda no_dos,y
        sta (SAVMSC),y
        dey
        bpl letter
halt:   bmi halt
.endproc

; Reads a sector from the boot drive, again if BREAK interrupts it.
; In: DAUX1, DAUX2 = sector; destination   Out: C clear
.proc read_boot_sector
        lda destination
        sta DBUFLO
        lda destination+1
        sta DBUFHI
        lda #SIO_READ
        sta DCOMND
        jsr DSKINV
        cpy #BRKABT
        beq read_boot_sector
        bcs give_up
        rts
.endproc

; What the OS calls once DOS.SYS is in. From then on, RESET goes straight to DOS.
.proc first_start
        lda #<dos_start
        sta DOSINI
        lda #>dos_start
        sta DOSINI+1
        jsr dos_start
        jmp run_autorun
.endproc

dos_name:   .byte "DOS     SYS"
no_dos:     scrcode "No DOS.SYS"
NO_DOS_SIZE = * - no_dos
