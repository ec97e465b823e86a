; Pauses. The vertical blank times them, so the computer can think while one runs.

.include "table/table.inc"

.bss

pause_frames: .res 1            ; what is left of the pause

.code

; Starts a pause of at most 4.2 seconds, and returns at once.
; BASIC: USR(begin_pause, tenths_of_a_second)
.proc begin_pause
        jsr usr_arguments
        fall_into start_clock
.endproc

; In: A = tenths of a second
.proc start_clock
        tax
        lda #0
        sta fire_event
        clc
tenth:  adc frames_a_tenth
        dex
        bne tenth
        jsr at_pace
        sta pause_frames
        rts
.endproc

; Waits, unless the trigger cuts it short.
; BASIC: USR(pause, tenths_of_a_second)
.proc pause
        jsr usr_arguments
        jsr start_clock
        pha                             ; as BASIC would, for end_pause
        fall_into end_pause
.endproc

; Waits for what is left of the pause, unless the trigger has been pressed since it began.
; BASIC: USR(end_pause)
.proc end_pause
        pla
        lda #WAIT_PAUSE
        sta waiting
wait:   lda fire_event
        bne done
        lda pause_frames
        bne wait
done:   jmp stop_waiting
.endproc

; Waits between the steps of an animation, unless the trigger has been pressed.
; In: X = frames at the relaxed pace   Keeps: Y, scratch
.proc wait_frames
        txa
        jsr at_pace
        tax
wait:   lda fire_event
        bne done
        jsr next_frame
        dex
        bne wait
done:   rts
.endproc

; In: A = frames at the relaxed pace   Out: A = frames at this one   Keeps: Y
.proc at_pace
        ldx pace
        beq done
        lsr
        adc #0
done:   rts
.endproc
