; File names. "D2:GAME*.B?S" becomes drive 2 and the pattern "GAME????B?S".
;
; As in DOS 2, a name is capitals and digits, ends at the first character that cannot be part of
; it, and loses whatever does not fit its eight and three characters.

.include "dos.inc"

.bss

pattern: .res NAME_SIZE

.code

; Reads the drive and the name that CIO was given.
; Out: file_drive, pattern   Keeps: X
.proc parse_name
        ldy ICDNOZ
        tya
        sta file_drive,x
        dey
        cpy #DRIVES
        bcs bad_drive
        ldy #1
        lda #':'
        cmp (ICBALZ),y
        beq parse_after
        iny
        cmp (ICBALZ),y
        beq parse_after
        bne bad_name            ; always

bad_drive:
        ldy #ERROR_DRIVE
        bne failed              ; always
.endproc

; Fails if `pattern` has a wildcard.
; Keeps: X
.proc refuse_wildcards
        ldy #NAME_SIZE-1
letter: lda pattern,y
        cmp #WILDCARD
        beq bad_name
        dey
        bpl letter
        rts
.endproc

bad_name:
        ldy #ERROR_NAME
failed: jmp fail

; Reads the name after the comma or space in "D:OLD,NEW".
; In: parse_name has just run   Out: pattern   Keeps: X
.proc parse_second_name
        ldy name_end
        lda (ICBALZ),y
        cmp #','
        beq parse_after
        cmp #' '
        bne bad_name
        fall_into parse_after
.endproc

; In: Y = the place before the name in the caller's text   Out: pattern, name_end   Keeps: X
.proc parse_after
        txa
        pha
        ldx #0
        lda #STEM_SIZE
        jsr parse_field
        cmp #'.'
        beq extension
        dey                     ; the same character ends an empty extension
extension:
        lda #NAME_SIZE
        jsr parse_field
        sty name_end
        pla
        tax
        lda pattern
        cmp #' '
        beq bad_name
        rts
.endproc

; Copies the stem or the extension.
; In: X = its start in `pattern`, A = its end; Y = the place before it in the caller's text
; Out: X = its end; A = the character that ended it, Y = that character's place
.proc parse_field
        field_end = scratch

        sta field_end
next:   iny
        bmi bad_name            ; no name is this long
        lda (ICBALZ),y
        cmp #'*'
        beq star
        cmp #WILDCARD
        beq keep
        cmp #'0'
        bcc ended
        cmp #'9'+1
        bcc keep
        cmp #'A'
        bcc ended
        cmp #'Z'+1
        bcs ended
keep:   cpx field_end
        bcs next
        sta pattern,x
        inx
        bne next                ; always

star:   lda #WILDCARD
        jsr fill
        bcs next                ; always

ended:  lda #' '
        jsr fill
        lda (ICBALZ),y
        rts

more:   sta pattern,x
        inx
fill:   cpx field_end
        bcc more
        rts
.endproc
