; The start of AUTORUN.SYS: checks the machine, then moves the keeper to its place.

.include "launcher.inc"
.import __KEEPER_LOAD__, __KEEPER_SIZE__, __SETUP_LOAD__, __SETUP_SIZE__
.export setup, SHIFT: absolute = KEEPER_SHIFT

KEEPER_PAGES       = >(__KEEPER_SIZE__ + $FF)
HANDLER_ENTRY_SIZE = 3          ; in HATABS: a letter and the address of its vectors
GET_VECTOR         = 4
PUT_VECTOR         = 6

; The addresses of the bytes that hold one of the keeper's page numbers, ended by a zero word.
relocations        = __SETUP_LOAD__ + __SETUP_SIZE__

.segment "SETUP"

keeper_page:  .byte 0
new_memlo:    .addr 0

no_basic:     centred "This disk needs BASIC. Switch off,", COLUMNS, 0
              centred "put in the cartridge and start again.", COLUMNS, 0
other_cartridge:
              centred "This disk needs BASIC. Switch off,", COLUMNS, 0
              centred "change the cartridge and start again.", COLUMNS, 0
no_memory:    centred .sprintf("This disk needs %dK of memory,", KILOBYTES_NEEDED), COLUMNS, 0
              centred "and this Atari has less.", COLUMNS, 0
large_dos:    centred "This DOS leaves too little memory.", COLUMNS, 0
              centred "Start from the original disk.", COLUMNS, 0

.macro require condition, complaint
        .local met
        condition met
        lda #<complaint
        ldy #>complaint
        jmp show_complaint
met:
.endmacro

.macro copy_word from, to
        lda from
        sta to
        lda from+1
        sta to+1
.endmacro

; DOS calls this through INITAD, before it loads any resident code.
.proc setup
        lda CONSOL
        and #SELECT_KEY
        sta wanted
        jsr find_basic
        require bcc, no_basic
        jsr check_cartridge
        require bcc, other_cartridge
        lda RAMTOP
        cmp #LEAST_RAMTOP
        require bcs, no_memory
        jsr plan_memory
        require bcc, large_dos

        jsr move_keeper
        copy_word new_memlo, raised_memlo
        copy_word VIMIRQ, pass_irq+1
        copy_word DOSINI, on_reset+1
        set_word DOSINI, on_reset
        set_word RUNAD, on_loaded
        jsr copy_editor
        jsr raise_memlo
        jsr ignore_break
        jsr hook_editor
        jmp show_picture
.endproc

; Finds room for the keeper and works out the new MEMLO. The keeper goes just above DOS, unless
; the resident code wants that space; then it goes above the resident code.
; Out: keeper_page, new_memlo; C set if this DOS leaves too little
.proc plan_memory
        lda MEMLO
        cmp #1                  ; round up to a page
        lda MEMLO+1
        adc #0
        sta keeper_page

.if ::HAS_RESIDENT
        ldx #>RESIDENT_ORIGIN
        ldy RAMTOP
        cpy #CARTRIDGE_PAGE
        bcs limit
        ldx #>RESIDENT_FLOOR
limit:  cpx keeper_page
        bcc too_little
        clc
        adc #KEEPER_PAGES
        cmp #>RESIDENT_FLOOR + 1
        ldx #<RESIDENT_MEMLO
        lda #>RESIDENT_MEMLO
        bcc check
        lda #SPARE_PAGE
        sta keeper_page
.else
        cmp #>__KEEPER_LOAD__ - KEEPER_PAGES + 1
        bcs too_little          ; it would land on this code
.endif
        clc
        adc #KEEPER_PAGES
        ldx #0

check:  stx new_memlo
        sta new_memlo+1
        txa
        clc
        adc #<(MEMORY_NEEDED - 1)
        lda new_memlo+1
        adc #>(MEMORY_NEEDED - 1)
        bcs too_little
        cmp RAMTOP
        rts

too_little:
        sec
        rts
.endproc

; Copies the keeper to keeper_page. From then on its labels mean the copy, in the setup too.
.proc move_keeper
        set_word pointer, relocations
        ldx #0
        ldy #0
adjust: lda (pointer),y
        sta target
        iny
        lda (pointer),y
        beq adjusted
        sta target+1
        lda (target,x)
        sec
        sbc #>__KEEPER_LOAD__
        clc
        adc keeper_page
        sta (target,x)
        iny
        bne adjust              ; always: the build checks that the table fits a page

adjusted:
        set_word pointer, __KEEPER_LOAD__
        stx target
        lda keeper_page
        sta target+1
        ldx #KEEPER_PAGES
        ldy #0
        fall_into copy_pages
.endproc

; Copies from `pointer` to `target`.
; In: X = pages, Y = how much of the first to skip
.proc copy_pages
copy:   lda (pointer),y
        sta (target),y
        iny
        bne copy
        inc pointer+1
        inc target+1
        dex
        bne copy
        rts
.endproc

; Gives the typist its copy of E:'s vectors, and the editor's real GET and PUT.
.proc copy_editor
        ldx #MAXDEV+HANDLER_ENTRY_SIZE
search: .repeat ::HANDLER_ENTRY_SIZE
        dex
        .endrepeat
        lda HATABS,x
        cmp #SCREDT
        bne search
        stx editor_entry
        lda HATABS+1,x
        sta pointer
        lda HATABS+2,x
        sta pointer+1
        copy_word pointer, editor_vectors

        ldy #VECTORS_SIZE-1
copy:   lda (pointer),y
        sta vectors,y
        dey
        bpl copy
        ldy #GET_VECTOR
        jsr routine_at
        sta real_get+1
        stx real_get+2
        ldy #PUT_VECTOR
        jsr routine_at
        sta real_put+1
        stx real_put+2
        set_word vectors+GET_VECTOR, get_character-1
        rts
.endproc

; A handler's vector is its routine's address less one.
; In: Y = offset in `vectors`   Out: A, X = the routine (low, high)
.proc routine_at
        ldx vectors+1,y
        lda vectors,y
        clc
        adc #1
        bcc done
        inx
done:   rts
.endproc
