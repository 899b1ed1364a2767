#include "platform/windows/win32.hpp"

namespace emberdeep::platform {

std::string narrow(std::wstring_view text) {
  std::string bytes(text.size() * 3, '\0');  // No 16-bit unit needs more.
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                   bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr));
  return bytes;
}

std::wstring widen(std::string_view text) {
  std::wstring units(text.size(), L'\0');
  units.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                   units.data(), static_cast<int>(units.size())));
  return units;
}

}  // namespace emberdeep::platform
