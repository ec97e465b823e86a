; OPEN and CLOSE.
;
; The order of writes is what keeps a disk sound if the power fails. New data goes to sectors
; that nothing points to; then the free map claims them; only then does a finished entry, or an
; old last sector, point to them. The worst that can remain is space that no file owns.

.include "dos.inc"

.code

; CIO's OPEN. The channel stays free until nothing more can fail.
.proc open_file
        jsr enter
        ldx #FILES-1
search: lda file_mode,x
        beq found
        dex
        bpl search
        ldy #ERROR_TOO_MANY_FILES
        jmp fail

found:  jsr select_channel
        jsr parse_name
        jsr open_by_mode
        lda ICAX1Z
        sta file_mode,x
        jmp succeed
.endproc

; Keeps: X
.proc open_by_mode
        lda ICAX1Z
        cmp #MODE_READ
        beq open_to_read
        cmp #MODE_WRITE
        beq open_to_write
        cmp #MODE_APPEND
        beq open_to_append
        cmp #MODE_LIST
        bne unknown
        jmp start_listing
unknown:
        ldy #ERROR_COMMAND
        jmp fail
.endproc

; Keeps: X
.proc open_to_read
        jsr find_existing
        jsr is_unfinished
        beq being_written
        jmp start_chain
being_written:
        jmp fail_locked
.endproc

; Starts a chain of new sectors, which CLOSE joins to the old ones.
; Keeps: X
.proc open_to_append
        jsr require_dos_2
        jsr find_existing
        jsr require_changeable
        jsr save_entry          ; unchanged: a protected disk fails now, not at CLOSE
        jsr start_chain
        jsr read_next_sector
        bcc walk
        jmp fail_broken_chain   ; even an empty file has a sector
walk:   jsr read_next_sector
        bcc walk
        fall_into start_writing
.endproc

; Takes the first sector to write.
; Keeps: X
.proc start_writing
        jsr allocate_sector
        sta file_first_low,x
        sta file_sector_low,x
        tya
        sta file_first_high,x
        sta file_sector_high,x
        rts
.endproc

; Starts a new file, in place of any that has the name.
; Keeps: X
.proc open_to_write
        jsr refuse_wildcards
        jsr require_dos_2
        jsr find_first
        bcs new
        jsr delete_file
        jmp create

new:    lda free_slot
        bmi full
        sta file_slot,x
create: jsr start_writing
        jsr load_entry
        jsr name_entry
        .assert ENTRY_NAME = ENTRY_FIRST + 2, error, "name_entry leaves Y at ENTRY_FIRST + 1"
        lda file_first_high,x
        sta (entry),y
        dey
        lda file_first_low,x
        sta (entry),y
        jsr start_chain
        lda #FLAGS_CLOSED | FLAG_WRITING
        bne save_count          ; always

full:   ldy #ERROR_DIRECTORY_FULL
        jmp fail
.endproc

; Writes the loaded entry with the channel's count of sectors.
; In: A = flags   Keeps: X
.proc save_count
        pha
        ldy #ENTRY_COUNT
        lda file_count_low,x
        sta (entry),y
        iny
        lda file_count_high,x
        sta (entry),y
        pla
        jmp save_flags
.endproc

; CIO's CLOSE.
.proc close_file
        jsr enter
        stx closing_channel
        and #MODE_WRITE
        beq done
        lda #0
        tay
        jsr write_file_sector
        jsr load_vtoc
        jsr save_vtoc
        lda file_mode,x
        cmp #MODE_APPEND
        bne finish
        jsr link_tail_to_first
finish: jsr load_entry
        lda #FLAGS_CLOSED
        jsr save_count
done:   jmp succeed
.endproc
