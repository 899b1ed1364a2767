#include "store/data_folder.hpp"

#include <map>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "host/file_errors.hpp"
#include "store/save/save_form.hpp"
#include "store/save/save_slot.hpp"

namespace emberdeep {
namespace {

// Lists the files of runs, the latest first. A backup whose save is gone is listed under the save's
// name.
std::vector<Path> run_files_in(const Storage& storage, const Path& folder) {
  std::vector<FileInfo> files = storage.list(folder).value_or(std::vector<FileInfo>());
  std::ranges::sort(files, std::greater(),
                    [](const FileInfo& file) { return std::tie(file.modified, file.path); });
  std::vector<Path> paths;
  for (FileInfo& file : files) {
    if (file.path.extension() == ".bak" && storage.has(file.path.replace_extension())) continue;
    const Path extension = file.path.extension();
    if (file.kind == FileKind::File && (extension == ".json" || extension == ".cbor"))
      paths.push_back(std::move(file.path));
  }
  return paths;
}

// A file that cannot be read is listed only if the game could have named it, so that a player's own
// files in the folder are left out.
std::vector<ListedRun> runs_in(const Storage& storage, const std::vector<Path>& files,
                               const auto& read) {
  std::vector<ListedRun> runs;
  for (const Path& file : files) {
    Result<RunSummary> run = read(storage, file);
    if (run || parse_unsigned(file.stem().string())) runs.push_back({file, std::move(run)});
  }
  return runs;
}

// Release 0.1.0 did not mark second tries, but their dates show them. `runs` has the latest first.
void mark_second_tries(std::vector<ListedRun>& runs) {
  std::map<std::uint64_t, RunSummary*> first_tries;
  for (ListedRun& listed : runs) {
    if (!listed.run || !listed.run->daily || listed.run->second_try || listed.run->from_scenario)
      continue;
    RunSummary* run = &*listed.run;
    RunSummary*& first = first_tries[run->seed];
    if (!first || run->started <= first->started) std::swap(first, run);
    if (run) run->second_try = true;
  }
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
  Result<SaveHeading> heading = heading_of(found->file.save);
  if (!heading) return about_file(path, heading.error().message);
  heading->run.edition = heading->edition.rules;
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

Path DataFolder::score_path(std::uint64_t id) const {
  return account_path(id).replace_extension(".json");
}

Path DataFolder::order_path() const {
  return folder_ / "played.txt";
}

Path DataFolder::daily_mark_path(std::uint64_t seed) const {
  return folder_ / "daily" / std::to_string(seed);
}

std::vector<std::string> DataFolder::order_of_play() const {
  const std::string text =
      normalise_text(storage_->read(order_path(), limits::kTextFileBytes).value_or(""));
  const std::vector<std::string_view> names = split(trimmed(text), '\n');
  return {names.begin(), names.end()};
}

std::vector<ListedRun> DataFolder::in_progress() const {
  std::vector<Path> files = run_files_in(*storage_, folder_ / "saves");
  auto unplaced = files.begin();
  for (const std::string& name : order_of_play()) {
    const auto file = std::find_if(
        unplaced, files.end(), [&](const Path& one) { return one.filename().string() == name; });
    if (file != files.end()) std::rotate(unplaced++, file, file + 1);
  }
  std::vector<ListedRun> runs = runs_in(*storage_, files, summary_in_save);
  std::erase_if(runs, [&](const ListedRun& listed) {
    return listed.run && has_outlived_its_end(*listed.run);
  });
  return runs;
}

std::vector<ListedRun> DataFolder::history() const {
  std::vector<ListedRun> runs =
      runs_in(*storage_, run_files_in(*storage_, folder_ / "history"), summary_in_history);
  mark_second_tries(runs);
  return runs;
}

Failure DataFolder::note_played(const Path& save) const {
  const std::string name = save.filename().string();
  const std::vector<std::string> order = order_of_play();
  if (!order.empty() && order.front() == name) return std::nullopt;
  std::string text = name + '\n';
  for (const std::string& other : order) {
    if (valid_utf8_length(other) < other.size()) continue;  // Windows has no such name.
    const Path file = folder_ / "saves" / other;
    const bool remains = storage_->has(file) || storage_->has(backup_of(*storage_, file));
    if (!other.empty() && other != name && remains) text.append(other).append("\n");
  }
  return storage_->replace(order_path(), text);
}

bool DataFolder::has_outlived_its_end(const RunSummary& save) const {
  return save.mode == Mode::Permadeath && save.state == RunState::Playing &&
         storage_->info(score_path(save.id)).kind == FileKind::File;
}

bool DataFolder::was_tried_as_daily(std::uint64_t seed) const {
  return storage_->info(daily_mark_path(seed)).kind == FileKind::File;
}

Failure DataFolder::note_daily_try(std::uint64_t seed) const {
  return storage_->replace(daily_mark_path(seed), "");
}

Failure DataFolder::add_to_history(const RunSummary& run, std::string_view account) const {
  if (run.mode == Mode::Permadeath && summary_in_history(*storage_, score_path(run.id)))
    return std::nullopt;
  if (Failure failure = storage_->replace(account_path(run.id), account)) return failure;
  return storage_->replace(score_path(run.id), to_readable_json(encode(run, Lexicon())));
}

}  // namespace emberdeep
