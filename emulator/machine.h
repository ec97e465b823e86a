/* What Python and JavaScript call. The build makes the cffi binding from this file, so it has no
   preprocessor lines. One loaded copy of the library is one machine.

   Media are passed as bytes, which the library copies: it calls no operating system. A function
   that can fail returns 0 when it does. */

typedef struct {
    uint8_t stick;   /* 1 up, 2 down, 4 left, 8 right */
    uint8_t trigger;
    uint8_t console; /* 1 START, 2 SELECT, 4 OPTION */
    int16_t key;     /* a POKEY key code, NO_KEY or BREAK_KEY */
} machine_input;

enum { NO_KEY = -1, BREAK_KEY = 256 };

typedef struct {
    int is_800;
    int ram;
    int is_pal;
    int basic;
    int fast_disk;
    int sample_rate; /* 0 for silence */
    uint32_t chance; /* where POKEY's random counter starts */
    int printer;
} machine_setup;

/* Where a game's state block asks for a seed. */
typedef struct {
    uint8_t signature[4];
    uint16_t signature_address;
    uint16_t status_address;
    uint16_t seed_address;
} machine_seed_port;

enum { MAX_SEED_PORTS = 4 };

typedef struct {
    machine_input input;
    uint32_t frame;
    uint32_t seed;
    uint32_t seeds_given;
    int seed_port_count;
    machine_seed_port seed_ports[4];
} machine_control;

typedef struct {
    uint8_t a, x, y, flags;
    uint32_t cycles;     /* of the machine's clock, ANTIC's share included */
    uint32_t cpu_cycles; /* those that the 6502 had */
} machine_registers;

PUBLIC machine_control *machine_get_control(void);
PUBLIC uint8_t *machine_memory(void);
PUBLIC uint8_t *machine_access_marks(void);
PUBLIC uint8_t *machine_pixels(void);
PUBLIC int *machine_palette(void);
PUBLIC const uint8_t *machine_builtin_rom(int which); /* 0 the 800's OS, 1 the XL's, 2 BASIC */
PUBLIC int machine_display_list(void);                /* -1 if ANTIC is not fetching one */
PUBLIC int machine_playfield_width(void);             /* 0 none, 1 narrow, 2 normal, 3 wide */
PUBLIC int machine_program_counter(void);
PUBLIC int machine_stack_pointer(void);

/* To use other ROMs than the built-in ones, insert them before starting. */
PUBLIC int machine_insert_roms(const uint8_t *os, size_t os_size,
                               const uint8_t *basic, size_t basic_size);
PUBLIC int machine_start(const machine_setup *setup);
PUBLIC void machine_stop(void);
PUBLIC void machine_reset(void);
PUBLIC int machine_crashed(void);
PUBLIC int machine_crash_address(void);

/* Run up to `frames`, stopping after one in which the CPU jams or the byte at `watch` (unless
   that is -1) changes. Returns the number of samples put in `sound`, which may be NULL. */
PUBLIC int machine_run(int frames, int watch, int16_t *sound);

/* Run a subroutine, for `limit` frames at most. Returns whether it came back. */
PUBLIC int machine_call(int address, machine_registers *registers, int limit);

/* A size of 0 leaves the drive (1 or 2) or the recorder empty. Disks are ATR and tapes CAS. */
PUBLIC int machine_insert_disk(int drive, const uint8_t *data, size_t size, int write_protected);
PUBLIC int machine_insert_tape(const uint8_t *data, size_t size, int position);
PUBLIC int machine_insert_paper(const uint8_t *data, size_t size); /* what is printed already */
PUBLIC int machine_tape_position(void);
PUBLIC int machine_load_program(const uint8_t *data, size_t size);
PUBLIC void machine_abandon_loading(void);
PUBLIC int machine_loading(void); /* a tape is moving, or a program file is being read */

/* A medium as the Atari has left it. The bytes may move when the machine next runs. */
enum { MEDIUM_PAPER, MEDIUM_DISK_1, MEDIUM_DISK_2, MEDIUM_TAPE,
       MEDIUM_PROGRAM, MEDIUM_OS_ROM, MEDIUM_BASIC_ROM, MEDIA };
PUBLIC const uint8_t *machine_medium(int medium);
PUBLIC size_t machine_medium_size(int medium);

/* A state has one size for each model, and holds no file name and no pointer. */
PUBLIC size_t machine_state_size(void);
PUBLIC void machine_save_state(uint8_t *state);
PUBLIC void machine_load_state(const uint8_t *state);
