; Starts the program, and starts it again after each RESET.
;
; RESET during the boot needs nothing from us: the OS boots again. After that it calls DOSINI,
; and BASIC's memory may be in any state: the program running, another program in its place, or
; a load half done. A checksum tells whether plain RUN will do.

.include "launcher.inc"

DIRECT_LINE      = 32768        ; the number under which BASIC keeps the last command
EMPTY_LINE_SIZE  = 3

.segment "KEEPER"

raised_memlo:   .addr 0
wanted:         .byte 0         ; zero if SELECT was held at the boot
restarts:       .byte 0         ; 1 while RESET should start the program again

; DOS calls this only if all of AUTORUN.SYS has loaded, resident code included.
.proc on_loaded
        lda wanted
        beq done
        inc restarts
        jmp type_load
done:   rts
.endproc

.proc raise_memlo
        lda raised_memlo
        sta MEMLO
        lda raised_memlo+1
        sta MEMLO+1
        rts
.endproc

; DOSINI.
on_reset:
        jsr $FFFF               ; DOS's own DOSINI
        jsr raise_memlo
        fall_into restart

; Runs the program again, unless the owner has taken over or holds SELECT.
.proc restart
        lda restarts
        beq done
        jsr ignore_break
        jsr hook_editor
        jsr text_colours
        lda CONSOL
        and #SELECT_KEY
        beq done
        jmp type_later
done:   rts
.endproc

; Chooses between RUN and a reload when BASIC asks for its first line. Any sooner is too soon:
; BASIC itself throws away a program whose LOAD was cut short, however whole it looks.
; Out: Y = the command, as for `typing`; or does not return
.proc choose_command
        jsr check_program
        bne reload
        jsr tidy_basic
        jmp type_run

reload: jsr type_load
        sty WARMST              ; zero: BASIC starts afresh, since its tables may be torn
        jmp (CARTCS)
.endproc

; Compares BASIC's statements with the program's, by a pair of running sums.
; Out: Z set if they agree, and then pointer = their end and Y = 0
.proc check_program
        sum = target
        sum_of_sums = target + 1

        ; Y starts part way through a page, so that the last byte is the last of a page.
        lda STMTAB
        sec
        sbc #<-PROGRAM_SIZE
        sta pointer
        lda STMTAB+1
        sbc #0
        sta pointer+1
        lda #0
        sta sum
        sta sum_of_sums
        ldx #>(PROGRAM_SIZE + $FF)
        ldy #<-PROGRAM_SIZE
add:    lda (pointer),y
        clc
        adc sum
        sta sum
        clc
        adc sum_of_sums
        sta sum_of_sums
        iny
        bne add
        inc pointer+1
        dex
        bne add

        cmp #PROGRAM_SUM_OF_SUMS
        bne done
        lda sum
        cmp #PROGRAM_SUM
done:   rts
.endproc

; Leaves BASIC with the program, an empty command and nothing after it. RESET may have caught it
; moving those, with a pointer half changed.
; In: pointer = the end of the statements, Y = 0
.proc tidy_basic
copy:   lda empty_command,y
        sta (pointer),y
        iny
        cpy #EMPTY_LINE_SIZE
        bne copy

        ldx #BMEMTOP-STARP      ; and RUNSTK, between them
point:  tya
        clc
        adc pointer
        sta STARP,x
        lda #0
        adc pointer+1
        sta STARP+1,x
        dex
        dex
        bpl point
        rts
.endproc

empty_command:
        .word DIRECT_LINE
        .byte EMPTY_LINE_SIZE
