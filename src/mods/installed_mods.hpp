#pragma once

// Each installed mod is one file in the data folder, and its name says whether it is on:
//
//   mods/frost.zip    mods/bees.zip.off
//
// A single file can be written, renamed and removed whole, on every system and in a browser. So no
// crash or full disk leaves half a mod, and there is no list to fall out of step with the files.

#include <optional>
#include <string>
#include <vector>

#include "host/host.hpp"
#include "mods/mod.hpp"

namespace emberdeep {

// This only stores the files. Whether a mod may be installed is decided in installing.hpp.
class InstalledMods {
 public:
  explicit InstalledMods(const Host& host);

  // In alphabetical order. A key serves as a name.
  std::vector<std::string> keys() const;
  bool has(std::string_view name) const { return file_of(name).has_value(); }
  bool is_on(std::string_view name) const;
  // Nothing if it is not installed.
  std::optional<Result<Mod>> read(std::string_view name) const;

  // An error for each zip or folder that was copied in by hand, and so is not loaded.
  std::vector<Error> strays() const;

  // One that takes the place of another stays on or off as that was.
  Failure add(const Mod& mod, bool on) const;
  Failure turn(std::string_view name, bool on) const;
  Failure remove(std::string_view name) const;

 private:
  Path path_for(std::string_view name, bool on) const;
  std::optional<Path> file_of(std::string_view name) const;

  std::shared_ptr<Storage> storage_;
  Result<Path> folder_;
};

}  // namespace emberdeep
