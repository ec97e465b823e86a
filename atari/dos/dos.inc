; What the parts of DOS.SYS share.
;
; Each open file has a channel: an index into the file_ tables, and a sector buffer. One more
; channel serves commands that open nothing. From `enter` onwards X is the channel, and every
; routine keeps it. A routine that meets an error does not return: it jumps to `fail` with the
; error number in Y, which unwinds the stack.

.include "atari.inc"
.include "flow.inc"
.include "format.inc"
.include "hook.inc"

DRIVES          = 2
FILES           = 3
COMMAND_CHANNEL = FILES
CHANNELS        = FILES + 1

; A channel's mode is OPEN's first auxiliary byte.
MODE_FREE       = 0
MODE_READ       = OPNIN
MODE_LIST       = OPNIN | DIRECT
MODE_WRITE      = OPNOT
MODE_APPEND     = OPNOT | APPEND

; DOS 2's error numbers.
ERROR_DRIVE          = 160
ERROR_TOO_MANY_FILES = 161
ERROR_DISK_FULL      = 162
ERROR_NOT_DOS_2      = 163
ERROR_BROKEN_CHAIN   = 164
ERROR_NAME           = 165
ERROR_LOCKED         = 167
ERROR_COMMAND        = 168
ERROR_DIRECTORY_FULL = 169
ERROR_NOT_FOUND      = 170

WILDCARD        = '?'
NONE            = $FF

; The bytes of page zero that the OS leaves to a DOS. None lasts from one call by CIO to the next.
buffer           = FMSZPG       ; word: the channel's sector buffer
entry            = FMSZPG + 2   ; word: the directory entry last loaded
scratch          = FMSZPG + 4   ; two bytes, lost over a call
name_end         = FMSZPG + 6   ; where in the caller's text the last name ended
data_byte        = DSKFMS       ; what A held on entry
calling_iocb     = DSKFMS + 1
loaded_directory = DSKUTL       ; which directory sector the buffer holds, from 0, or NONE
free_slot        = DSKUTL + 1   ; the first vacant slot that a search passed, or NONE

; handler.s
.global dos_start, print_line, enter, select_channel, succeed, fail, fail_broken_chain
.global sector_hook, entry_stack, closing_channel, directory_buffer
.global file_iocb, file_mode, file_drive, file_slot, file_cursor, file_filled
.global file_sector_low, file_sector_high, file_tail_low, file_tail_high
.global file_first_low, file_first_high, file_count_low, file_count_high
; open.s
.global open_file, close_file
; bytes.s
.global get_byte, put_byte
; commands.s
.global file_status, special_command, delete_file
; listing.s
.global start_listing, next_listing_line
; names.s
.global pattern, parse_name, parse_second_name, refuse_wildcards
; directory.s
.global find_first, find_next, find_existing, load_entry, save_entry, save_flags
.global name_entry, entry_flags, is_unfinished
.global require_changeable, require_not_open, fail_locked
; chain.s
.global start_chain, read_next_sector, write_file_sector, link_tail_to_first
; vtoc.s
.global vtoc, vtoc_drive, load_vtoc, save_vtoc, allocate_sector, release_tail
; vetting.s
.global require_dos_2
; sectors.s
.global aim_at_sector, aim_at_buffer, read_sector, write_sector, write_sector_to_drive
