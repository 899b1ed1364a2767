#include "mods/clashes.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace emberdeep {
namespace {

// Every value that a mod sets, under its whole key.
using Settings = std::map<std::string, Node>;

void flatten(const std::string& key, Node node, Settings& settings) {
  auto* const members = node.as<Node::Members>();
  if (!members) {
    settings[key] = std::move(node);
    return;
  }
  for (auto& [name, value] : *members)
    flatten((key.empty() ? "" : key + '.') + lowercase(name), std::move(value), settings);
}

Settings settings_of(const Mod& mod) {
  Settings settings;
  Problems ignored;
  for (const ModPart part : kAll<ModPart>) {
    const std::string prefix(part == ModPart::Content ? "" : name_of(part));
    for (const SourceFile& file : mod.pack(part))
      flatten(prefix, parse_toml(file, ignored).value_or(Node::table()), settings);
  }
  // These serve only the mod that writes them.
  std::erase_if(settings, [](const auto& setting) {
    return std::ranges::any_of(
        words("mod.", "sprites.palette.", "music.phrase."),
        [&](std::string_view own) { return setting.first.starts_with(own); });
  });
  return settings;
}

std::vector<std::string> disputed_keys(const Settings& one, const Settings& other) {
  std::vector<std::string> keys;
  for (const auto& [key, value] : one) {
    const auto rival = other.find(key);
    if (rival != other.end() && rival->second != value) keys.push_back(printable(key));
  }
  return keys;
}

}  // namespace

std::string Clash::sentence() const {
  constexpr std::size_t kMostShown = 3;
  std::vector<std::string> shown = keys;
  if (keys.size() > kMostShown) {
    shown.resize(kMostShown);
    shown.push_back(fmt::format("{} more", keys.size() - kMostShown));
  }
  return fmt::format("The mods {0} and {1} clash: both set {2}. {1} is loaded later, and wins.",
                     in_quotes(earlier), in_quotes(later), listed(shown));
}

std::vector<Clash> clashes_among(const Mods& mods) {
  std::vector<Clash> clashes;
  if (mods.size() < 2) return clashes;
  std::vector<Settings> settings;
  settings.reserve(mods.size());
  for (const Mod& later : mods) {
    settings.push_back(settings_of(later));
    for (std::size_t i = 0; i + 1 < settings.size(); ++i) {
      if (builds_on(later, mods[i].name(), mods)) continue;
      std::vector<std::string> keys = disputed_keys(settings[i], settings.back());
      if (!keys.empty()) clashes.push_back({mods[i].name(), later.name(), std::move(keys)});
    }
  }
  return clashes;
}

}  // namespace emberdeep
