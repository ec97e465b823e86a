; The directory as a text file, in DOS 2's columns:
;
;   * GAME    BAS 012
;     NOTES   TXT 003
;   692 FREE SECTORS
;
; The channel's buffer holds the line being read, and keeps the pattern beyond it.

.include "dos.inc"

SAVED_PATTERN = 32
FINISHED      = $80             ; as a file_slot: the last line has been given

.rodata

free_text:     .byte " FREE SECTORS"
FREE_TEXT_SIZE = * - free_text

powers_of_ten: .byte 1, 10, 100
DIGITS         = * - powers_of_ten

.code

; Prepares the first line, so that OPEN itself fails if the drive does not answer.
; In: pattern   Keeps: X
.proc start_listing
        ldy #SAVED_PATTERN+NAME_SIZE-1
save:   lda pattern-SAVED_PATTERN,y
        sta (buffer),y
        dey
        cpy #SAVED_PATTERN
        bcs save
        lda #NONE
        sta file_slot,x
        fall_into next_listing_line
.endproc

; Puts the next line in the buffer.
; Out: C set if there is none   Keeps: X
.proc next_listing_line
        lda file_slot,x
        cmp #FINISHED
        beq done
        ldy #SAVED_PATTERN+NAME_SIZE-1
restore:
        lda (buffer),y
        sta pattern-SAVED_PATTERN,y
        dey
        cpy #SAVED_PATTERN
        bcs restore

        lda #0
        sta file_filled,x
        sta file_cursor,x
        jsr describe_next
        lda #EOL
        jsr add_character
        lda file_cursor,x
        sta file_filled,x
        lda #0
        sta file_cursor,x
        clc
done:   rts
.endproc

; Writes the text for the next file that is finished, or else for the free space.
; Keeps: X
.proc describe_next
        jsr find_next
        bcs describe_free_space
        jsr is_unfinished
        beq describe_next

        jsr entry_flags
        and #FLAG_LOCKED
        beq unlocked
        lda #'*' ^ ' '
unlocked:
        eor #' '
        jsr add_character
        jsr add_space
        ldy #ENTRY_NAME
letter: lda (entry),y
        jsr add_character
        iny
        cpy #ENTRY_SIZE
        bne letter
        jsr add_space
        ldy #ENTRY_COUNT
        lda (entry),y
        pha
        iny
        lda (entry),y
        tay
        pla
        jmp add_number
.endproc

; Keeps: X
.proc describe_free_space
        lda #FINISHED
        sta file_slot,x
        jsr load_vtoc
        lda vtoc+VTOC_FREE
        ldy vtoc+VTOC_FREE+1
        jsr add_number
        ldy #0
letter: lda free_text,y
        jsr add_character
        iny
        cpy #FREE_TEXT_SIZE
        bne letter
        rts
.endproc

; Adds three digits to the line.
; In: A, Y = number (low, high)   Keeps: X
.proc add_number
        number = entry          ; which the line no longer needs
        digit = scratch + 1

        sta number
        sty number+1
        ldy #DIGITS-1
place:  lda #'0'
        sta digit
subtract:
        lda number
        sec
        sbc powers_of_ten,y
        bcs fits
        dec number+1
        bmi found
fits:   sta number
        inc digit
        bne subtract            ; always, for any count that a disk can hold
found:  inc number+1
        lda digit
        jsr add_character
        dey
        bpl place
        rts
.endproc

; Keeps: X, Y
.proc add_space
        lda #' '
        fall_into add_character
.endproc

; In: A = character   Keeps: X, Y
.proc add_character
        saved_y = scratch

        sty saved_y
        ldy file_cursor,x
        sta (buffer),y
        inc file_cursor,x
        ldy saved_y
        rts
.endproc
