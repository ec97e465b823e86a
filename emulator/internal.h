/* What our C files share. */

#ifndef INTERNAL_H
#define INTERNAL_H

#include "config.h"

#include <stddef.h>
#include <stdint.h>

#include "machine.h"

/* machine.c */
extern machine_control control;
extern machine_input applied_input; /* in the last frame run */
void apply_input(machine_input input);
void run_frame(void);
int64_t cpu_clock(void);

/* files.c */
const char *file_name(int medium);
void fill_file(int medium, const uint8_t *data, size_t size);
int stream_is_read(const Stream *stream);

/* sandbox.c: `if (GAVE_UP())` is taken when the library, later in that function, calls exit. */
#ifdef __wasm__
#define GAVE_UP() 0
#else
#include <setjmp.h>
extern jmp_buf sandbox_exit_point;
#define GAVE_UP() setjmp(sandbox_exit_point)
#endif

/* call.c */
void install_parking(void);
void release_program(void);
void forget_program(void);
void transfer_parking(void);

/* state.c: copy a variable to or from the state that is being saved or loaded. */
void transfer(void *data, size_t size);
#define TRANSFER(variable) transfer(&(variable), sizeof(variable))

#endif
