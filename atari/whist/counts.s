; The figures above the table: each side's score, and the size of the stock.

.include "whist/whist.inc"
.importzp SCORE_ROW

.export award_trick, STATUS_COLUMN

; BASIC prints the words.
STATUS_COLUMN = 18
STOCK_COLUMN  = .strlen("  STOCK ")
YOUR_COLUMN   = STATUS_COLUMN + .strlen("TRICKS: YOU ")
MY_COLUMN     = YOUR_COLUMN + .strlen("26  ME ")
ZERO_GLYPH    = '0' - ' '

.code

; Gives a trick and its points to the winner, who leads next. Points are good news
; if they are the player's in Whist, or the computer's in Black Maria.
; BASIC: USR(award_trick, winner, points)
.proc award_trick
        jsr usr_arguments
        sta leader
        tay
        txa
        beq show_counts
        clc
        adc score,y
        sta score,y
        lda #GOOD_SOUND
        .assert YOU = WHIST && ME = MARIA, error, "the side is compared with the game"
        cpy game
        beq tell
        lda #BAD_SOUND
tell:   jsr start_sound
        fall_into show_counts
.endproc

; Keeps: scratch
.proc show_counts
        lda score + YOU
        ldy #YOUR_COLUMN
        jsr show_number
        lda score + ME
        ldy #MY_COLUMN
        jsr show_number
        lda slots + UP_SLOT
        cmp #NO_CARD + 1                ; the carry counts a face-up card
        lda #PACK_SIZE + 1
        sbc taken
        ldy #STOCK_COLUMN
        fall_into show_number
.endproc

; In: A = a number under 100, Y = its column   Keeps: scratch
.proc show_number
        pha
        lda #SCORE_ROW
        jsr point_at_cell
        pla
        ldx #ZERO_GLYPH - 1
        sec
tens:   inx
        sbc #10
        bcs tens
        adc #10 + ZERO_GLYPH
        pha
        ldy #0
        cpx #ZERO_GLYPH
        beq units
        txa
        sta (cell_pointer),y
        iny
units:  pla
        sta (cell_pointer),y
        iny
        lda #0
        sta (cell_pointer),y
        rts
.endproc
