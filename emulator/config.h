/* How libatari800 is configured. The compiler reads this before each source file. */

#ifndef CONFIG_H
#define CONFIG_H

#define LIBATARI800 1
#define PACKAGE_VERSION "4.0.0"
#define EMUOS_ALTIRRA 1
#define NEW_CYCLE_EXACT 1
#define WORDS_UNALIGNED_OK 1

#define SOUND 1
#define SOUND_THIN_API 1
#define CONSOLE_SOUND 1
#define INTERPOLATE_SOUND 1
#define NONLINEAR_MIXING 1
#define VOL_ONLY_SOUND 1

/* HAVE_TIME is left out so that POKEY does not start from the clock, and HAVE_SIGNAL so that
   Ctrl-C stays the caller's. Nothing is declared that renames, removes or lists a file. */
#define HAVE_SNPRINTF 1
#define HAVE_STDINT_H 1
#define HAVE_STRCASECMP 1
#define HAVE_STRINGS_H 1
#define HAVE_SYSTEM 1 /* there is no printer without it; sandbox.h replaces `system` itself */
#define HAVE_TMPFILE 1
#define HAVE_VSNPRINTF 1
#define SUPPORTS_PLATFORM_SLEEP 1
#define SUPPORTS_PLATFORM_TIME 1

#include "sandbox.h"

/* Only what machine.h declares is exported, and this for the benchmark's bare loop. */
#ifdef _WIN32
#define PUBLIC __declspec(dllexport)
#else
#define PUBLIC __attribute__((visibility("default")))
#endif
PUBLIC int libatari800_next_frame();

#endif
