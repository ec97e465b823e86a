; Sound effects: short runs of notes on one voice, each fading as it plays.

.include "table/table.inc"

TONE        = $A0               ; AUDC distortions
BUZZ        = $C0
NOISE       = $80
VOLUME_MASK = $0F

.enum                           ; AUDF for a pure tone
        E4 = 96
        G4 = 81
        C5 = 60
        E5 = 47
        G5 = 40
        C6 = 29
.endenum

.struct Note
        frames  .byte           ; 0 ends the sound
        pitch   .byte
        control .byte
.endstruct

.macro sound name
        name = <(* - sounds)
.endmacro

.rodata

sounds:
        sound TICK_SOUND
        .byte 2, C5, TONE | 3, 0
        sound CARD_SOUND
        .byte 1, 2, NOISE | 6,  4, 12, NOISE | 4, 0
        sound SHUFFLE_SOUND
        .byte 4, 9, NOISE | 5,  4, 7, NOISE | 6,  3, 5, NOISE | 6,  3, 4, NOISE | 6
        .byte 8, 2, NOISE | 7, 0
        sound PEG_SOUND
        .byte 1, C6, TONE | 8,  3, G4, TONE | 4, 0
        sound REFUSE_SOUND
        .byte 10, 40, BUZZ | 10, 0
        sound GOOD_SOUND
        .byte 4, E5, TONE | 9,  10, G5, TONE | 10, 0
        sound BAD_SOUND
        .byte 5, G4, TONE | 9,  10, E4, TONE | 10, 0

.bss

next_note:   .res 1
note_frames: .res 1             ; 0 in silence
control:     .res 1

.code

; BASIC: USR(play_sound, sound)
.proc play_sound
        jsr usr_arguments
        fall_into start_sound
.endproc

; Starts a sound in place of any other.
; In: A = sound   Keeps: X, Y, scratch
.proc start_sound
        pha
        lda #0                          ; hold the interrupt off meanwhile
        sta note_frames
        pla
        sta next_note
        inc note_frames
        rts
.endproc

; Runs in the vertical blank.
.proc continue_sound
        lda note_frames
        beq done
        dec note_frames
        beq advance
        lda control
        and #VOLUME_MASK
        beq done
        dec control
        lda control
        bne set

advance:
        ldx next_note
        lda sounds + Note::frames,x
        sta note_frames
        beq set
        lda sounds + Note::pitch,x
        sta AUDF1
        lda sounds + Note::control,x
        inx
        inx
        inx
        stx next_note
set:    sta control
        sta AUDC1
done:   rts
.endproc
