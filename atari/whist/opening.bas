' The lines that open both Listing 1 and Listing 2: they check the memory, and put the
' 6502 loader into it.

CONST RAMTOP = 106, BASIC_TOP = 144
CONST PAGES_IN_48K = 160, BIG_TEXT = 2, FULL_SCREEN = 16

10 REM WALBURGE WHIST AND BLACK MARIA
15 address = PEEK(BASIC_TOP) + 256 * PEEK(BASIC_TOP + 1)
20 IF PEEK(RAMTOP) < PAGES_IN_48K OR address >= STACK_START THEN \
   PRINT "NOT ENOUGH MEMORY:" : PRINT "IT NEEDS 48K, AND A SMALL DOS" : END
30 GRAPHICS BIG_TEXT + FULL_SCREEN : POSITION 5, 5 : PRINT #6; "ONE MOMENT" : TRAP 90
40 FOR address = load_lines TO LOADER_END : READ byte : POKE address, byte : \
   sum = sum + byte : sums = sums + sum : NEXT address
50
  INSERT DATA loader
90 IF sums <> LOADER_SUM THEN GRAPHICS 0 : PRINT "CHECK LINES 40 TO 90" : END
