; The way in and out of a USR call.

.include "table/table.inc"

.code

; Takes a USR call's arguments, three at most, off the stack.
; It must be the entry's first call.
; Out: A, X, Y = the low bytes of each; usr_result = the first, whole
.proc usr_arguments
        words = usr_result              ; 6, running on into scratch
        caller = scratch + 4            ; 2
        .assert scratch = usr_result + 2, error, "the arguments lie in a row"

        pla
        sta caller
        pla
        sta caller + 1
        pla
        tay
        ldx #0
next:   dey
        bmi done
        pla
        sta words + 1,x
        pla
        sta words,x
        inx
        inx
        bne next                        ; always

done:   lda caller + 1
        pha
        lda caller
        pha
        lda words
        ldx words + 2
        ldy words + 4
        rts
.endproc

; Ends a USR call with a value. Jump to it.
; In: A = the value   Keeps: X, Y
.proc usr_return
        sta usr_result
        lda #0
        sta usr_result + 1
        rts
.endproc
