; GET and PUT.
;
; CIO calls a handler once for each byte, which is slow. So when it has more than a sector of
; binary data to move, we copy a whole sector at once and advance CIO's own address and length
; past all of it but the last byte, which CIO then finishes in its usual way.

.include "dos.inc"

OS_ROM_PAGE = $C0

.code

; CIO's GET.
; Out: A = the byte
.proc get_byte
        jsr enter
        ldy #WRONLY
        and #MODE_READ
        beq wrong_mode
check:  lda file_cursor,x
        cmp file_filled,x
        bcc deliver
        jsr refill
        ldy #EOFERR
        bcs failed
        lda #GETCHR
        jsr wants_whole_sector
        bcc check
        ldy file_filled,x
        beq check

copy:   dey
        lda (buffer),y
        sta (ICBALZ),y
        tya
        bne copy
        ldy file_filled,x
        dey
        tya
        jsr skip_bytes

deliver:
        ldy file_cursor,x
        lda (buffer),y
        sta data_byte
        fall_into byte_done
.endproc

byte_done:
        inc file_cursor,x
        jmp succeed

; In: Y = the error to give if the file is open at all
wrong_mode:
        lda file_mode,x
        bne failed
        ldy #NOTOPN
failed: jmp fail

; Out: C set at the end of the file or the listing   Keeps: X
.proc refill
        lda file_mode,x
        cmp #MODE_LIST
        beq listing
        jmp read_next_sector
listing:
        jmp next_listing_line
.endproc

; CIO's PUT. A full buffer is written only when another byte arrives, so that a file never ends
; with a needless empty sector, and can still be closed when the disk is full.
; In: A = the byte
.proc put_byte
        jsr enter
        ldy #RDONLY
        and #MODE_WRITE
        beq wrong_mode
        lda file_cursor,x
        cmp #DATA_SIZE
        bcc store
        jsr allocate_sector
        jsr write_file_sector

        ; BASIC calls this routine directly, and then CIO's variables are left from other work.
        ldy entry_stack
        lda $0100+2,y           ; the page of the caller's return address
        cmp #OS_ROM_PAGE
        bcc store
        lda #PUTCHR
        jsr wants_whole_sector
        bcc store

        ldy #DATA_SIZE-1
copy:   lda (ICBALZ),y
        sta (buffer),y
        dey
        bpl copy
        lda #DATA_SIZE-1
        jsr skip_bytes
        jmp byte_done

store:  ldy file_cursor,x
        lda data_byte
        sta (buffer),y
        jmp byte_done
.endproc

; In: A = GETCHR or PUTCHR
; Out: C set if CIO is running that command with at least SECTOR_SIZE bytes to go   Keeps: X
.proc wants_whole_sector
        eor ICCOMZ
        clc
        bne done
        lda ICBLLZ
        cmp #SECTOR_SIZE
        lda ICBLHZ
        sbc #0
done:   rts
.endproc

; Counts bytes at the start of the buffer as moved, for the channel and for CIO.
; In: A = how many   Keeps: X
.proc skip_bytes
        sta file_cursor,x
        clc
        adc ICBALZ
        sta ICBALZ
        bcc length
        inc ICBAHZ
length: lda ICBLLZ
        sec
        sbc file_cursor,x
        sta ICBLLZ
        bcs done
        dec ICBLHZ
done:   rts
.endproc
