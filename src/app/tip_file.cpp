#include "app/tip_file.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "store/files.hpp"
#include "store/folders.hpp"

namespace emberdeep::app {
namespace {

struct TipsOnDisk {
  std::filesystem::path path;
  std::string text;
  EnumSet<ui::Tip> tips;
};

// A file that is not there reads as an empty one.
Result<TipsOnDisk> read_tips() {
  const Result<std::filesystem::path> folder = data_folder();
  if (!folder) return folder.error();
  TipsOnDisk found{*folder / "hints.txt"};
  if (!is_present(found.path)) return found;
  const Result<std::string> bytes = read_file(found.path, limits::kTextFileBytes);
  if (!bytes) return bytes.error();
  found.text = normalise_text(*bytes);
  for (const std::string_view line : split(found.text, '\n')) {
    if (const auto tip = from_name<ui::Tip>(lowercase(trimmed(line)))) found.tips.add(*tip);
  }
  return found;
}

}  // namespace

TipFile::TipFile() {
  const Result<TipsOnDisk> found = read_tips();
  present_ = !found || is_present(found->path);
  if (found) given_ = found->tips;
}

void TipFile::remember(EnumSet<ui::Tip> tips) {
  tips.add(given_);
  if (std::exchange(present_, true) && tips == given_) return;
  given_ = tips;
  // Read afresh and added to, so that the lines of another game or version are kept.
  Result<TipsOnDisk> found = read_tips();
  if (!found) return;
  std::string& text = found->text;
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  for (const ui::Tip tip : kAll<ui::Tip>) {
    if (tips.has(tip) && !found->tips.has(tip)) text.append(name_of(tip)) += '\n';
  }
  static_cast<void>(write_file(found->path, text));
}

}  // namespace emberdeep::app
