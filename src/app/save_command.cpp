#include <fmt/core.h>

#include <iostream>

#include "app/commands.hpp"
#include "app/mods.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "store/files.hpp"
#include "store/save_form.hpp"
#include "store/save_slot.hpp"

namespace emberdeep::app {
namespace {

Encoding encoding_for(const std::filesystem::path& path, Encoding source) {
  const std::string extension = lowercase(path.extension().string());
  if (extension == ".json") return Encoding::Json;
  if (extension == ".cbor") return Encoding::Cbor;
  return source == Encoding::Json ? Encoding::Cbor : Encoding::Json;
}

Failure check_replaceable(const std::filesystem::path& path, std::uint64_t run) {
  std::error_code ignored;
  if (!is_present(path) || std::filesystem::file_size(path, ignored) == 0) return std::nullopt;
  const Result<Unsealed> there = read_save_file(path);
  const Result<SaveHeading> heading = there ? heading_of(there->save) : there.error();
  if (heading && heading->run.id == run) return std::nullopt;
  return about_file(path, "it holds something other than this run, so it is left as it is");
}

// After a crash, the last moves are only in the journal.
Failure copy_journal(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (!is_present(journal_of(from))) return std::nullopt;
  const Result<std::string> journal = read_file(journal_of(from), limits::kSaveBytes);
  return journal ? write_file(journal_of(to), *journal) : journal.error();
}

}  // namespace

Failure check_save(const std::string& path, const std::vector<std::string>& mods) {
  const Result<Rulebook> rulebook = load_rulebook(mods);
  if (!rulebook) return rulebook.error();
  Result<Loaded> loaded = load_save(path, *rulebook);
  if (!loaded) return loaded.error();
  if (loaded->damage) {
    return Error{loaded->damage->message + "\nIts backup is good, and will open in its place."};
  }
  const std::vector<std::string> notices =
      recover(*loaded, [](Save& /*save*/, const Move& /*move*/, const Events& /*events*/) {});
  const RunSummary run = summary_of(loaded->save);
  std::cout << fmt::format("A good save: {}, {}, turn {} ({}).\n", hero_of(run), fate_of(run),
                           run.turn, terms_of(run));
  for (const std::string& notice : notices) std::cout << notice << '\n';
  return std::nullopt;
}

Failure convert_save(const std::string& from, const std::string& to) {
  Result<Unsealed> source = read_save_file(from);
  if (!source) return source.error();
  const Result<SaveHeading> heading = heading_of(source->save);
  if (!heading) return about_file(from, heading.error().message);
  const Result<FileLock> lock = lock_for(to);
  if (!lock) return lock.error();
  if (Failure failure = check_replaceable(to, heading->run.id)) return failure;
  if (Failure failure = copy_journal(from, to)) return failure;
  return write_file(to, seal(std::move(source->save), encoding_for(to, source->encoding)));
}

}  // namespace emberdeep::app
