#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

// The Win32 API, with its handles owned and its text turned into UTF-8.
namespace emberdeep::platform {

inline constexpr DWORD kLongestPath = 32'768;

struct CloseWin32Handle {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, CloseWin32Handle>;

// Some calls report a failure as null, and some as INVALID_HANDLE_VALUE.
inline OwnedHandle owned(HANDLE handle) {
  return OwnedHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

std::string narrow(std::wstring_view text);
std::wstring widen(std::string_view text);

}  // namespace emberdeep::platform
