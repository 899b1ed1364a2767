#include "reader/announcer.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "ui/describe/describe.hpp"

namespace emberdeep::reader {
namespace {

// Bars that a sighted player would see move. Fatigue is of interest only in a fight.
std::string vitals_news(const View& before, const View& now) {
  const bool rested = now.hero.at == before.hero.at && now.turn > before.turn + 1;
  const bool healed = now.hero.hp > before.hero.hp + 1 && (rested || now.turn == before.turn + 1);
  std::vector<std::string> parts;
  if (now.hero.hp < before.hero.hp || healed) parts.push_back(health_report(now.hero));
  const bool fighting = !before.monsters.empty() && !now.monsters.empty();
  if (now.hero.fatigue != before.hero.fatigue && fighting)
    parts.push_back(fatigue_report(now.hero));
  return joined(parts, " ");
}

// One cell of a pool or a meadow is as good as another, but each door and item is its own.
bool is_one_of_many(const Knowledge& known, const Thing& thing) {
  const Tile& tile = known.view.map[thing.at];
  const bool spreads =
      known.view.map.is_hazardous(thing.at) || known.view.map.is(thing.at, Quality::Bare);
  return spreads && !tile.trap() && thing.name == ui::tile_label(known.catalogue, tile);
}

}  // namespace

Lines latest_messages(const ui::MessageLog& log, int count) {
  Lines lines;
  for (auto it = log.messages().rbegin(); it != log.messages().rend() && count > 0; ++it) {
    const int times = std::min(it->count, count);
    lines.push_back(times == 1 ? it->text : fmt::format("{} ({} times)", it->text, times));
    count -= times;
  }
  std::ranges::reverse(lines);
  return lines;
}

void Announcer::start_afresh() {
  before_.reset();
  enemies_.clear();
  allies_.clear();
  landmarks_.clear();
}

Lines Announcer::news(const Knowledge& known, const ui::MessageLog& log, bool in_play) {
  const View& view = known.view;
  const int untold = log.added() - std::exchange(messages_told_, log.added());
  Lines lines = latest_messages(log, untold);
  if (!in_play || before_ == view) return lines;

  const std::optional<View> before = std::exchange(before_, view);
  if (!before) lines.push_back(fmt::format("Floor {}. {}", view.depth, health_report(view.hero)));
  // A journey comes before its news, but a leap after its cause.
  const bool leapt =
      before && distance(before->hero.at, view.hero.at) > 2 * (view.turn - before->turn + 1);
  if (before && before->depth == view.depth && before->hero.at != view.hero.at)
    lines.insert(leapt ? lines.end() : lines.begin(),
                 "Moved " + ui::position(*before, view.hero.at) + ".");
  append(lines, changes(known, before));
  // Silence would leave the player wondering whether the command was heard.
  if (lines.empty()) lines.emplace_back("A turn passes.");
  return lines;
}

Lines Announcer::changes(const Knowledge& known, const std::optional<View>& before) {
  const View& view = known.view;
  Lines lines{before ? vitals_news(*before, view) : ""};
  append(lines, enemy_news(known));
  const bool slipped_away = before && !before->monsters.empty() && view.monsters.empty() &&
                            before->kills == view.kills && before->depth == view.depth;
  if (slipped_away) lines.emplace_back("No enemy is in view now.");
  append(lines, ally_news(known));
  append(lines, landmark_news(known));
  if (!before || before->windups != view.windups || before->hero.at != view.hero.at)
    lines.push_back(marks_report(known));
  std::erase(lines, "");
  return lines;
}

Lines Announcer::enemy_news(const Knowledge& known) {
  const Things told = std::exchange(enemies_, enemies(known));
  Lines lines;
  for (const Thing& enemy : enemies_) {
    const Thing* was = find_by(told, &Thing::monster, enemy.monster);
    if (was == nullptr || was->at != enemy.at || was->remark != enemy.remark)
      lines.push_back(mention(known.view, enemy));
  }
  return lines;
}

// An ally follows the hero about, so its steps are no news.
Lines Announcer::ally_news(const Knowledge& known) {
  const Things told = std::exchange(allies_, allies(known));
  Lines lines;
  for (const Thing& ally : allies_) {
    if (find_by(told, &Thing::monster, ally.monster) == nullptr)
      lines.push_back(mention(known.view, ally));
  }
  return lines;
}

Lines Announcer::landmark_news(const Knowledge& known) {
  const View& view = known.view;
  Things& told = landmarks_[view.depth];
  Lines lines;
  for (const Thing& thing : things_in_view(known)) {
    if (thing.monster || thing.name == known.catalogue.terrains[Terrain::OpenDoor].name) continue;
    const int spread = is_one_of_many(known, thing) ? kMaxRadius : 0;
    const auto is_same = [&](const Thing& old) {
      return old.name == thing.name && distance(old.at, thing.at) <= spread;
    };
    if (std::ranges::any_of(told, is_same)) continue;
    told.push_back(thing);
    if (thing.at != view.hero.at) lines.push_back(mention(view, thing));
  }
  return lines;
}

}  // namespace emberdeep::reader
