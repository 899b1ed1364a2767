// emberdeep.com, which lets a prompt wait for the game.
//
// A prompt does not wait for a window program: it would read the keyboard at the same time as the
// game. But given the word "emberdeep" it prefers a .com to an .exe. So this small console program
// runs the .exe beside it, with the same arguments and streams, and ends as that does.
#include <cstdio>

#include "platform/windows/win32.hpp"

int main() {
  using emberdeep::platform::kLongestPath;
  using emberdeep::platform::owned;

  std::wstring game(kLongestPath, L'\0');
  game.resize(GetModuleFileNameW(nullptr, game.data(), kLongestPath));
  game.replace(game.rfind(L'.'), std::wstring::npos, L".exe");

  // Whoever kills this program means to kill the game, and closing the job does that.
  const auto job = owned(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

  STARTUPINFOW streams{.cb = sizeof(STARTUPINFOW),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION started{};
  if (CreateProcessW(game.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, CREATE_SUSPENDED,
                     nullptr, nullptr, &streams, &started) == 0) {
    std::fputs("emberdeep: emberdeep.exe must be in the same folder as emberdeep.com\n", stderr);
    return 1;
  }
  const auto process = owned(started.hProcess);
  AssignProcessToJobObject(job.get(), process.get());
  ResumeThread(owned(started.hThread).get());

  // The game hears Ctrl-C too, and is left to save and quit.
  SetConsoleCtrlHandler([](DWORD /*kind*/) -> BOOL { return TRUE; }, TRUE);
  WaitForSingleObject(process.get(), INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(process.get(), &status);
  return static_cast<int>(status);
}
