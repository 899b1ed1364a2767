#include "app/preferences_file.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "codec/toml.hpp"
#include "store/files.hpp"
#include "store/folders.hpp"

namespace emberdeep::app {
namespace {

Failure read_preferences(const std::filesystem::path& path, window::Preferences& preferences) {
  if (!is_present(path)) return std::nullopt;
  const Result<std::string> bytes = read_file(path, limits::kTextFileBytes);
  if (!bytes) return bytes.error();
  Problems problems;
  if (const std::optional<Node> document = parse_toml({path.string(), *bytes}, problems)) {
    const Lexicon no_ids;
    Decoder decoder(no_ids, problems);
    decode(*document, preferences, decoder);
  }
  return problems.empty() ? Failure() : problems.error();
}

}  // namespace

PreferencesFile::PreferencesFile() {
  const Result<std::filesystem::path> folder = config_folder();
  if (folder) path_ = *folder / "window.toml";
  const Failure failure = folder ? read_preferences(*path_, preferences_) : folder.error();
  if (failure) give_up(failure->message);
}

void PreferencesFile::save(const window::Preferences& preferences) {
  if (!path_ || std::exchange(preferences_, preferences) == preferences) return;
  std::string text;
  const auto write = [&](std::string_view key, auto value, auto... /*rules*/) {
    text += fmt::format("{} = {}\n", key, value);
  };
  window::Preferences::fields(preferences, write);
  if (const Failure failure = write_file(*path_, text)) give_up(failure->message);
}

void PreferencesFile::give_up(std::string_view reason) {
  for (const std::string_view line : split(trimmed(reason), '\n')) {
    fmt::print(stderr, "emberdeep: {}\n", printable(line));
  }
  fmt::print(stderr, "emberdeep: until that is mended, the window will not remember changes\n");
  path_.reset();
}

}  // namespace emberdeep::app
