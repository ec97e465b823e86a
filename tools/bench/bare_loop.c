/* The fastest that the library can go: its frame routine in a loop, with nothing around it.
   Usage: bare_loop DISK FRAMES. Prints the CPU seconds that the frames took. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define PUBLIC
#include "../../emulator/machine.h"

int libatari800_next_frame(void *input);

int main(int count, char **arguments)
{
    static uint64_t nothing_pressed[16];
    static uint8_t image[1 << 20];
    machine_setup xl = {.ram = 64, .basic = 1, .fast_disk = 1};
    FILE *disk = count == 3 ? fopen(arguments[1], "rb") : NULL;
    size_t size = disk == NULL ? 0 : fread(image, 1, sizeof image, disk);
    if (size == 0 || !machine_start(&xl) || !machine_insert_disk(1, image, size, 1))
        return EXIT_FAILURE;

    clock_t start = clock();
    for (int frames = atoi(arguments[2]); frames > 0; frames--)
        libatari800_next_frame(nothing_pressed);
    printf("%f\n", (double)(clock() - start) / CLOCKS_PER_SEC);
    return machine_crashed() ? EXIT_FAILURE : EXIT_SUCCESS;
}
