/* A DLL that Windows has and Wine 8 lacks. Rust imports it, and so does typer, by pydantic. */

#include <windows.h>

BOOLEAN WINAPI SystemFunction036(void *data, ULONG size); /* RtlGenRandom */

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T size)
{
    return SystemFunction036(data, size);
}
