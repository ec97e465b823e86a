/* The same library, for the player on release 0.1.0's disk. */
#define RELEASED
#include "model.c"
