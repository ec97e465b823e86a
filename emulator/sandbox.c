/* What the library gets when it asks the host for anything but a file. */

#include "internal.h"

#include "cpu.h"
#include "libdebugger.h"
#include "platform.h"

static uint32_t crash_frame, crash_address; /* of the first jam in a frame */

/* The library gives up, as when memory runs out. Python sees a crashed Atari. WebAssembly has
   no longjmp, so JavaScript sees a RuntimeError. */
#ifdef __wasm__
_Noreturn void sandbox_exit(void) { __builtin_trap(); }
#else
jmp_buf sandbox_exit_point;
_Noreturn void sandbox_exit(void) { longjmp(sandbox_exit_point, 1); }
#endif

/* Dither for the sound, the same on every system. */
int sandbox_random(void)
{
    static uint32_t state;
    state = state * 1664525 + 1013904223;
    return state >> 17;
}

double PLATFORM_Time(void) { return 0; }
void PLATFORM_Sleep(double seconds) {}

void Log_print(const char *format, ...) {}
void Log_flushlog(void) {}

/* A jammed CPU asks for the monitor; any answer but 1 would end the process. */
int PLATFORM_Exit(int run_monitor)
{
    if (crash_frame != control.frame + 1)
        crash_address = CPU_regPC;
    crash_frame = control.frame + 1;
    return 1;
}

int machine_crash_address(void) { return crash_address; }
void MONITOR_Exit(void) {}

/* The CPU refers to a debugger, and never calls it. */
int a8bridge_register_callback(uint16_t token, uint16_t address) { return 0; }
int libdebugger_check_breakpoints(breakpoints_t *breakpoints, frame_status_t *status,
                                  cpu_state_callback_ptr callback, int is_jump)
{
    return -1;
}
