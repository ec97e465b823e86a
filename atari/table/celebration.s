; A celebration: while a tune plays, kings and queens bounce across the table
; leaving trails, and the felt changes colour with each.

.include "table/table.inc"

LAST_COLUMN = COLUMNS - CARD_COLUMNS
EIGHTHS     = 8                 ; depth and speed are in eighths of a row
FLOOR       = (HEADLINE_ROW - CARD_ROWS) * EIGHTHS
BOUNCE_LOSS = 3
TRAIL_STEP  = 4                 ; columns between the copies that a card leaves
HUE_STEP    = $50
LUMINANCE   = $0F

.assert (QUEEN | 1) = KING && RED_SUIT = SUIT_STEP, error, "the red cards are the kings"

.code

; A pause as long as a tune. It leaves the table as it found it.
; BASIC: USR(celebrate, tune)
.proc celebrate
        card = scratch + 10
        tint = scratch + 11
        depth = scratch + 12
        speed = scratch + 13

        jsr usr_arguments
        jsr start_tune
        stx tint
        lda #WAIT_PAUSE
        sta waiting

leap:   lda tint
        clc
        adc #HUE_STEP
        sta tint
        lsr                             ; each card starts at another height
        lsr
        sta depth
        jsr dye_felt
        lda card
        clc
        adc #SUIT_STEP + 1
        and #SUIT_MASK | 1
        ora #QUEEN
        sta card
        ldx #0
        stx speed
        lsr                             ; kings come from the right
        bcc enter
        ldx #LAST_COLUMN
enter:  stx flight_column

fall:   inc speed
        lda depth
        clc
        adc speed
        cmp #<FLOOR
        bcc placed
        lda #BOUNCE_LOSS
        sbc speed
        sta speed
        lda #<FLOOR
placed: sta depth
        lsr
        lsr
        lsr
        sta flight_row
        lda card
        jsr compose_card
        jsr swap_with_screen
        jsr next_frame
        lda flight_column
        and #TRAIL_STEP - 1
        beq stays
        jsr swap_with_screen

stays:  lda tune_step
        beq gone
        lda card
        lsr
        ldx flight_column
        inx
        bcc moved
        dex
        dex
moved:  stx flight_column
        cpx #LAST_COLUMN + 1
        bcc fall

gone:   jsr dye_felt
        lda tune_step
        bne leap
        jsr draw_table
        jmp stop_waiting

        ; Changes the hue of every band of felt, or changes it back.
dye_felt:
        ldx #MAX_BANDS * Style::mode
next:   lda band_colours - Style::mode + Style::background,x
        tay
        and #LUMINANCE
        cmp #FELT & LUMINANCE
        bne other
        tya
        eor tint
        sta band_colours - Style::mode + Style::background,x
other:  txa
        sec
        sbc #Style::mode
        tax
        bne next
        rts
.endproc
