; How a judge starts: it stops all that would take time from the 6502, and waits to be called.

.export start_judge, judge_waits

DMACTL = $D400
NMIEN  = $D40E

.code

.proc start_judge
        sei
        lda #0
        sta NMIEN
        sta DMACTL
.endproc

judge_waits:
        jmp judge_waits
