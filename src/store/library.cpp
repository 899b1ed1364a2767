#include "store/library.hpp"

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "store/files.hpp"
#include "store/save_form.hpp"
#include "store/save_slot.hpp"

namespace emberdeep {
namespace {

std::vector<Library::Shelved> shelf(const std::filesystem::path& folder, const auto& read) {
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code ignored;
    const std::filesystem::path extension = entry->path().extension();
    if ((extension == ".json" || extension == ".cbor") && entry->is_regular_file(ignored)) {
      files.emplace_back(entry->last_write_time(ignored), entry->path());
    }
  }
  std::ranges::sort(files, std::greater());
  std::vector<Library::Shelved> runs;
  runs.reserve(files.size());
  for (const auto& [time, path] : files) runs.push_back({path, read(path)});
  return runs;
}

Result<RunSummary> summary_in_history(const std::filesystem::path& path) {
  const Result<std::string> bytes = read_file(path, limits::kTextFileBytes);
  if (!bytes) return bytes.error();
  const Result<Node> node = parse_json(normalise_text(*bytes));
  Result<RunSummary> run = node ? decoded<RunSummary>(*node, Lexicon()) : node.error();
  if (!run) return about_file(path, run.error().message);
  return run;
}

}  // namespace

Result<RunSummary> summary_in_save(const std::filesystem::path& path) {
  const Result<SaveOrBackup> found = read_save_or_backup(path);
  if (!found) return found.error();
  const Result<SaveHeading> heading = heading_of(found->file.save);
  if (!heading) return about_file(path, heading.error().message);
  return heading->run;
}

std::filesystem::path Library::save_path(std::uint64_t id) const {
  return folder_ / "saves" / (std::to_string(id) + ".json");
}

std::filesystem::path Library::recording_path(std::uint64_t id) const {
  return folder_ / "recordings" / (std::to_string(id) + ".rec");
}

std::filesystem::path Library::account_path(std::uint64_t id) const {
  return folder_ / "history" / (std::to_string(id) + ".txt");
}

std::vector<Library::Shelved> Library::in_progress() const {
  return shelf(folder_ / "saves", summary_in_save);
}

std::vector<Library::Shelved> Library::history() const {
  return shelf(folder_ / "history", summary_in_history);
}

Failure Library::add_to_history(const RunSummary& run, std::string_view account) const {
  if (Failure failure = write_file(account_path(run.id), account)) return failure;
  return write_file(account_path(run.id).replace_extension(".json"),
                    to_readable_json(encode(run, Lexicon())));
}

}  // namespace emberdeep
