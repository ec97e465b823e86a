/* Whist's further inputs, which set the cards held against those that the other player is likely
 * to hold. atari/whist/opponent/balance.s does the same. */
#ifndef TRICKS_BALANCE_H
#define TRICKS_BALANCE_H

#include "inputs.h"
#include "reading.h"

/* `chances` are what `read_play` found. */
void balance(const Deal *deal, const uint8_t *chances, int card, uint8_t sums[BALANCE]);

/* The inputs that are the same for every card. */
void balance_trick(const Deal *deal, const uint8_t *chances, uint8_t *inputs);

#endif
