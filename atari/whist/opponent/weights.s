; Fetches the networks' weights from Listing 1's DATA.
;
; Memory has no room for a second copy of them all. So they stay in the listing, where BASIC has
; checked them, and each list of rows is decoded when it is needed.

.include "table/zeropage.inc"
.include "tables.inc"

.import load_some_lines, load_destination, __NETWORKS_START__, __NETWORKS_LAST__

LINE_BYTES = PAYLOAD_CHARACTERS / 4 * 3
ROOM_LINES = 3 * 256 / LINE_BYTES

.define WHIST_LISTS whist_lead_trick, whist_lead_card, whist_follow_trick, whist_follow_card
.define MARIA_LISTS maria_lead_trick, maria_lead_card, maria_follow_trick, maria_follow_card

; Where each list begins: the low byte of its line's number, and its place in the line.
.macro starts list, next, a2, a3, a4, a5, a6, a7, a8
        .byte <(NETWORK_LINE + list / LINE_BYTES), <(list .mod LINE_BYTES)
        .ifnblank next
        .assert next / LINE_BYTES - list / LINE_BYTES < ROOM_LINES, lderror, "a list is too long"
        starts next, a2, a3, a4, a5, a6, a7, a8
        .endif
.endmacro

.rodata

lists:  starts WHIST_LISTS, MARIA_LISTS, __NETWORKS_LAST__

.assert __NETWORKS_START__ = 0, lderror, "a list's address is its place among the weights"
.assert <NETWORK_LINE + __NETWORKS_LAST__ / LINE_BYTES < 256, lderror, "the lines span two pages"

.code

; In: A = a list's number, in the order above   Out: first_row
.proc fetch_rows
        asl
        tax
        lda lists + 1,x
        adc #<rows_room
        sta first_row
        lda #>rows_room
        sta load_destination + 1
        adc #0
        sta first_row + 1
        lda #<rows_room
        sta load_destination
        lda #>NETWORK_LINE
        sta usr_result + 1
        lda lists,x
        sta usr_result
        lda lists + 2,x
        sec
        sbc usr_result
        tax
        inx
        jmp load_some_lines
.endproc
