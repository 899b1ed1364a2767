#include "run/transfer.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "host/file_errors.hpp"
#include "store/data_folder.hpp"
#include "store/recording/gzip.hpp"
#include "store/save/save_slot.hpp"

namespace emberdeep {
namespace {

std::string export_name(std::uint64_t run, int turn, std::string_view extension) {
  return fmt::format("emberdeep-{:08x}-turn-{}{}", run & 0xFFFF'FFFFU, turn, extension);
}

std::uint64_t run_of(const Recording& recording) {
  return recording.chapters.back().heading.run.id;
}

bool holds_recording(const Storage& storage, const Path& file) {
  return is_gzip(storage.read_start(file, 2).value_or(""));
}

// The save, with any moves of a journal that lies beside it.
Result<Save> whole_save(const Storage& storage, const Path& file, const ModdedContent& modded) {
  Result<LoadedSave> loaded = load_save(storage, file, modded);
  if (!loaded) return loaded.error();
  recover(*loaded, [](Save& /*save*/, const PlayerMove& /*move*/, const Events& /*events*/) {});
  return std::move(loaded->save);
}

Failure add_recording(Arrival& arrival, const Storage& storage, const Path& file) {
  if (arrival.recording) return about_file(file, "it is a second recording: open one at a time");
  Result<std::string> bytes = storage.read(file, limits::kRecordingBytes);
  if (!bytes) return bytes.error();
  Result<Recording> recording = unpack_recording(*bytes);
  if (!recording) return about_file(file, recording.error().message);
  arrival.recording = std::move(*recording);
  arrival.recording_bytes = std::move(*bytes);
  return std::nullopt;
}

Failure add_save(Arrival& arrival, const Storage& storage, const Path& file,
                 const Result<ModdedContent>& modded) {
  Result<Save> save = modded ? whole_save(storage, file, *modded) : modded.error();
  if (!save) return save.error();
  if (arrival.save) return about_file(file, "it is a second save: open one at a time");
  arrival.save = std::move(*save);
  return std::nullopt;
}

// A save that the player has renamed is still that run's.
Path home_of(const DataFolder& folder, std::uint64_t run) {
  for (const ListedRun& listed : folder.in_progress()) {
    if (listed.run && listed.run->id == run) return listed.path;
  }
  return folder.save_path(run);
}

// The two copies may have been played apart, so the one that loses is kept.
Failure keep_replaced(Storage& storage, const Path& file) {
  return keep_as(storage, file, with_suffix(file, ".replaced"));
}

Failure put_in_place(Storage& storage, SaveSlot& slot, const Arrival& arrival,
                     const Path& recording) {
  const Path replaced = with_suffix(slot.path(), ".replaced");
  const Path journal = journal_of(storage, slot.path());
  if (Failure failure = keep_replaced(storage, slot.path())) return failure;
  if (Failure failure = keep_as(storage, journal, journal_of(storage, replaced))) return failure;
  if (arrival.recording) {
    if (Failure failure = keep_replaced(storage, recording)) return failure;
    if (Failure failure = storage.replace(recording, arrival.recording_bytes)) return failure;
  }
  return slot.write_closed(*arrival.save);
}

}  // namespace

Result<ExportedFile> export_save(const Host& host, const Path& save) {
  Result<std::string> bytes = host.storage->read(save, limits::kRecordingBytes);
  if (!bytes) return bytes.error();
  // Even a damaged save is exported, since the player may want to keep or repair it.
  const RunSummary run = summary_in_save(*host.storage, save).value_or(RunSummary());
  return ExportedFile{export_name(run.id, run.turn, save.extension().string()), std::move(*bytes)};
}

Result<ExportedFile> export_recording(const Host& host, std::uint64_t run) {
  if (!host.data_folder) return host.data_folder.error();
  const Path file = DataFolder(*host.storage, *host.data_folder).recording_path(run);
  Arrival found;
  if (Failure failure = add_recording(found, *host.storage, file)) return *failure;
  return ExportedFile{export_name(run, found.recording->frames.back().stamp.turn, ".rec"),
                      std::move(found.recording_bytes)};
}

Result<Arrival> read_arrival(const Storage& storage, const std::vector<Path>& files,
                             const ModLibrary& library, const ModdedContent& loaded) {
  Arrival arrival;
  for (const Path& file : files) {
    if (Failure failure =
            holds_recording(storage, file)
                ? add_recording(arrival, storage, file)
                : add_save(arrival, storage, file, library.content_for(storage, file, loaded)))
      return *failure;
  }
  if (!arrival.save && !arrival.recording) return Error{"no file was chosen"};
  if (arrival.save && arrival.recording && run_of(*arrival.recording) != arrival.save->info.id)
    return Error{"the save and the recording are of different runs"};
  return arrival;
}

Result<std::string> import_arrival(const Host& host, const Arrival& arrival) {
  if (!host.data_folder) return host.data_folder.error();
  Storage& storage = *host.storage;
  const DataFolder folder(storage, *host.data_folder);
  const RunSummary run = summary_of(arrival.save.value());
  if (folder.has_outlived_its_end(run))
    return Error{"this run has already ended here, and in permadeath that is final"};

  SaveSlot slot(storage, home_of(folder, run.id));
  if (Failure failure = slot.lock()) return *failure;
  const Result<Save> own =
      whole_save(storage, slot.path(), {arrival.save->world.content, run.mods});
  const bool own_is_later = own && own->moves > arrival.save->moves;
  if (!own_is_later) {
    if (Failure failure = put_in_place(storage, slot, arrival, folder.recording_path(run.id)))
      return *failure;
  }
  if (Failure failure = folder.note_played(slot.path())) return *failure;
  if (own_is_later) {
    return fmt::format(
        "That file is of turn {}. The same run is further on here, at turn {}, "
        "so that one is kept.",
        run.turn, own->world.turn);
  }
  return fmt::format("Added: {}, {}, turn {}.", hero_of(run), fate_of(run), run.turn);
}

}  // namespace emberdeep
