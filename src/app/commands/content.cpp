#include <fmt/format.h>

#include "agent/answers.hpp"
#include "app/commands/commands.hpp"
#include "app/given_mods.hpp"
#include "assets/embedded.hpp"
#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "content/content_schema.hpp"
#include "game/game.hpp"
#include "mods/clashes.hpp"

namespace emberdeep::app {
namespace {

struct IdList {
  std::string_view title;
  std::vector<std::string> ids;
};

std::vector<IdList> id_lists(const Content& content) {
  const auto all = [](const auto& table) {
    std::vector<std::string> ids;
    for (const Definition& definition : table) ids.push_back(definition.id);
    return ids;
  };

  const auto ids_where = [](const auto& table, auto wanted) {
    std::vector<std::string> ids;
    for (const auto kind : table.kinds_where(wanted)) ids.push_back(table[kind].id);
    return ids;
  };
  const auto items = [&](EnumSet<Category> categories) {
    return ids_where(content.items,
                     [&](const ItemDef& item) { return categories.has(item.category); });
  };
  const auto is_boss = [](const MonsterDef& def) { return def.perks.traits.has(Trait::Boss); };
  std::vector<std::string> vows = all(content.vows);
  std::ranges::sort(vows, {}, [&](const std::string& id) {
    return std::pair(find_by(content.vows, &VowDef::id, id)->level, id);
  });
  using enum Category;
  return {{"classes", all(content.classes)},
          {"rules", all(content.rules)},
          {"monsters", all(content.monsters)},
          {"potions", items({Potion})},
          {"scrolls", items({Scroll})},
          {"wands", items({Wand})},
          {"weapons", items({Weapon, Bow})},
          {"armour", items({Armour, Helmet})},
          {"trinkets", items({Trinket})},
          {"supplies", items({Supply})},
          {"treasures", items({Treasure})},
          {"boons", all(content.boons)},
          {"abilities", all(content.abilities)},
          {"traps", all(content.traps)},
          {"prefabs", all(content.prefabs)},
          {"acts", all(content.acts)},
          {"looks", all(content.looks)},
          {"terrains", all(content.terrains)},
          {"statuses", all(content.statuses)},
          {"elements", all(content.elements)},
          {"factions", all(content.factions)},
          {"fixtures", all(content.fixtures)},
          {"runes", all(content.runes)},
          {"offers", all(content.offers)},
          {"routes", all(content.routes)},
          {"vaults", all(content.vaults)},
          {"keystones", ids_where(content.boons, [](const BoonDef& def) { return def.keystone; })},
          {"families", all(content.families)},
          {"wicks", items({Wick})},
          {"kits", all(content.kits)},
          {"bosses", ids_where(content.monsters, is_boss)},
          {"vows", vows},
          {"endings", all(content.endings)}};
}

void print_id_list(const IdList& list) {
  constexpr std::size_t kLineWidth = 79;
  fmt::print("{} ({})\n", list.title, list.ids.size());
  std::string line = " ";
  for (const std::string& id : list.ids) {
    if (line.size() + 1 + id.size() > kLineWidth) fmt::print("{}\n", std::exchange(line, " "));
    line += " " + id;
  }
  fmt::print("{}\n", line);
}

}  // namespace

Failure list_content(const Host& host, const std::vector<std::string>& mod_flags, bool json) {
  const Result<GivenMods> mods = GivenMods::load(host, mod_flags);
  if (!mods) return mods.error();
  const std::vector<IdList> lists = id_lists(*mods->modded.content);
  if (json) {
    FieldWriter writer(mods->modded.content->lexicon);
    for (const auto& [title, ids] : lists) writer(title, ids);
    fmt::print("{}\n", to_json(writer.finish()));
  } else {
    std::ranges::for_each(lists, print_id_list);
  }
  return std::nullopt;
}

Failure print_schema(const Host& host, const std::vector<std::string>& mod_flags) {
  const Result<GivenMods> mods = GivenMods::load(host, mod_flags);
  if (!mods) return mods.error();
  fmt::print("{}\n", trimmed(to_readable_json(content_schema(*mods->modded.content))));
  return std::nullopt;
}

Failure show_content(const Host& host, const std::vector<std::string>& mod_flags, bool json) {
  const Result<GivenMods> mods = GivenMods::load(host, mod_flags);
  if (!mods) return mods.error();
  const Content& content = *mods->modded.content;
  const Catalogue catalogue = catalogue_of(content);
  if (json) {
    fmt::print("{}\n", to_json(agent::catalogue_node(content, catalogue)));
    return std::nullopt;
  }
  const auto print =
      Overloaded{[]<class K, class T>(std::string_view /*key*/, const Table<K, T>& table) {
                   for (const Entry& entry : table) {
                     fmt::print("{}.{}: {}\n", kNounOf<K>, entry.id, entry.name);
                     for (const std::string& sentence : entry.about) fmt::print("  {}\n", sentence);
                   }
                 },
                 [](std::string_view /*key*/, const auto& /*other*/) {}};
  Catalogue::fields(catalogue, print);
  return std::nullopt;
}

Failure export_content(Storage& storage, const std::string& folder) {
  if (folder.empty()) return Error{"the folder's name is empty"};
  std::vector<SourceFile> missing;
  std::vector<std::string> clashes;
  for (SourceFile& file : embedded_folder("content")) {
    file.name = (Path(folder) / file.name).generic_string();
    if (!storage.has(file.name)) {
      missing.push_back(std::move(file));
    } else if (const auto bytes = storage.read(file.name, limits::kTextFileBytes);
               !bytes || *bytes != file.bytes) {
      clashes.push_back(printable(file.name) + ": exists, and differs from the built-in file");
    }
  }
  if (!clashes.empty()) {
    return Error{joined(clashes, "\n") + "\nNothing was written. Export to another folder."};
  }
  for (const auto& [path, bytes] : missing) {
    if (Failure failure = storage.replace(path, bytes)) return failure;
  }
  fmt::print("Wrote {} to {}\n", counted(count_of(missing), "file"), printable(folder));
  return std::nullopt;
}

Failure check_content(const Host& host, const std::string& path, std::vector<std::string> under) {
  under.push_back(path);
  const Result<ModLibrary> library = ModLibrary::open(host, under);
  const auto checked = library ? checked_content_with(library->given()) : library.error();
  if (!checked) return checked.error();
  fmt::print("{}: no mistakes found\n", printable(path));
  for (const Clash& clash : clashes_among(library->given())) fmt::print("{}\n", clash.sentence());
  return std::nullopt;
}

}  // namespace emberdeep::app
