/* The only files that the library can open: one in memory for each medium. */

#include "internal.h"

#include <string.h>

#include "util.h"

enum { MAX_PAPER_BYTES = 4 << 20 };

typedef struct {
    const char *name;
    uint8_t *data;
    size_t size, room;
} File;

struct Stream {
    File *file;
    size_t position;
    int may_write;
    int ended; /* a read has come up short since the last seek */
};

static File files[MEDIA] = {
    [MEDIUM_PAPER] = {"paper"},
    [MEDIUM_DISK_1] = {"disk 1"},
    [MEDIUM_DISK_2] = {"disk 2"},
    [MEDIUM_TAPE] = {"tape"},
    [MEDIUM_PROGRAM] = {"program"},
    [MEDIUM_OS_ROM] = {"OS ROM"},
    [MEDIUM_BASIC_ROM] = {"BASIC ROM"},
};

const char *file_name(int medium) { return files[medium].name; }
const uint8_t *machine_medium(int medium) { return files[medium].data; }
size_t machine_medium_size(int medium) { return files[medium].size; }

/* Writing past the end makes the file longer, with zeros in any gap. */
static void write_at(File *file, size_t position, const void *data, size_t size)
{
    if (size == 0)
        return;
    size_t end = position + size;
    if (end > file->room) {
        size_t room = end > 2 * file->room ? end : 2 * file->room;
        file->data = Util_realloc(file->data, room);
        file->room = room;
    }
    if (position > file->size)
        memset(file->data + file->size, 0, position - file->size);
    memcpy(file->data + position, data, size);
    if (end > file->size)
        file->size = end;
}

void fill_file(int medium, const uint8_t *data, size_t size)
{
    File *file = &files[medium];
    free(file->data);
    *file = (File){file->name};
    write_at(file, 0, data, size);
}

/* A byte sent to P:. The paper runs out rather than fill the host's memory. */
void print_byte(int byte)
{
    File *paper = &files[MEDIUM_PAPER];
    if (paper->size < MAX_PAPER_BYTES)
        write_at(paper, paper->size, &(uint8_t){byte}, 1);
}

/* The rest behave as their namesakes in stdio do. The library never opens a file to append. */

Stream *stream_open(const char *name, const char *mode)
{
    for (File *file = files; file < files + MEDIA; file++) {
        if (strcmp(name, file->name) != 0)
            continue;
        Stream *stream = Util_malloc(sizeof *stream);
        *stream = (Stream){file, .may_write = mode[0] == 'w' || strchr(mode, '+') != NULL};
        if (mode[0] == 'w')
            file->size = 0;
        return stream;
    }
    return NULL;
}

int stream_close(Stream *stream)
{
    free(stream);
    return 0;
}

int stream_is_read(const Stream *stream) { return stream->position >= stream->file->size; }

size_t stream_read(void *data, size_t size, size_t count, Stream *stream)
{
    size_t wanted = size * count;
    size_t left = stream_is_read(stream) ? 0 : stream->file->size - stream->position;
    size_t taken = wanted < left ? wanted : left;
    stream->ended |= taken < wanted;
    if (taken == 0)
        return 0;
    memcpy(data, stream->file->data + stream->position, taken);
    stream->position += taken;
    return taken / size;
}

size_t stream_write(const void *data, size_t size, size_t count, Stream *stream)
{
    if (!stream->may_write || size == 0)
        return 0;
    write_at(stream->file, stream->position, data, size * count);
    stream->position += size * count;
    return count;
}

int stream_get(Stream *stream)
{
    uint8_t byte;
    return stream_read(&byte, 1, 1, stream) ? byte : EOF;
}

int stream_put(int byte, Stream *stream)
{
    return stream_write(&(uint8_t){byte}, 1, 1, stream) ? (uint8_t)byte : EOF;
}

int stream_seek(Stream *stream, long offset, int origin)
{
    int64_t position = offset;
    if (origin == SEEK_CUR)
        position += stream->position;
    else if (origin == SEEK_END)
        position += stream->file->size;
    if (position < 0)
        return -1;
    stream->position = position;
    stream->ended = 0;
    return 0;
}

long stream_tell(Stream *stream) { return stream->position; }
int stream_ended(Stream *stream) { return stream->ended; }
