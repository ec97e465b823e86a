; A file's chain of sectors. Each sector names its file's slot, so a chain that strays into
; another file is caught before any of that file is delivered or freed.

.include "dos.inc"

.code

; Puts the channel at the start of the file whose entry is loaded.
; Keeps: X
.proc start_chain
        ldy #ENTRY_FIRST
        lda (entry),y
        sta file_sector_low,x
        iny
        lda (entry),y
        sta file_sector_high,x
        lda #0
        sta file_count_low,x
        sta file_count_high,x
        sta file_cursor,x
        sta file_filled,x
        rts
.endproc

; Reads the chain's next sector into the buffer. On failure the channel stays where it was.
; Out: C set if the chain has ended; otherwise file_tail = the sector, file_filled and
;      file_cursor describe its data, and file_sector = the one after it
; Keeps: X
.proc read_next_sector
        lda file_sector_low,x
        ora file_sector_high,x
        sec
        beq done
        jsr aim_at_file_sector
        jsr check_for_loop
        jsr read_sector
        jsr sector_hook

        ldy #LINK_HIGH
        lda (buffer),y
        lsr a
        lsr a
        cmp file_slot,x
        bne broken
        ldy #LINK_FILLED
        lda (buffer),y
        and #LINK_FILLED_MASK
        cmp #DATA_SIZE+1
        bcs broken

        sta file_filled,x
        ldy #LINK_HIGH
        lda (buffer),y
        and #LINK_HIGH_MASK
        sta file_sector_high,x
        iny
        lda (buffer),y
        sta file_sector_low,x
        lda DAUX1
        sta file_tail_low,x
        lda DAUX2
        sta file_tail_high,x
        jsr count_sector
        clc
done:   rts
.endproc

broken: jmp fail_broken_chain

; Fails if the chain strays or comes round. Brent's method finds a loop soon with one word of
; memory: note the sector reached after 0, 1, 2, 4, 8... steps, and watch for it. We count those
; steps in a byte, so a loop of over 128 sectors is caught by the chain's length instead.
; In: DAUX1, DAUX2 = the next sector   Keeps: X
.proc check_for_loop
        noted_low = file_first_low
        noted_high = file_first_high

        lda file_count_high,x
        cmp #>LONGEST_CHAIN
        bcs broken
        ldy file_count_low,x
        dey
        tya
        and file_count_low,x
        php
        jsr check_sector
        plp
        bne watch
        sta noted_low,x
        tya
        sta noted_high,x
done:   rts
watch:  cmp noted_low,x
        bne done
        tya
        cmp noted_high,x
        beq broken
        rts
.endproc

; Fails unless the chosen sector is one that a file may use.
; In: DAUX1, DAUX2 = sector   Out: A, Y = the same (low, high)   Keeps: X
.proc check_sector
        lda DAUX1
        ldy DAUX2
        beq near_boot
        cpy #>LONGEST_CHAIN
        bcs broken
        cpy #>VTOC_SECTOR
        bne done
        cmp #<VTOC_SECTOR
        bcc done
        cmp #<(LAST_DIRECTORY+1)
        bcc broken
near_boot:
        cmp #FIRST_DATA
        bcc broken
done:   rts
.endproc

; Writes the buffer as the channel's sector, and moves the channel on to the next.
; In: A, Y = the next sector (low, high), or 0 to end the chain   Keeps: X
.proc write_file_sector
        pha
        jsr set_link
        lda file_cursor,x
        ldy #LINK_FILLED
        sta (buffer),y
        jsr aim_at_file_sector
        jsr write_sector
        pla
        sta file_sector_low,x
        ldy #LINK_HIGH
        lda (buffer),y
        and #LINK_HIGH_MASK
        sta file_sector_high,x
        fall_into count_sector
.endproc

; Counts a sector, and rewinds the buffer.
; Keeps: X
.proc count_sector
        lda #0
        sta file_cursor,x
        inc file_count_low,x
        bne done
        inc file_count_high,x
done:   rts
.endproc

; Joins the sectors that were appended to the file's old last sector.
; Keeps: X
.proc link_tail_to_first
        lda file_tail_low,x
        ldy file_tail_high,x
        jsr aim_at_file_buffer
        jsr read_sector
        lda file_first_low,x
        ldy file_first_high,x
        jsr set_link
        jmp write_sector
.endproc

; In: A, Y = the sector (low, high) to follow the one in the buffer   Keeps: X
.proc set_link
        high = scratch

        sty high
        ldy #LINK_LOW
        sta (buffer),y
        lda file_slot,x
        asl a
        asl a
        ora high
        dey
        sta (buffer),y
        rts
.endproc

; Chooses the channel's sector and buffer for the next transfer.
; Keeps: X
.proc aim_at_file_sector
        lda file_sector_low,x
        ldy file_sector_high,x
        fall_into aim_at_file_buffer
.endproc

; In: A, Y = sector (low, high)   Keeps: X
.proc aim_at_file_buffer
        jsr aim_at_sector
        lda #NONE               ; the buffer may be the directory's
        sta loaded_directory
        lda buffer
        ldy buffer+1
        jmp aim_at_buffer
.endproc
