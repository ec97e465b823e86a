; Makes sure that a disk is DOS 2's before anything on it is changed.

.include "dos.inc"

BOOT_BITS = %11110000           ; sectors 0 to 3, in the map's first byte

.assert VTOC_SECTOR .mod 8 = 0 .and LAST_DIRECTORY = VTOC_SECTOR + 8, error, "a byte and a bit"

.code

; Fails unless the channel's drive has a free map that keeps back the system's sectors and agrees
; with its own count, and a directory in which every file has a possible size.
; Out: vtoc is loaded; file_slot is lost   Keeps: X
.proc require_dos_2
        uncounted = entry       ; word

        jsr load_vtoc
        lda vtoc+VTOC_BITS
        and #BOOT_BITS
        ora vtoc+VTOC_BITS + VTOC_SECTOR/8
        bne foreign
        sta file_slot,x
        lda vtoc+VTOC_BITS + LAST_DIRECTORY/8
        bmi foreign

        lda vtoc+VTOC_FREE
        sta uncounted
        lda vtoc+VTOC_FREE+1
        sta uncounted+1
        ldy #MAPPED_SECTORS/8
byte:   lda vtoc+VTOC_BITS-1,y
        sta scratch
sector: lsr scratch
        bcc counted
        lda uncounted
        bne low
        dec uncounted+1
low:    dec uncounted
        bcs sector              ; always
counted:
        bne sector
        dey
        bne byte
        lda uncounted
        lsr a                   ; MyDOS counts sector 720 too
        ora uncounted+1
        bne foreign

slot:   jsr load_entry
        beq done
        ldy #ENTRY_COUNT+1
        lda (entry),y
        cmp #>LONGEST_CHAIN
        bcs foreign
        inc file_slot,x
        lda file_slot,x
        cmp #SLOTS
        bcc slot
done:   rts

foreign:
        ldy #ERROR_NOT_DOS_2
        jmp fail
.endproc
