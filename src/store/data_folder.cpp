#include "store/data_folder.hpp"

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "host/file_errors.hpp"
#include "store/save/save_form.hpp"
#include "store/save/save_slot.hpp"

namespace emberdeep {
namespace {

std::vector<ListedRun> runs_in(const Storage& storage, const Path& folder, const auto& read) {
  std::vector<FileInfo> files = storage.list(folder).value_or(std::vector<FileInfo>());
  std::ranges::sort(files, std::greater(),
                    [](const FileInfo& file) { return std::tie(file.modified, file.path); });
  std::vector<ListedRun> runs;
  for (const FileInfo& file : files) {
    const Path extension = file.path.extension();
    if (file.kind == FileKind::File && (extension == ".json" || extension == ".cbor"))
      runs.push_back({file.path, read(storage, file.path)});
  }
  return runs;
}

Result<RunSummary> summary_in_history(const Storage& storage, const Path& path) {
  const Result<std::string> bytes = storage.read(path, limits::kTextFileBytes);
  if (!bytes) return bytes.error();
  const Result<Node> node = parse_json(normalise_text(*bytes));
  Result<RunSummary> run = node ? decoded<RunSummary>(*node, Lexicon()) : node.error();
  if (!run) return about_file(path, run.error().message);
  return run;
}

}  // namespace

Result<RunSummary> summary_in_save(const Storage& storage, const Path& path) {
  const Result<SaveOrBackup> found = read_save_or_backup(storage, path);
  if (!found) return found.error();
  const Result<SaveHeading> heading = heading_of(found->file.save);
  if (!heading) return about_file(path, heading.error().message);
  return heading->run;
}

Path DataFolder::save_path(std::uint64_t id) const {
  return folder_ / "saves" / (std::to_string(id) + ".json");
}

Path DataFolder::recording_path(std::uint64_t id) const {
  return folder_ / "recordings" / (std::to_string(id) + ".rec");
}

Path DataFolder::account_path(std::uint64_t id) const {
  return folder_ / "history" / (std::to_string(id) + ".txt");
}

std::vector<ListedRun> DataFolder::in_progress() const {
  return runs_in(*storage_, folder_ / "saves", summary_in_save);
}

std::vector<ListedRun> DataFolder::history() const {
  return runs_in(*storage_, folder_ / "history", summary_in_history);
}

Failure DataFolder::add_to_history(const RunSummary& run, std::string_view account) const {
  if (Failure failure = storage_->replace(account_path(run.id), account)) return failure;
  return storage_->replace(account_path(run.id).replace_extension(".json"),
                           to_readable_json(encode(run, Lexicon())));
}

}  // namespace emberdeep
