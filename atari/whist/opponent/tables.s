; The trained tables.

.include "tables.inc"

.include "whist_tables.inc"
.include "maria_tables.inc"
