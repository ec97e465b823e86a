/* A DLL that Windows has and Wine 8 lacks. Any package written in Rust imports it. */

#include <windows.h>

BOOLEAN WINAPI SystemFunction036(void *data, ULONG size); /* RtlGenRandom */

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T size)
{
    return SystemFunction036(data, size);
}
