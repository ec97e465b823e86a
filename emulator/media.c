/* ROMs, disks, tapes, paper and program files. The caller has checked their contents. */

#include "internal.h"

#include "atari.h"
#include "binload.h"
#include "cassette.h"
#include "esc.h"
#include "sio.h"

int machine_insert_roms(const uint8_t *os, size_t os_size, const uint8_t *basic, size_t basic_size)
{
    if (GAVE_UP())
        return FALSE;
    fill_file(MEDIUM_OS_ROM, os, os_size);
    fill_file(MEDIUM_BASIC_ROM, basic, basic_size);
    return TRUE;
}

int machine_insert_paper(const uint8_t *data, size_t size)
{
    if (GAVE_UP())
        return FALSE;
    fill_file(MEDIUM_PAPER, data, size);
    return TRUE;
}

int machine_insert_disk(int drive, const uint8_t *data, size_t size, int write_protected)
{
    if (drive != 1 && drive != 2)
        return FALSE;
    if (GAVE_UP())
        return FALSE;
    int medium = drive == 1 ? MEDIUM_DISK_1 : MEDIUM_DISK_2;
    SIO_DisableDrive(drive);
    fill_file(medium, data, size);
    if (size == 0 || SIO_Mount(drive, file_name(medium), write_protected))
        return TRUE;
    fill_file(medium, NULL, 0);
    return FALSE;
}

int machine_insert_tape(const uint8_t *data, size_t size, int position)
{
    if (GAVE_UP())
        return FALSE;
    CASSETTE_Remove();
    fill_file(MEDIUM_TAPE, data, size);
    if (size == 0)
        return TRUE;
    if (!CASSETTE_Insert(file_name(MEDIUM_TAPE)))
        return FALSE;
    CASSETTE_Seek(position + 1);
    if (CASSETTE_GetSize() == 0)
        CASSETTE_ToggleRecord(); /* with real timing, nothing else presses RECORD */
    return TRUE;
}

/* The number of blocks that have passed. */
int machine_tape_position(void)
{
    return CASSETTE_status == CASSETTE_STATUS_NONE ? 0 : CASSETTE_GetPosition() - 1;
}

int machine_load_program(const uint8_t *data, size_t size)
{
    if (GAVE_UP())
        return FALSE;
    machine_abandon_loading();
    fill_file(MEDIUM_PROGRAM, data, size);
    return BINLOAD_Loader(file_name(MEDIUM_PROGRAM));
}

void machine_abandon_loading(void)
{
    if (BINLOAD_bin_file != NULL)
        fclose(BINLOAD_bin_file);
    BINLOAD_bin_file = NULL;
    BINLOAD_start_binloading = BINLOAD_loading_basic = FALSE;
}

/* A program that starts from its last segment's INIT address leaves its file open. */
static int program_is_read(void)
{
    return BINLOAD_bin_file == NULL || stream_is_read(BINLOAD_bin_file);
}

int machine_loading(void)
{
    return !program_is_read() || BINLOAD_loading_basic || CASSETTE_readable;
}
