// A Windows program is either a console program, which always brings up a console, or a window
// program, which gets none. The game is the second kind, so that a double click shows only the
// game. Started from a prompt, it joins that prompt's console. See also launcher/launcher.cpp.
#include "platform/desktop/process.hpp"

#include "platform/windows/win32.hpp"
// These need <windows.h> first.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <shlobj.h>

#include <future>
#include <iostream>

#include "platform/desktop/file_storage.hpp"
#include "platform/real_host.hpp"

namespace emberdeep::platform {
namespace {

HANDLE handle_of(std::FILE* stream) {
  const int descriptor = _fileno(stream);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number.
  return descriptor < 0 ? nullptr : reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

// It is asked once, before `connect` changes the answer.
bool started_with_no_streams() {
  static const bool none =
      GetConsoleCP() == 0 && GetFileType(handle_of(stderr)) == FILE_TYPE_UNKNOWN;
  return none;
}

// A stream that leads nowhere is given the console, if there is one, and otherwise NUL.
void connect(std::FILE* stream, DWORD number, const char* console, const char* mode) {
  const bool is_open = GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
  if (!is_open) std::freopen(GetConsoleCP() != 0 ? console : "NUL", mode, stream);
  SetStdHandle(number, handle_of(stream));
  // Otherwise each newline would be written as CRLF, and Ctrl-Z would end the input.
  _setmode(_fileno(stream), _O_BINARY);
  // With no buffer a console is sent one byte at a time, and cannot join those into characters.
  constexpr std::size_t kBufferBytes = 65'536;
  if (stream != stdin && is_terminal(stream)) std::setvbuf(stream, nullptr, _IOFBF, kBufferBytes);
}

// The code page belongs to the console, which the prompt goes on using.
class Utf8Console {
 public:
  Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
  Utf8Console(const Utf8Console&) = delete;
  Utf8Console& operator=(const Utf8Console&) = delete;
  ~Utf8Console() {
    std::fflush(nullptr);
    SetConsoleOutputCP(before_);
  }

 private:
  UINT before_ = GetConsoleOutputCP();
};

Result<Path> player_folder() {
  if (const wchar_t* own = _wgetenv(L"EMBERDEEP_HOME"); own != nullptr && *own != 0)
    return Path(narrow(own));
  PWSTR found = nullptr;
  const HRESULT result =
      SHGetKnownFolderPath(FOLDERID_RoamingAppData, KF_FLAG_DONT_VERIFY, nullptr, &found);
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> folder(found, CoTaskMemFree);
  if (FAILED(result)) return Error{"there is nowhere to keep files: set EMBERDEEP_HOME"};
  return Path(narrow(folder.get())) / "Emberdeep";
}

}  // namespace

// The arguments of main are in the user's code page, which has only some of the characters.
std::vector<std::string> start_process(std::span<char*> /*arguments*/) {
  AttachConsole(ATTACH_PARENT_PROCESS);
  started_with_no_streams();
  static const Utf8Console console;
  connect(stdin, STD_INPUT_HANDLE, "CONIN$", "r+b");
  connect(stdout, STD_OUTPUT_HANDLE, "CONOUT$", "w+b");
  connect(stderr, STD_ERROR_HANDLE, "CONOUT$", "w+b");

  int count = 0;
  const std::unique_ptr<LPWSTR, decltype(&LocalFree)> words(
      CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(narrow(words.get()[i]));
  return arguments;
}

Host host() {
  const Result<Path> folder = player_folder();
  return real_host(std::make_shared<FileStorage>(), folder, folder);
}

// The heap of Windows does this by itself.
void release_free_memory() {}

bool has_display() {
  return true;
}

bool is_terminal(std::FILE* stream) {
  return is_console(handle_of(stream));
}

// Windows cannot wait on a pipe with a timeout, so another thread waits on it without one.
void await_input(std::chrono::milliseconds time, const std::function<void()>& on_pause) {
  if (std::cin.rdbuf()->in_avail() != 0) return;
  const std::future<int> next =
      std::async(std::launch::async, [] { return std::cin.rdbuf()->sgetc(); });
  if (next.wait_for(time) == std::future_status::timeout) on_pause();
}

void show_error(const std::string& lines) {
  std::cerr << lines;
  // After a double click nobody is reading any stream.
  if (started_with_no_streams())
    MessageBoxW(nullptr, widen(lines).c_str(), L"Emberdeep", MB_ICONERROR);
}

}  // namespace emberdeep::platform
