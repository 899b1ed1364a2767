#include "play/preferences/settings_file.hpp"

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "ui/settings/theme_file.hpp"

namespace emberdeep::play {

SettingsFile::SettingsFile(const Host& host)
    : file_(host.storage, host.config_folder, "settings.toml") {
  if (host.config_folder) read_themes(*host.storage, *host.config_folder / "themes");
  settings_ = ui::read_settings(file_.read(problems_), themes_, problems_);
}

void SettingsFile::read_themes(const Storage& storage, const Path& folder) {
  std::vector<FileInfo> files = storage.list(folder).value_or(std::vector<FileInfo>());
  std::ranges::sort(files, {}, &FileInfo::path);
  for (const FileInfo& file : files) {
    const Path& path = file.path;
    const bool hidden = path.filename().string().starts_with('.');
    if (hidden || lowercase(path.extension().string()) != ".toml") continue;
    const Result<std::string> bytes = storage.read(path, limits::kTextFileBytes);
    if (!bytes) {
      problems_.add({}, bytes.error().message);
      continue;
    }
    ui::Theme* same = find_by(themes_, &ui::Theme::id, lowercase(path.stem().string()));
    ui::Theme& theme = same != nullptr ? *same : themes_.emplace_back(ui::default_theme());
    theme = ui::read_theme({path.generic_string(), *bytes}, theme, problems_);
  }
}

Failure SettingsFile::save(const ui::Settings& settings) {
  if (Failure failure =
          file_.write_changes(ui::write_settings(settings_), ui::write_settings(settings))) {
    return failure;
  }
  settings_ = settings;
  return std::nullopt;
}

}  // namespace emberdeep::play
