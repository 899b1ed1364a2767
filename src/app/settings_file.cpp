#include "app/settings_file.hpp"

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "codec/toml_edit.hpp"
#include "store/files.hpp"
#include "store/folders.hpp"
#include "ui/settings/theme_file.hpp"

namespace emberdeep::app {
namespace {

constexpr std::string_view kSettingsName = "settings.toml";

struct SettingsText {
  std::string bytes;
  Node document;
};

// No file is the same as an empty one.
Result<SettingsText> read_settings_text(const std::filesystem::path& path) {
  const Result<std::string> bytes =
      is_present(path) ? read_file(path, limits::kTextFileBytes) : std::string();
  if (!bytes) return bytes.error();
  Problems problems;
  std::optional<Node> document = parse_toml({path.string(), *bytes}, problems);
  if (!document) return problems.error();
  return SettingsText{*bytes, std::move(*document)};
}

bool write_changes(std::string& text, std::string_view table, const Node& old, const Node& now) {
  for (const auto& [key, value] : *now.as<Node::Members>()) {
    if (value == *old.find(key)) continue;
    if (value.as<Node::Members>()) {
      if (!write_changes(text, key, *old.find(key), value)) return false;
    } else if (std::optional<std::string> edited = with_toml_value(text, table, key, value)) {
      text = std::move(*edited);
    } else {
      return false;
    }
  }
  return true;
}

}  // namespace

SettingsFile::SettingsFile() : folder_(config_folder()) {
  if (!folder_) return;
  read_themes();
  if (const Result<SettingsText> text = read_settings_text(*folder_ / kSettingsName)) {
    settings_ = ui::read_settings(text->document, themes_, problems_);
  } else {
    problems_.add({}, text.error().message);
  }
}

void SettingsFile::read_themes() {
  std::vector<std::filesystem::path> paths;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(*folder_ / "themes", error), end;
       !error && entry != end; entry.increment(error)) {
    const bool hidden = entry->path().filename().string().starts_with('.');
    if (!hidden && lowercase(entry->path().extension().string()) == ".toml")
      paths.push_back(entry->path());
  }
  std::ranges::sort(paths);
  for (const std::filesystem::path& path : paths) {
    const Result<std::string> bytes = read_file(path, limits::kTextFileBytes);
    if (!bytes) {
      problems_.add({}, bytes.error().message);
      continue;
    }
    ui::Theme* same = find_by(themes_, &ui::Theme::id, lowercase(path.stem().string()));
    ui::Theme& theme = same != nullptr ? *same : themes_.emplace_back(ui::default_theme());
    theme = ui::read_theme({path.string(), *bytes}, theme, problems_);
  }
}

Failure SettingsFile::trouble() const {
  return problems_.empty() ? Failure() : problems_.error();
}

ui::State SettingsFile::applied_to(ui::State state) const {
  state.themes = themes_;
  ui::apply_settings(state, settings_);
  if (const Failure failure = trouble()) {
    state.banner = first_line(failure->message);
    if (problems_.count() > 1) state.banner += " (`emberdeep settings` lists the rest)";
  }
  return state;
}

Failure SettingsFile::save(const ui::Settings& settings) {
  if (!folder_) return folder_.error();
  const std::filesystem::path path = *folder_ / kSettingsName;
  Result<SettingsText> text = read_settings_text(path);
  if (!text) return text.error();
  if (!write_changes(text->bytes, "", ui::write_settings(settings_),
                     ui::write_settings(settings))) {
    return about_file(path, "the change does not fit what is written there");
  }
  if (Failure failure = write_file(path, text->bytes)) return failure;
  settings_ = settings;
  return std::nullopt;
}

}  // namespace emberdeep::app
