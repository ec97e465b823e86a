; The D: device: how it joins the OS, and the way in and out of each call from CIO.

.include "dos.inc"
.import __BSS_LOAD__, __BSS_SIZE__

HANDLER_ENTRY_SIZE = 3          ; in HATABS: a letter and the address of its vectors

.bss

file_iocb:        .res CHANNELS ; IOCB number * 16
file_mode:        .res CHANNELS
file_drive:       .res CHANNELS
file_slot:        .res CHANNELS ; the place in the directory
file_cursor:      .res CHANNELS ; the next byte of the buffer
file_filled:      .res CHANNELS ; reading: how many bytes the buffer holds
file_sector_low:  .res CHANNELS ; the sector to read next, or the one being filled
file_sector_high: .res CHANNELS
file_tail_low:    .res CHANNELS ; the sector read last
file_tail_high:   .res CHANNELS
file_first_low:   .res CHANNELS ; writing: the first new sector; reading: see check_for_loop
file_first_high:  .res CHANNELS
file_count_low:   .res CHANNELS ; sectors read or written so far
file_count_high:  .res CHANNELS

entry_stack:      .res 1
closing_channel:  .res 1        ; is freed when the call ends, however it ends

file_buffers:     .res FILES * SECTOR_SIZE
directory_buffer: .res SECTOR_SIZE      ; the command channel borrows it

.rodata

vectors:
        .addr open_file-1, close_file-1, get_byte-1, put_byte-1, file_status-1, special_command-1

buffers_low:
        .repeat CHANNELS, channel
        .byte <(file_buffers + channel * SECTOR_SIZE)
        .endrepeat
buffers_high:
        .repeat CHANNELS, channel
        .byte >(file_buffers + channel * SECTOR_SIZE)
        .endrepeat

no_menu: .byte "DOS has no menu.", EOL

.code

; Installs D: with no file open. The OS calls this through DOSINI at every RESET.
.proc dos_start
        dos_end = __BSS_LOAD__ + __BSS_SIZE__

        lda #<dos_end
        sta MEMLO
        lda #>dos_end
        sta MEMLO+1
        lda #<dos_command
        sta DOSVEC
        lda #>dos_command
        sta DOSVEC+1

        lda #MODE_FREE
        ldx #CHANNELS-1
free:   sta file_mode,x
        dex
        bpl free

        ldx #<-HANDLER_ENTRY_SIZE
search: .repeat ::HANDLER_ENTRY_SIZE
        inx
        .endrepeat
        lda HATABS,x
        beq install
        cmp #DISK
        bne search
install:
        lda #DISK
        sta HATABS,x
        lda #<vectors
        sta HATABS+1,x
        lda #>vectors
        sta HATABS+2,x
        rts
.endproc

sector_hook:
        idle_hook
.assert * = dos_command, error, "the launcher finds the hook by DOSVEC"

; BASIC's DOS command, and where the OS goes when there is no cartridge. Returns to the
; cartridge with its program kept, or else goes to the OS's own idle screen.
.proc dos_command
        lda #<no_menu
        ldy #>no_menu
        jsr print_line
        lda TRAMSZ
        beq no_cartridge
        sec                     ; any value with its top bit set
        ror WARMST
        jmp (CARTCS)
no_cartridge:
        jmp BLKBDV
.endproc

; Prints a line on the screen.
; In: A, Y = address (low, high) of text that ends with EOL
.proc print_line
        sta ICBAL
        sty ICBAH
        ldx #SEIOCB
        lda #PUTREC
        sta ICCOM
        sta ICBLH               ; any length beyond the EOL will do
        jmp CIOV
.endproc

; Begins a call from CIO, and must be the first thing that the call does.
; In: X = IOCB number * 16, A = the byte to write, if any
; Out: as select_channel, for the IOCB's channel, or for the command channel if it has none
.proc enter
        sta data_byte
        stx calling_iocb
        tsx
        inx                     ; past this routine's own return address
        inx
        stx entry_stack
        lda #NONE               ; the disk may have been changed since the last call
        sta loaded_directory

        ldx #COMMAND_CHANNEL
        stx closing_channel
        dex
search: lda file_mode,x
        beq other
        lda file_iocb,x
        cmp calling_iocb
        beq select_channel
other:  dex
        bpl search
        ldx #COMMAND_CHANNEL
        fall_into select_channel
.endproc

; Makes a channel the current one, for the calling IOCB.
; In: X = channel   Out: buffer; A = its mode, Z set if it is free   Keeps: X
.proc select_channel
        lda calling_iocb
        sta file_iocb,x
        lda buffers_low,x
        sta buffer
        lda buffers_high,x
        sta buffer+1
        lda file_mode,x
        rts
.endproc

; End the call from CIO, from any depth. `fail` takes the status in Y.
; Out: Y = status, A = data_byte, X = IOCB number * 16
fail_broken_chain:
        ldy #ERROR_BROKEN_CHAIN
        bne fail                ; always
succeed:
        ldy #SUCCES
fail:   ldx closing_channel
        lda #MODE_FREE
        sta file_mode,x
        ldx entry_stack
        txs
        ldx calling_iocb
        lda data_byte
        cpy #0
        rts
