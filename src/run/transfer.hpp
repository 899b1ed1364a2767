#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/host.hpp"
#include "mods/mod_library.hpp"
#include "store/recording/recording.hpp"

// Moving a run from one device to another.
//
// A run is its save, and its recording if that is wanted. Both are the same bytes everywhere:
//
//   terminal --- save export ---> files --- Open ---------> browser
//            <-- save import ----       <-- Download -----
//
// The device that it left still has a copy, so a run may come back to meet its older self. The copy
// with more moves wins. That loses no turn, and an old file cannot undo a death.
namespace emberdeep {

struct ExportedFile {
  std::string name;  // Made of the run's id and turn, so it holds none of the player's text.
  std::string bytes;
};

// These copy what is in the data folder. Write out or settle the run first, since they leave its
// journal behind.
Result<ExportedFile> export_save(const Host& host, const Path& save);
Result<ExportedFile> export_recording(const Host& host, std::uint64_t run);

// The files that a player has brought, read and checked. It has at least one of the two.
struct Arrival {
  std::optional<Save> save;
  std::optional<Recording> recording;
  std::string recording_bytes;
};

// This changes nothing. What a file holds says which kind it is, whatever its name.
Result<Arrival> read_arrival(const Storage& storage, const std::vector<Path>& files,
                             const ModLibrary& library, const ModdedContent& loaded);

// Makes the arrival's save the run that was played last. Returns a sentence on what came of it.
Result<std::string> import_arrival(const Host& host, const Arrival& arrival);

}  // namespace emberdeep
