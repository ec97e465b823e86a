; The two interrupts: one a frame for the stick, the clock and the sound, and one a band
; for its font and colours.

.include "table/table.inc"

DOUBLE_WIDTH = 1
PLAYER_WIDTH = 16               ; colour clocks, at double width

.bss

frame_position: .res 1          ; the card cursor's left edge; 0 hides it

.code

; The vertical blank. It is the immediate one, because the OS skips the deferred
; one during an IRQ, and the bands would then be out of step for a frame.
.proc frame_interrupt
        cld                             ; BASIC's arithmetic is decimal
        ldx #0
        stx band_number
        jsr prepare_band
        jsr read_stick
        lda pause_frames
        beq timed
        dec pause_frames
timed:  jsr continue_sound
        jsr continue_tune
        jmp SYSVBV
.endproc

; The display list interrupt. ANTIC leaves few cycles on a line of characters,
; so all that comes before WSYNC was worked out by the interrupt before.
.proc band_interrupt
        pha
        lda next_font
        sta WSYNC
        sta CHBASE
        lda next_background
        sta COLBK
        txa
        pha
        tya
        pha
        cld
        ldx band_offset
        ldy #3
colour: lda band_colours + Style::playfield,x
        eor COLRSH                      ; the OS's screen saver
        and DRKMSK
        sta COLPF0,y
        inx
        dey
        bpl colour
        jsr band_hook
        lda band_offset
        clc
        adc #Style::mode
        tax
        jsr prepare_band
        inc band_number
        pla
        tay
        pla
        tax
        pla
        rti
.endproc

; In: X = a band's offset in band_colours
.proc prepare_band
        stx band_offset
        lda band_colours + Style::font,x
        sta next_font
        lda band_colours + Style::background,x
        eor COLRSH
        and DRKMSK
        sta next_background
        rts
.endproc

; Gives two players to the card cursor. For band_hook.
.proc show_frame
        lda frame_position
        sta HPOSP0 + FRAME_PLAYER
        beq place
        clc
        adc #<(FRAME_COLUMNS * CELL_WIDTH + 1 - PLAYER_WIDTH)
place:  sta HPOSP0 + FRAME_PLAYER + 1
        lda #DOUBLE_WIDTH
        sta SIZEP0 + FRAME_PLAYER
        sta SIZEP0 + FRAME_PLAYER + 1
        lda #SKY
        sta COLPM0 + FRAME_PLAYER
        sta COLPM0 + FRAME_PLAYER + 1
        rts
.endproc

; Waits for the next vertical blank.
; Keeps: X, Y, scratch
.proc next_frame
        lda RTCLOK + 2
wait:   cmp RTCLOK + 2
        beq wait
        rts
.endproc
