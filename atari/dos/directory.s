; Searching and changing the directory. A search walks the channel's file_slot.

.include "dos.inc"

.code

; Finds the first file that matches `pattern`, and fails if there is none.
; Out: its entry is loaded   Keeps: X
.proc find_existing
        jsr find_first
        bcs missing
        rts
missing:
        ldy #ERROR_NOT_FOUND
        jmp fail
.endproc

; Finds the first file that matches `pattern`.
; Out: as find_next   Keeps: X
.proc find_first
        lda #NONE
        sta file_slot,x
        sta free_slot
        fall_into find_next
.endproc

; Finds the next file that matches `pattern`. An unfinished file that is not open was cut short
; by RESET or a power failure, and its slot counts as vacant.
; Out: C clear and its entry loaded, or C set   Keeps: X
.proc find_next
        inc file_slot,x
        lda file_slot,x
        cmp #SLOTS
        bcs done
        jsr load_entry
        beq note_vacancy        ; never used: the directory ends here
        bmi vacant
        jsr is_unfinished
        bne compare
        jsr is_open
        beq compare
vacant: jsr note_vacancy
        bcs find_next           ; always

compare:
        ldy #ENTRY_SIZE-1
letter: lda pattern-ENTRY_NAME,y
        cmp #WILDCARD
        beq same
        cmp (entry),y
        bne find_next
same:   dey
        cpy #ENTRY_NAME
        bcs letter
done:   rts

note_vacancy:
        lda free_slot
        bpl noted
        lda file_slot,x
        sta free_slot
noted:  sec
        rts
.endproc

; Points `entry` at the channel's slot, reading its sector if need be.
; Out: A = the entry's flags, with N and Z set by them   Keeps: X
.proc load_entry
        jsr aim_at_directory
        cmp loaded_directory
        beq point
        pha
        jsr read_sector
        pla
        sta loaded_directory
point:  lda file_slot,x
        and #SLOTS_PER_SECTOR-1
        .repeat 4               ; times ENTRY_SIZE
        asl a
        .endrepeat
        adc #<directory_buffer
        sta entry
        lda #>directory_buffer
        adc #0
        sta entry+1
        fall_into entry_flags
.endproc

; Out: A = the loaded entry's flags, with N and Z set by them   Keeps: X
.proc entry_flags
        ldy #ENTRY_FLAGS
        lda (entry),y
        rts
.endproc

; Out: Z set if the loaded file was opened for writing and has not been closed   Keeps: X
.proc is_unfinished
        jsr entry_flags
        and #FLAGS_UNFINISHED
        cmp #FLAGS_UNFINISHED
        rts
.endproc

; Gives the loaded entry the name in `pattern`.
; Out: Y = ENTRY_NAME - 1   Keeps: X
.proc name_entry
        ldy #ENTRY_SIZE-1
letter: lda pattern-ENTRY_NAME,y
        sta (entry),y
        dey
        cpy #ENTRY_NAME
        bcs letter
        rts
.endproc

; Writes the loaded entry to the disk, with new flags.
; In: A = flags   Keeps: X
.proc save_flags
        ldy #ENTRY_FLAGS
        sta (entry),y
        fall_into save_entry
.endproc

; Writes the loaded entry to the disk.
; Keeps: X
.proc save_entry
        jsr aim_at_directory
        jmp write_sector
.endproc

; Chooses the directory sector of the channel's slot for the next transfer.
; Out: A = which one, from 0   Keeps: X
.proc aim_at_directory
        lda #<directory_buffer
        ldy #>directory_buffer
        jsr aim_at_buffer
        lda file_slot,x
        .repeat 3               ; over SLOTS_PER_SECTOR
        lsr a
        .endrepeat
        pha
        clc
        adc #<FIRST_DIRECTORY
        ldy #>FIRST_DIRECTORY
        jsr aim_at_sector
        pla
        rts
.endproc

; Fails if the loaded file is locked, open, or one of DOS 2.5's that lie beyond our free map.
; Keeps: X
.proc require_changeable
        jsr entry_flags
        and #FLAG_LOCKED | FLAG_WRITING
        bne fail_locked
        fall_into require_not_open
.endproc

; Fails if the file in the channel's slot is open.
; Keeps: X
.proc require_not_open
        jsr is_open
        beq fail_locked
        rts
.endproc

fail_locked:
        ldy #ERROR_LOCKED
        jmp fail

; Out: Z set if the file in the channel's slot is open   Keeps: X
.proc is_open
        ldy #FILES-1
search: lda file_mode,y
        beq other
        cmp #MODE_LIST
        beq other
        lda file_drive,y
        cmp file_drive,x
        bne other
        lda file_slot,y
        cmp file_slot,x
        beq done
other:  dey
        bpl search
done:   rts
.endproc
