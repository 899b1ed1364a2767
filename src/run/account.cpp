#include "run/account.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"

namespace emberdeep {
namespace {

using Lines = std::vector<std::string>;

std::string section(std::string_view heading, const Lines& lines) {
  return lines.empty() ? "" : fmt::format("\n{}\n  {}\n", heading, joined(lines, "\n  "));
}

Lines build_lines(const View& view, const Catalogue& catalogue) {
  const HeroView& hero = view.hero;
  std::string stats = fmt::format("Health {}/{}, armour {}, damage {}", hero.hp, hero.max_hp,
                                  hero.armour, hero.damage.text());
  for (const Stat stat : kAll<Stat>)
    stats += fmt::format(", {} {}", uppercase(name_of(stat)), hero.stats[stat]);
  Lines lines{stats};
  for (const BoonKind boon : hero.boons) lines.push_back("Boon: " + catalogue.boons[boon].name);
  for (const PackEntry& carried : view.pack) {
    lines.push_back((carried.equipped ? "In use: " : "Carried: ") +
                    item_name(carried.item, catalogue));
  }
  return lines;
}

// What the hero knew of the floor, less the blank margins.
Lines map_lines(const View& view, const Catalogue& catalogue) {
  Lines rows = view.map.rows();
  const auto mark = [&](Point at, char glyph) { rows[at.y][at.x] = glyph; };
  for (const ItemView& lying : view.items) mark(lying.at, glyph_of(lying.item.category));
  for (const MonsterView& monster : view.monsters)
    mark(monster.at, catalogue.monsters[monster.kind].glyph);
  mark(view.hero.at, '@');

  std::size_t margin = std::string::npos;
  for (std::string& row : rows) {
    row.erase(row.find_last_not_of(' ') + 1);
    margin = std::min(margin, row.find_first_not_of(' '));
  }
  for (std::string& row : rows) row.erase(0, margin);
  while (rows.back().empty()) rows.pop_back();
  while (rows.front().empty()) rows.erase(rows.begin());
  return rows;
}

Lines last_messages(const std::vector<Message>& messages) {
  constexpr int kShown = 12;
  Lines lines;
  for (int i = std::max(0, count_of(messages) - kShown); i < count_of(messages); ++i)
    lines.push_back(fmt::format("{:>5}  {}", messages[i].turn, messages[i].text));
  return lines;
}

// The run is over, so this tells what unidentified items really were.
Lines unused_items(const World& world, const View& view, const Catalogue& catalogue) {
  using enum Purpose;
  constexpr EnumSet<Purpose> kSaving{Heals, Refreshes, Helps, Harms, Hinders, Repels, Escapes};
  Lines lines;
  for (const Carried& carried : world.inventory.pack) {
    const ItemEntry& entry = catalogue.items[carried.item.kind];
    const bool spent = entry.category == Category::Wand && carried.item.charges == 0;
    if (!entry.usable || spent || (entry.purposes.bits() & kSaving.bits()) == 0) continue;
    const SeenItem& seen = view.in_slot(carried.slot)->item;
    lines.push_back(fmt::format("{}{}: {}", capitalised(item_name(seen, catalogue)),
                                seen.kind ? "" : " (" + entry.name + ")",
                                joined(entry.about, " ")));
  }
  return lines;
}

}  // namespace

std::string account_of(const ActiveRun& run) {
  const RunSummary summary = summary_of(run.save());
  const View view = view_of(run.world());
  const Catalogue& catalogue = run.catalogue();
  std::string text = fmt::format(
      "Emberdeep " EMBERDEEP_VERSION "\n\n{}, {}.\nScore {}, {}, {}.\n{}. Begun {} UTC.\n",
      hero_of(summary), fate_of(summary), summary.score, counted(summary.turn, "turn"),
      counted(view.kills, "kill"), capitalised(setup_of(summary)), summary.started);
  text += section("Build", build_lines(view, catalogue));
  const std::string route = view.route ? ", " + catalogue.routes[*view.route].name : "";
  text += section(fmt::format("Floor {}{}", view.depth, route), map_lines(view, catalogue));
  text += section("Last messages", last_messages(run.save().messages));
  if (view.state == RunState::Dead) {
    text += section("Unused, and might have helped", unused_items(run.world(), view, catalogue));
  }
  return text;
}

}  // namespace emberdeep
