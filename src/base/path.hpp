#pragma once

#include <concepts>
#include <filesystem>
#include <string>
#include <string_view>

namespace emberdeep {

// A standard path whose text is UTF-8 on every system, as all of the game's text is.
//
// On Windows the standard one reads a char string in some code page, and so garbles most of the
// world's letters. It reads a char8_t string as UTF-8 everywhere, so this goes by way of one.
class Path : public std::filesystem::path {
 public:
  Path() = default;
  Path(std::filesystem::path other) : path(std::move(other)) {}
  Path(std::string_view text) : path(std::u8string(text.begin(), text.end())) {}
  Path(const std::string& text) : Path(std::string_view(text)) {}
  Path(const char* text) : Path(std::string_view(text)) {}

  Path& operator+=(const Path& suffix) {
    path::operator+=(suffix.native());
    return *this;
  }
  // As a template it is an exact match for any name, and so is chosen over the standard one.
  template <std::convertible_to<Path> Name>
  friend Path operator/(Path folder, const Name& name) {
    folder /= static_cast<const path&>(Path(name));
    return folder;
  }
};

}  // namespace emberdeep
