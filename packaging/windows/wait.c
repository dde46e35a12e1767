// stairs.com: runs the stairs.exe beside it, waits, and exits as that did.
//
// stairs.exe is a window program, so that a double click opens no console, and a shell doesn't wait
// for those. Given the word `stairs`, a shell prefers a .com to an .exe.
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

int main(void) {
    static wchar_t path[32768];
    DWORD length = GetModuleFileNameW(NULL, path, ARRAYSIZE(path));
    wcscpy(path + length - 3, L"exe");

    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION game;
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &game)) {
        fprintf(stderr, "stairs: can't start the stairs.exe beside stairs.com (error %lu)\n", GetLastError());
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return (int)status;
}
