; Takes the machine over from the operating system, and gives it back.

.include "table/table.inc"
.import __STATE_RUN__, __STATE_SIZE__

STATE_BYTES    = __STATE_RUN__ + __STATE_SIZE__ - seed_status
BREAK_IRQ      = $80
NMI_VBI        = $40
IMMEDIATE_VBI  = 6
PAL_MASK       = $0E            ; these bits of PAL are clear on a PAL machine
SERIAL_OFF     = 3              ; SKCTL: keyboard on, and POKEY out of its disk mode
FINE_MELODY    = $28            ; AUDCTL: voices 3 and 4 are one, of 16 bits, at 1.79 MHz
PLAYERS_ON     = 2              ; GRACTL
PLAYERS_ON_TOP = 1              ; GPRIOR
IOCB_SIZE      = 16
TEXT_CHANNELS  = 3

.assert STATE_BYTES < 256, lderror, "the state block is cleared with one index"

.bss

frames_a_tenth: .res 1          ; 5 on PAL, 6 on NTSC

.code

; Sets the table up, with nothing to see until show_layout. The state block is
; cleared unless an earlier run left it valid, so tallies outlast RESET.
; BASIC: USR(start_table)
.proc start_table
        pla
        lda #NMI_VBI                    ; the last screen may have had interrupts of its own
        sta NMIEN
        lda #0
        sta SDMCTL
        sta DMACTL
        jsr open_state
        jsr open_video

        ldx #5
        lda PAL
        and #PAL_MASK
        beq timed
        inx
timed:  stx frames_a_tenth

        ; PRINT calls a channel's put vector directly, so no OPEN is needed.
        ldx #TEXT_CHANNELS * IOCB_SIZE
channel:
        lda #<(text_put - 1)
        sta ICPTL,x
        lda #>(text_put - 1)
        sta ICPTH,x
        txa
        sec
        sbc #IOCB_SIZE
        tax
        bne channel

        stx stick_event
        stx fire_event
        stx line_length
        stx tune_step
        stx melody_level
        stx bass_level
        jsr stop_waiting
        lda #FINE_MELODY
        sta AUDCTL
        lda #SERIAL_OFF
        sta SKCTL
        lda #TICK_SOUND
        jsr start_sound

        lda #<band_interrupt
        sta VDSLST
        lda #>band_interrupt
        sta VDSLST + 1
        lda POKMSK
        and #<~BREAK_IRQ
        ldy #<frame_interrupt
        ldx #>frame_interrupt
        fall_into set_interrupts
.endproc

; In: A = the IRQs to allow, X, Y = the vertical blank routine, high and low
.proc set_interrupts
        sta POKMSK
        sta IRQEN
        lda #IMMEDIATE_VBI
        jmp SETVBV
.endproc

; Gives back the interrupts, the players and BREAK. Follow it with GRAPHICS 0.
; BASIC: USR(stop_table)
.proc stop_table
        pla
        lda #NMI_VBI
        sta NMIEN
        lda POKMSK
        ora #BREAK_IRQ
        ldy #<SYSVBV
        ldx #>SYSVBV
        jsr set_interrupts
        lda #0
        sta GRACTL
        sta AUDC1
        sta AUDC2
        sta AUDC4
        fall_into hide_players
.endproc

; Zeroes the places, sizes and shapes of the players and missiles.
; In: A = 0   Keeps: scratch
.proc hide_players
        ldx #GRAFM - HPOSP0
clear:  sta HPOSP0,x
        dex
        bpl clear
        rts
.endproc

; Clears and signs the state block, unless it is signed already. Each wrong letter
; clears it before being put right, so a whole signature never heads a stale block.
.proc open_state
        ldx #3
check:  lda game_signature,x
        cmp state_signature,x
        beq signed
        lda #0
        ldy #<STATE_BYTES
clear:  sta seed_status - 1,y
        dey
        bne clear
        .assert SEED_WANTED = 1, error, "the status is raised from zero"
        inc seed_status
        lda game_signature,x
        sta state_signature,x
signed: dex
        bpl check
        rts
.endproc

; Clears the video block, and draws the card cursor's two halves in its players.
.proc open_video
        ; Over a fan of cards the frame is a row taller, to clear the rank of a raised one.
        FRAME_RISE = 2 + (FRAME_COLUMNS < CARD_COLUMNS) * CELL_HEIGHT
        FRAME_TOP = HAND_LINE - FRAME_RISE
        FRAME_HEIGHT = CARD_ROWS * CELL_HEIGHT + FRAME_RISE
        BAR_BITS = FRAME_COLUMNS + 1

        lda video_page
        sta PMBASE
        sta cell_pointer + 1
        ldx #VIDEO_PAGES
        lda #0
        sta cell_pointer
        tay
clear:  sta (cell_pointer),y
        iny
        bne clear
        inc cell_pointer + 1
        dex
        bne clear

        jsr hide_players
        lda #PLAYERS_ON
        sta GRACTL
        lda #PLAYERS_ON_TOP
        sta GPRIOR
        lda #<FRAME_TOP
        sta cell_pointer
        .assert FRAME_PLAYER = 2, error, "the frame is drawn in the block's last two pages"
        lda #%00000001
        ldx #<((1 << BAR_BITS) - 1)
        jsr half
        lda #%10000000
        ldx #<($FF00 >> BAR_BITS)

        ; Draws the half whose upright is A and whose bars are X, a page further back.
half:   dec cell_pointer + 1
        ldy #<(FRAME_HEIGHT - 1)
side:   sta (cell_pointer),y
        dey
        bpl side
        txa
        ldy #0
        jsr bar
        ldy #<(FRAME_HEIGHT - 2)
bar:    sta (cell_pointer),y
        iny
        sta (cell_pointer),y
        rts
.endproc
