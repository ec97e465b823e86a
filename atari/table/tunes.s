; Tunes: a melody over a bass, beside the sound effects. Each note is struck, and dies away.
;
; A tune is a byte for each step of 0.15 seconds. Its high half picks a note of
; the melody and its low half one of the bass; 0 lets the last note ring on.

.include "table/table.inc"

TONE        = $A0               ; AUDC: no distortion
STRUCK      = $A0               ; a level is a volume in sixteenths
SOFTLY      = $70
END         = $FF
MORE_FRAMES = 2                 ; a step is a tenth of a second, and one more than this

CPU_HERTZ  = 1789790
SLOW_HERTZ = CPU_HERTZ / 28

; These add a note to its voice's table, and name it. Its pitch is in tenths of a hertz.
.macro melody_note name, pitch
        .word (5 * CPU_HERTZ + pitch / 2) / pitch - 7
        name = (* - melody_notes) / 2
.endmacro

.macro bass_note name, pitch
        .byte (5 * SLOW_HERTZ + pitch / 2) / pitch - 1
        name = * - bass_notes
.endmacro

__ = 0

; Three steps: the melody's, and then the bass's.
.macro beat m1, m2, m3, b1, b2, b3
        .byte m1 << 4 | b1, m2 << 4 | b2, m3 << 4 | b3
.endmacro

.macro last_chord melody, bass
        .byte melody << 4 | bass, END
.endmacro

.macro tune name
        name = <(* - tunes + 1)
.endmacro

.rodata

bass_notes:
        bass_note C3, 1308
        bass_note D3, 1468
        bass_note E3, 1648
        bass_note F3, 1746
        bass_note G3, 1960
        bass_note A3, 2200
        bass_note B3, 2469
        bass_note C4, 2616

melody_notes:
        melody_note G4, 3920
        melody_note A4, 4400
        melody_note B4, 4939
        melody_note C5, 5233
        melody_note D5, 5873
        melody_note E5, 6593
        melody_note F5, 6985
        melody_note G5, 7840
        melody_note A5, 8800
        melody_note B5, 9878
        melody_note C6, 10465

tunes:
        tune TITLE_TUNE                 ; a jig
        beat C5, __, G4,   C3, __, __
        beat C5, D5, E5,   G3, __, __
        beat G5, __, E5,   E3, __, G3
        beat C5, __, E5,   C4, __, __
        beat A5, __, F5,   F3, __, A3
        beat D5, E5, F5,   D3, __, __
        beat G5, __, D5,   G3, __, B3
        beat B4, A4, G4,   G3, F3, D3
        beat C5, __, G4,   C3, __, __
        beat C5, D5, E5,   G3, __, __
        beat G5, __, E5,   E3, __, G3
        beat C6, __, G5,   C4, __, E3
        beat A5, G5, F5,   F3, __, D3
        beat E5, F5, D5,   G3, __, G3
        beat C5, __, G4,   C4, __, G3
        last_chord C5, C3

        tune GRAND_TUNE                 ; three calls, each a step higher, and then the fanfare
        beat C5, C5, C5,   C3, __, __
        beat E5, __, C5,   G3, __, E3
        beat D5, D5, D5,   D3, __, __
        beat F5, __, D5,   A3, __, F3
        beat E5, E5, E5,   E3, __, __
        beat G5, F5, D5,   G3, A3, B3
        tune WIN_TUNE
        beat G4, C5, E5,   C4, __, __
        beat G5, __, E5,   C3, E3, G3
        beat G5, __, __,   C4, G3, E3
        beat A5, F5, A5,   F3, __, __
        beat C6, __, A5,   A3, F3, D3
        beat G5, A5, B5,   G3, __, G3
        beat C6, __, C6,   C4, G3, E3
        last_chord C6, C3

        tune LOSE_TUNE
        beat E5, __, D5,   A3, __, F3
        beat C5, __, B4,   E3, __, E3
        last_chord A4, A3

.bss

bass_level:   .res 1
tune_step:    .res 1            ; the next, from 1; or 0 when no tune is playing
step_frames:  .res 2            ; the second byte only keeps the levels apart
melody_level: .res 1

VOICES_APART = AUDC4 - AUDC2
.assert melody_level - bass_level = VOICES_APART, error, "one index serves levels and voices"

.code

; Starts a tune, which a press of the trigger stops.
; BASIC: USR(play_tune, tune)
.proc play_tune
        jsr usr_arguments
        fall_into start_tune
.endproc

; In: A = tune   Out: X = 0
.proc start_tune
        ldx #0
        stx fire_event
        stx step_frames
        sta tune_step
        rts
.endproc

; Runs in the vertical blank. It uses no stack, which the opponent may nearly have filled.
.proc continue_tune
        ldx tune_step
        beq ring
        lda fire_event
        bne stop
        dec step_frames
        bpl ring
        lda frames_a_tenth
        clc
        adc #MORE_FRAMES
        sta step_frames
        inc tune_step
        lda tunes - 1,x
        cmp #END
        bne step
stop:   lda #0
        sta tune_step
        beq ring                        ; always

step:   and #$0F
        beq melody
        tay
        lda bass_notes - 1,y
        sta AUDF2
        lda #SOFTLY
        sta bass_level
melody: lda tunes - 1,x
        and #$F0
        beq ring
        lsr
        lsr
        lsr
        tay
        lda melody_notes - 2,y
        sta AUDF3
        lda melody_notes - 1,y
        sta AUDF4
        lda #STRUCK
        sta melody_level

ring:   ldx #VOICES_APART               ; each level loses a sixteenth
fade:   lda bass_level,x
        lsr
        lsr
        lsr
        lsr
        tay
        ora #TONE
        sta AUDC2,x
        tya
        eor #$FF
        sec
        adc bass_level,x
        sta bass_level,x
        txa
        eor #VOICES_APART
        tax
        beq fade
        rts
.endproc
