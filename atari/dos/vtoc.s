; The free map. One copy is held in memory, and it is trusted only while a file is being written
; on its drive: at any other time the disk may have been changed, so it is read afresh.

.include "dos.inc"

.bss

vtoc:       .res SECTOR_SIZE
vtoc_drive: .res 1

.code

; Makes `vtoc` the free map of the channel's drive.
; Keeps: X
.proc load_vtoc
        ldy #FILES-1
search: lda file_mode,y
        and #MODE_WRITE
        beq other
        lda file_drive,y
        cmp vtoc_drive
        beq in_use
other:  dey
        bpl search
        bmi read                ; always

in_use: cmp file_drive,x
        beq done
        jsr save_vtoc
read:   lda #NONE
        sta vtoc_drive
        jsr aim_at_vtoc
        jsr read_sector
        ldy #ERROR_NOT_DOS_2
        lda vtoc+VTOC_TYPE
        cmp #DOS_2_TYPE
        bne failed
        lda file_drive,x
        sta vtoc_drive
done:   rts
.endproc

failed: jmp fail

; Writes `vtoc` back to the drive that it came from.
; Keeps: X
.proc save_vtoc
        jsr aim_at_vtoc
        lda vtoc_drive
        jmp write_sector_to_drive
.endproc

; Keeps: X
.proc aim_at_vtoc
        lda #<VTOC_SECTOR
        ldy #>VTOC_SECTOR
        jsr aim_at_sector
        lda #<vtoc
        ldy #>vtoc
        jmp aim_at_buffer
.endproc

; Takes the lowest free sector.
; Out: A, Y = sector (low, high)   Keeps: X
.proc allocate_sector
        sector = scratch        ; word

        jsr load_vtoc
        ldy #0
search: lda vtoc+VTOC_BITS,y
        bne found
        iny
        cpy #MAPPED_SECTORS/8
        bne search
        ldy #ERROR_DISK_FULL
        bne failed              ; always

found:  tya                     ; times 8; the first doubling cannot carry
        asl a
        asl a
        sta sector
        lda #0
        rol a
        asl sector
        rol a
        sta sector+1
        lda #%10000000
try:    pha
        and vtoc+VTOC_BITS,y
        bne take
        pla
        lsr a
        inc sector
        bne try                 ; always

take:   pla
        eor vtoc+VTOC_BITS,y
        sta vtoc+VTOC_BITS,y
        lda vtoc+VTOC_FREE
        bne count
        dec vtoc+VTOC_FREE+1
count:  dec vtoc+VTOC_FREE
        lda sector
        ldy sector+1
        rts
.endproc

; Frees the sector that the channel read last. One that is free already, or that the map does
; not cover, shows that the chain loops or strays.
; In: vtoc is loaded   Out: C clear   Keeps: X
.proc release_tail
        index = scratch
        mask = scratch + 1

        lda file_tail_low,x
        sta index
        and #%00000111
        tay
        lda #0
        sec
shift:  ror a
        dey
        bpl shift
        sta mask

        lda file_tail_high,x
        ldy #3
eighth: lsr a
        ror index
        dey
        bne eighth
        ldy index
        cpy #MAPPED_SECTORS/8
        bcs broken
        lda vtoc+VTOC_BITS,y
        bit mask
        bne broken
        ora mask
        sta vtoc+VTOC_BITS,y
        inc vtoc+VTOC_FREE
        bne done
        inc vtoc+VTOC_FREE+1
done:   rts

broken: jmp fail_broken_chain
.endproc
