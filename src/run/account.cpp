#include "run/account.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "game/queries/answers.hpp"
#include "narration/naming.hpp"
#include "narration/story.hpp"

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
  if (hero.kit) lines.push_back("Kit: " + catalogue.kits[*hero.kit].name);
  for (const VowEntry* vow : vows_kept(view.vow, catalogue))
    lines.push_back(capitalised(vow_label(*vow)));
  for (const auto& [family, boons] : by_family(hero.boons, catalogue)) {
    for (const BoonKind boon : boons)
      lines.push_back(fmt::format("Boon: {}, {}", boon_label(catalogue.boons[boon]),
                                  family_name(family, catalogue)));
  }
  for (const PackEntry& carried : view.pack) {
    lines.push_back((carried.equipped ? "In use: " : "Carried: ") +
                    item_name(carried.item, catalogue));
  }
  return lines;
}

Lines wrapped(std::string_view text) {
  constexpr std::size_t kWidth = 76;
  Lines lines;
  for (const std::string_view word : split(text, ' ')) {
    if (lines.empty() || lines.back().size() + word.size() >= kWidth) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  return lines;
}

std::string route_and_score(const Epilogue& epilogue, const Catalogue& catalogue) {
  Lines route;
  for (const FloorVisited& floor : epilogue.floors) route.push_back(floor_label(floor, catalogue));
  Lines score;
  for (const auto& [reason, points] : epilogue.score)
    score.push_back(fmt::format("{:>6}  {}", points, reason));
  return section("Route", route) + section("Score", score);
}

// The floor, less the blank margins.
Lines map_lines(const View& view, const Catalogue& catalogue) {
  Lines rows = view.map.rows();
  const auto mark = [&](Point at, char glyph) { rows[at.y][at.x] = glyph; };
  for (const ItemView& lying : view.items) mark(lying.at, glyph_of(lying.item.category));
  for (const MonsterView& monster : view.monsters)
    mark(monster.at, catalogue.monsters[monster.kind].glyph);
  if (view.hero.lantern_at)
    mark(*view.hero.lantern_at, view.hero.has_ember ? catalogue.items[catalogue.ember].glyph : '(');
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
  if (view.ending) text += section("Ending", wrapped(catalogue.endings[*view.ending].text));
  text += section("Build", build_lines(view, catalogue));
  const std::optional<Epilogue> epilogue = epilogue_of(run.world());
  if (epilogue) text += route_and_score(*epilogue, catalogue);
  const std::string route = view.route ? ", " + catalogue.routes[*view.route].name : "";
  text += section(fmt::format("Floor {}{}", view.depth, route),
                  map_lines(epilogue ? epilogue->revealed : view, catalogue));
  text += section("Last messages", last_messages(run.save().messages));
  if (view.state == RunState::Dead) {
    text += section("Unused, and might have helped", unused_items(run.world(), view, catalogue));
  }
  return text;
}

}  // namespace emberdeep
