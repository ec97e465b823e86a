; How the launcher learns of each sector that our DOS reads from a file.
;
; DOS calls the three bytes just before the routine that DOSVEC names. The launcher knows our DOS
; by them, and makes them a JMP to a routine that keeps X.

HOOK_SIZE = 3

.macro idle_hook
        rts
        .byte "AC"
.endmacro
