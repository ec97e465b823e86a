; Reads GMK15 from the disk in one call, where BASIC would take a thousand.

.include "atari.inc"

.export call_cio, FONT_CHANNEL

FONT_CHANNEL = 1
IOCB_SIZE    = 16

.code

; Carries out the command that BASIC has poked into the font's channel.
; BASIC: USR(call_cio)
.proc call_cio
        pla
        ldx #FONT_CHANNEL * IOCB_SIZE
        jmp CIOV
.endproc
