; STATUS, and the XIO commands: rename, delete, lock and unlock.

.include "dos.inc"

.code

; CIO's STATUS: whether the named file exists and may be changed. An open file is always well.
.proc file_status
        jsr enter
        bne done
        jsr parse_name
        jsr find_existing
        jsr entry_flags
        and #FLAG_LOCKED
        beq done
        jmp fail_locked
done:   jmp succeed
.endproc

; CIO's special commands. Each acts on every file that matches, and stops at the first error.
.proc special_command
        jsr enter
        ldx #COMMAND_CHANNEL
        jsr select_channel
        ldy #COMMANDS-1
        lda ICCOMZ
search: cmp commands,y
        beq known
        dey
        bpl search
        ldy #ERROR_COMMAND
        jmp fail

known:  sty data_byte
        jsr parse_name
        jsr require_dos_2
        jsr find_existing
each:   jsr act
        jsr parse_name          ; renaming uses `pattern` for its own search
        jsr find_next
        bcc each
        jmp succeed

act:    ldy data_byte
        lda actions_high,y
        pha
        lda actions_low,y
        pha
        rts
.endproc

; Deletes the loaded file. The entry goes first, so that no file ever points to free sectors.
; If the chain is broken the file is gone all the same, and its sectors stay claimed.
; In: vtoc is loaded   Keeps: X
.proc delete_file
        jsr require_changeable
        jsr start_chain
        lda #FLAG_DELETED
        jsr save_flags
next:   jsr read_next_sector
        bcs done
        jsr release_tail
        bcc next                ; always
done:   jmp save_vtoc
.endproc

; Renames the loaded file. A wildcard in the new name keeps the old character. A name that
; another file has is refused, since the second of two such files could never be opened.
; Keeps: X
.proc rename_file
        jsr require_changeable
        jsr parse_second_name
        ldy #ENTRY_SIZE-1
letter: lda pattern-ENTRY_NAME,y
        cmp #WILDCARD
        bne given
        lda (entry),y
        sta pattern-ENTRY_NAME,y
given:  dey
        cpy #ENTRY_NAME
        bcs letter

        lda file_slot,x
        pha
        jsr find_first
        pla
        bcs unique
        cmp file_slot,x
        bne taken
unique: sta file_slot,x
        jsr load_entry
        jsr name_entry
        jmp save_entry

taken:  ldy #ERROR_NAME
        jmp fail
.endproc

; Keeps: X
.proc lock_file
        jsr require_not_open
        jsr load_entry
        ora #FLAG_LOCKED
        jmp save_flags
.endproc

; Keeps: X
.proc unlock_file
        jsr load_entry
        and #<~FLAG_LOCKED
        jmp save_flags
.endproc

.rodata

.define ACTIONS rename_file-1, delete_file-1, lock_file-1, unlock_file-1

commands:     .byte RENAME, DELETE, LOCKFL, UNLOCK
COMMANDS      = * - commands
actions_low:  .lobytes ACTIONS
actions_high: .hibytes ACTIONS
