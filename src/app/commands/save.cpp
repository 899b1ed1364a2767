#include <fmt/format.h>

#include <iostream>

#include "app/commands/commands.hpp"
#include "app/given_mods.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "host/file_errors.hpp"
#include "store/save/save_form.hpp"
#include "store/save/save_slot.hpp"
#include "store/side_files.hpp"

namespace emberdeep::app {
namespace {

Encoding encoding_for(const Path& path, Encoding source) {
  const std::string extension = lowercase(path.extension().string());
  if (extension == ".json") return Encoding::Json;
  if (extension == ".cbor") return Encoding::Cbor;
  return source == Encoding::Json ? Encoding::Cbor : Encoding::Json;
}

Failure check_replaceable(const Storage& storage, const Path& path, std::uint64_t run) {
  if (!storage.has_content(path)) return std::nullopt;
  const Result<SaveDocument> there = read_save_file(storage, path);
  const Result<SaveHeading> heading = there ? heading_of(there->save) : there.error();
  if (heading && heading->run.id == run) return std::nullopt;
  return about_file(path, "it holds something other than this run, so it is left as it is");
}

// After a crash, the last moves are only in the journal.
Failure copy_journal(Storage& storage, const Path& from, const Path& to) {
  const Path source = journal_of(storage, from);
  if (!storage.has(source)) return std::nullopt;
  const Result<std::string> journal = storage.read(source, limits::kSaveBytes);
  return journal ? storage.replace(journal_of(storage, to), *journal) : journal.error();
}

}  // namespace

Failure check_save(const Host& host, const std::string& path,
                   const std::vector<std::string>& mod_flags) {
  const Storage& storage = *host.storage;
  const Result<GivenMods> mods = GivenMods::load(host, mod_flags);
  const Result<ModdedContent> modded = mods ? mods->content_for(storage, path) : mods.error();
  if (!modded) return modded.error();
  Result<LoadedSave> loaded = load_save(storage, path, *modded);
  if (!loaded) return loaded.error();
  if (loaded->damage) {
    if (loaded->damage->is(SaveError::Missing))
      return Error{loaded->damage->message + "\nIts backup, beside it, is good."};
    return Error{loaded->damage->message + "\nIts backup is good, and will open in its place."};
  }
  const std::vector<std::string> notices =
      recover(*loaded, [](Save& /*save*/, const PlayerMove& /*move*/, const Events& /*events*/) {});
  const RunSummary run = summary_of(loaded->save);
  std::cout << fmt::format("A good save: {}, {}, turn {} ({}).\n", hero_of(run), fate_of(run),
                           run.turn, setup_of(run));
  for (const std::string& notice : notices) std::cout << notice << '\n';
  return std::nullopt;
}

Failure convert_save(Storage& storage, const std::string& from, const std::string& to) {
  Result<SaveDocument> source = read_save_file(storage, from);
  if (!source) return source.error();
  const Result<SaveHeading> heading = heading_of(source->save);
  if (!heading) return about_file(from, heading.error().message);
  FileLock lock;
  if (Failure failure = lock.take(storage, to)) return failure;
  if (Failure failure = check_replaceable(storage, to, heading->run.id)) return failure;
  if (Failure failure = copy_journal(storage, from, to)) return failure;
  return storage.replace(to,
                         to_save_file(std::move(source->save), encoding_for(to, source->encoding)));
}

}  // namespace emberdeep::app
