#include "store/folders.hpp"

#include <cstdlib>

namespace emberdeep {
namespace {

std::filesystem::path path_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value ? value : "";
}

Result<std::filesystem::path> folder_for(const char* xdg_variable, std::string_view under_home) {
  if (auto own = path_in("EMBERDEEP_HOME"); !own.empty()) return own;
  // The XDG specification says to ignore a relative path.
  if (const auto xdg = path_in(xdg_variable); xdg.is_absolute()) return xdg / "emberdeep";
  if (const auto home = path_in("HOME"); !home.empty()) return home / under_home / "emberdeep";
  return Error{"there is nowhere to keep files: set HOME or EMBERDEEP_HOME"};
}

}  // namespace

Result<std::filesystem::path> config_folder() {
  return folder_for("XDG_CONFIG_HOME", ".config");
}

Result<std::filesystem::path> data_folder() {
  return folder_for("XDG_DATA_HOME", ".local/share");
}

}  // namespace emberdeep
