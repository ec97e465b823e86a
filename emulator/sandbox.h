/* Keeps libatari800 away from the operating system, so that it is the same machine everywhere.
   Its files lead to files.c, and its other ways out to sandbox.c or nowhere. */

#ifndef SANDBOX_H
#define SANDBOX_H

/* The system declares these names first, so that the macros below do not alter its headers. */
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Stream Stream;
Stream *stream_open(const char *name, const char *mode);
int stream_close(Stream *stream);
size_t stream_read(void *data, size_t size, size_t count, Stream *stream);
size_t stream_write(const void *data, size_t size, size_t count, Stream *stream);
int stream_get(Stream *stream);
int stream_put(int byte, Stream *stream);
int stream_seek(Stream *stream, long offset, int origin);
long stream_tell(Stream *stream);
int stream_ended(Stream *stream);
void print_byte(int byte);

int sandbox_random(void);
_Noreturn void sandbox_exit(void);

/* Some systems have macros of their own for these. */
#undef feof
#undef putc
#undef RAND_MAX

#define FILE Stream
#define fopen stream_open
#define fclose stream_close
#define fread stream_read
#define fwrite stream_write
#define fgetc stream_get
#define fputc stream_put
#define putc stream_put
#define fseek stream_seek
#define ftell stream_tell
#define feof stream_ended
#define fflush(stream) 0

#define rand sandbox_random
#define RAND_MAX 0x7FFF
#define exit(status) sandbox_exit()

/* Only settings files, compressed disks, the H: device and messages need these. */
#define fgets(line, size, stream) NULL
#define fprintf(...) 0
#define getenv(name) NULL
#define opendir(path) NULL
#define perror(message)
#define printf(...) 0
#define system(command) 0
#define tmpfile() NULL

#endif
