; Types a command for BASIC.
;
; BASIC reads its commands from E:, so we stand in for the editor's GET routine. When our text
; has run out and BASIC still wants a line, the program has stopped or was never started, and the
; machine is handed to its owner.

.include "launcher.inc"

UNDECIDED = $80                 ; for `typing`

.segment "KEEPER"

; A zero ends each command.
commands:
load_command:   .byte "RUN ", '"', "D:", PROGRAM, '"', EOL, 0
run_command:    .byte "RUN", EOL
no_command:     .byte 0

typing:         .byte 0         ; the next character, as an offset from `commands`
editor_entry:   .byte 0         ; E:'s offset in HATABS
editor_vectors: .addr 0
vectors:        .res VECTORS_SIZE

real_get:       jmp $FFFF       ; the editor's own routines
real_put:       jmp $FFFF

; Queue a command: whichever choose_command picks, plain RUN, or RUN "D:...".
; Out: Y = typing, which is zero for the last
type_later:
        ldy #UNDECIDED
        bne queue               ; always
type_run:
        ldy #run_command-commands
        bne queue               ; always
type_load:
        ldy #load_command-commands
queue:  sty typing
        rts

; Stands in for the editor, with nothing to type yet.
.proc hook_editor
        lda #no_command-commands
        sta typing
        lda #<vectors
        ldy #>vectors
        fall_into set_editor
.endproc

; In: A, Y = the vectors for E: (low, high)
.proc set_editor
        ldx editor_entry
        sta HATABS+1,x
        tya
        sta HATABS+2,x
        rts
.endproc

; E:'s GET. The command is echoed, so that an error appears beneath its cause.
; Out: A = character, Y = status
.proc get_character
        ldy typing
        bpl chosen
        jsr choose_command
chosen: lda commands,y
        beq hand_over
        inc typing
        pha
        jsr real_put
        pla
        ldy #SUCCES
        rts
.endproc

; Gives back the screen, BREAK and the editor. Once the owner has entered a line, what is in
; memory may be their own work, which RESET must leave alone.
; Out: A = character, Y = status
.proc hand_over
        jsr hide_picture
        jsr heed_break
        lda editor_vectors
        ldy editor_vectors+1
        jsr set_editor
        ldx ICIDNO
        jsr real_get
        cpy #BRKABT
        bcs done
        lsr restarts
done:   rts
.endproc
