/* What the play so far says of the other hand in Whist. atari/whist/opponent/reading.s does the
 * same. */
#ifndef TRICKS_READING_H
#define TRICKS_READING_H

#include "deal.h"

enum { SURE = 16, PLACES = 64 };

/* For each card that is out, the chance in SURE that the player who is not to move holds it. */
void read_play(const Deal *deal, uint8_t chances[PLACES]);

#endif
