; Unpacks the type-in's machine code, which is packed to save the reader a thousand keys.
; tools/typein/packing.py writes the stream, and explains its form.
;
; The stream ends where this routine begins, and the code grows towards it from below.

.include "table/zeropage.inc"
.import __CODE_RUN__

.export unpack

.segment "UNPACKER"

; BASIC: USR(unpack, start_of_stream)
.proc unpack
        stream = scratch                ; 2
        code = scratch + 2              ; 2
        earlier = scratch + 4           ; 2
        bits = scratch + 6              ; those still to be used, and then a 1

        pla
        pla
        sta stream + 1
        pla
        sta stream
        lda #<__CODE_RUN__
        sta code
        lda #>__CODE_RUN__
        sta code + 1
        lda #$80
        sta bits
        ldy #0

piece:  jsr number
literal:
        dex
        beq repeat
        jsr next_byte
        jsr put
        bne literal                     ; always

repeat: jsr number
        beq done
        jsr next_byte
        clc
        adc code
        sta earlier
        txa
        eor #$FF
        adc code + 1
        tax
        inx
        stx earlier + 1
        jsr number
        inx
copy:   lda (earlier),y
        inc earlier
        bne copied
        inc earlier + 1
copied: jsr put
        dex
        bne copy
        beq piece                       ; always

        ; Out: X = a number, modulo 256, with Z to match
number: lda #1
more:   jsr next_bit
        bcc whole
        jsr next_bit
        rol
        bcc more
whole:  tax
done:   rts

        ; Out: the carry   Keeps: A
next_bit:
        asl bits
        bne done
        tax
        jsr next_byte
        rol                             ; the carry is the 1 that marked the end
        sta bits
        txa
        rts

        ; Keeps: X, the carry
next_byte:
        lda (stream),y
        inc stream
        bne done
        inc stream + 1
        rts

        ; Out: Z clear
put:    sta (code),y
        inc code
        bne done
        inc code + 1
        rts
.endproc
