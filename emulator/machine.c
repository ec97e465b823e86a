/* Switching the machine on, and running it. */

#include "internal.h"

#include <string.h>

#include "akey.h"
#include "antic.h"
#include "atari.h"
#include "colours.h"
#include "cpu.h"
#include "devices.h"
#include "esc.h"
#include "input.h"
#include "libatari800/input.h"
#include "libdebugger.h"
#include "memory.h"
#include "pokey.h"
#include "pokeysnd.h"
#include "roms/altirra_basic.h"
#include "roms/altirraos_800.h"
#include "roms/altirraos_xl.h"
#include "screen.h"
#include "sysrom.h"

enum { SEED_WANTED = 1, SEED_GIVEN = 2, SEED_BYTES = 4 };
enum { DISPLAY_LIST_DMA = 0x20, PLAYFIELD_WIDTH = 0x03, KEY_CODE_L = 0 };

/* Added for each further seed, so that a game that restarts does not repeat its deals. */
static const uint32_t SEED_STEP = 0x9E3779B9;

machine_control control = {.input.key = NO_KEY};
machine_input applied_input = {.key = NO_KEY};
static input_template_t library_input;
static ULONG screen[1 + Screen_HEIGHT + 1][Screen_WIDTH / 4]; /* ANTIC strays past both ends */
static double samples_per_frame, samples_owed;

/* The CPU counts its cycles here, and marks each address that it touches. An operand at $FFFF
   marks one byte more than there is memory. */
static frame_status_t status;
static uint8_t marks[MAIN_MEMORY_SIZE + 1];
frame_status_t *LIBATARI800_Status = &status;
uint8_t *access_type = marks;

machine_control *machine_get_control(void) { return &control; }
uint8_t *machine_memory(void) { return MEMORY_mem; }
uint8_t *machine_access_marks(void) { return marks; }
uint8_t *machine_pixels(void) { return (uint8_t *)Screen_atari; }
int *machine_palette(void) { return Colours_table; }
int machine_playfield_width(void) { return ANTIC_DMACTL & PLAYFIELD_WIDTH; }
int machine_display_list(void) { return ANTIC_DMACTL & DISPLAY_LIST_DMA ? ANTIC_dlist : -1; }
int machine_program_counter(void) { return CPU_regPC; }
int machine_stack_pointer(void) { return CPU_regS; }
int machine_crashed(void) { return CPU_cim_encountered; }
int64_t cpu_clock(void) { return status.cycles_since_power_on; }

const uint8_t *machine_builtin_rom(int which)
{
    const uint8_t *roms[] = {ROM_altirraos_800, ROM_altirraos_xl, ROM_altirra_basic};
    return roms[which];
}

/* The library prefers any ROM that it has been given to its own. */
static int offer_rom(char *option, int medium)
{
    char *arguments[] = {"", option, (char *)file_name(medium)};
    int count = 3;
    return machine_medium_size(medium) == 0 || SYSROM_Initialise(&count, arguments);
}

/* As the library leaves the knobs, white is grey and red is brown. */
static void adjust_television(void)
{
    Colours_setup->saturation = 0.85;
    Colours_setup->contrast = 0.35;
    Colours_setup->brightness = -0.03;
    Colours_Update();
}

int machine_start(const machine_setup *setup)
{
    char *arguments[] = {"", "-config", "none", "-nosound", "-nortime"};
    if (GAVE_UP())
        return FALSE;

    Atari800_machine_type = setup->is_800 ? Atari800_MACHINE_800 : Atari800_MACHINE_XLXE;
    Atari800_tv_mode = setup->is_pal ? Atari800_TV_PAL : Atari800_TV_NTSC;
    Atari800_disable_basic = !setup->basic;
    MEMORY_ram_size = setup->ram;
    ESC_enable_sio_patch = setup->fast_disk;
    Devices_enable_h_patch = FALSE;
    Devices_enable_p_patch = setup->printer;
    Screen_atari = screen[1];
    Screen_show_disk_led = FALSE;
    if (!offer_rom(setup->is_800 ? "-osb_rom" : "-xlxe_rom", MEDIUM_OS_ROM)
        || !offer_rom("-basic_rom", MEDIUM_BASIC_ROM)
        || !libatari800_init(sizeof arguments / sizeof *arguments, arguments))
        return FALSE;

    POKEY_SetRandomCounter(setup->chance % POKEY_POLY17_SIZE);
    install_parking();
    adjust_television();
    if (setup->sample_rate) {
        POKEYSND_Init(POKEYSND_FREQ_17_EXACT, setup->sample_rate, 1, POKEYSND_BIT16);
        samples_per_frame =
            setup->sample_rate / (setup->is_pal ? Atari800_FPS_PAL : Atari800_FPS_NTSC);
    }
    return TRUE;
}

/* Give back what unloading the library would not. */
void machine_stop(void)
{
    extern UBYTE *atarixe_memory;
    machine_abandon_loading();
    machine_insert_tape(NULL, 0, 0);
    machine_insert_disk(1, NULL, 0, FALSE);
    machine_insert_disk(2, NULL, 0, FALSE);
    for (int medium = 0; medium < MEDIA; medium++)
        fill_file(medium, NULL, 0);
    free(atarixe_memory);
}

void machine_reset(void)
{
    forget_program();
    CPU_cim_encountered = FALSE;
    if (GAVE_UP())
        CPU_cim_encountered = TRUE;
    else
        Atari800_Warmstart();
}

/* Put an input in the library's terms, in which 0 is "no key" as well as the letter L. */
void apply_input(machine_input input)
{
    applied_input = input;
    int is_key = input.key != NO_KEY && input.key != BREAK_KEY;
    library_input = (input_template_t){
        .keychar = input.key == KEY_CODE_L ? 'l' : 0,
        .keycode = is_key ? input.key : 0,
        .special_key = input.key == BREAK_KEY ? -AKEY_BREAK : 0,
        .flags = (input.console & INPUT_CONSOL_NONE)
                 | (is_key && input.key & AKEY_SHFT ? LIBATARI800_INPUT_FLAG_SHIFT : 0),
        .joystick_triggers = input.trigger != 0,
        .joysticks = {input.stick & INPUT_STICK_CENTRE},
    };
    LIBATARI800_Input_array = &library_input;
}

/* Asked before every frame, so that the outcome does not depend on how frames are batched. */
static void offer_seed(void)
{
    for (int i = 0; i < control.seed_port_count; i++) {
        const machine_seed_port *port = &control.seed_ports[i];
        if (MEMORY_mem[port->status_address] != SEED_WANTED
            || memcmp(MEMORY_mem + port->signature_address, port->signature, 4) != 0)
            continue;
        uint32_t seed = control.seed + control.seeds_given++ * SEED_STEP;
        for (int byte = 0; byte < SEED_BYTES; byte++)
            MEMORY_mem[(uint16_t)(port->seed_address + byte)] = seed >> 8 * byte;
        MEMORY_mem[port->status_address] = SEED_GIVEN;
    }
}

void run_frame(void)
{
    if (GAVE_UP())
        CPU_cim_encountered = TRUE;
    else
        libatari800_next_frame(&library_input); /* its result is unreliable */
    control.frame++;
}

int machine_run(int frames, int watch, int16_t *sound)
{
    int samples = 0;
    uint8_t watched = watch < 0 ? 0 : MEMORY_mem[watch];
    release_program();
    apply_input(control.input);
    while (frames-- > 0 && !CPU_cim_encountered) {
        offer_seed();
        run_frame();
        if (sound != NULL) {
            samples_owed += samples_per_frame;
            int count = samples_owed;
            samples_owed -= count;
            POKEYSND_Process(sound + samples, count);
            samples += count;
        }
        if (watch >= 0 && MEMORY_mem[watch] != watched)
            break;
    }
    return samples;
}
