#include "reader/herald.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe.hpp"
#include "ui/naming.hpp"

namespace emberdeep::reader {
namespace {

// Bars that a sighted player would see move. Fatigue is of interest only in a fight.
std::string vitals_news(const View& before, const View& now) {
  const bool rested = now.hero.at == before.hero.at && now.turn > before.turn + 1;
  const bool healed = now.hero.hp > before.hero.hp + 1 && (rested || now.turn == before.turn + 1);
  std::vector<std::string> parts;
  if (now.hero.hp < before.hero.hp || healed) parts.push_back(health_report(now.hero));
  if (now.hero.fatigue != before.hero.fatigue && !now.monsters.empty())
    parts.push_back(fatigue_report(now.hero));
  return joined(parts, " ");
}

// One cell of a pool or a meadow is as good as another, but each door and item is its own.
bool is_one_of_many(const ui::State& state, const Thing& thing) {
  const Tile& tile = state.view.map[thing.at];
  const bool spreads = tile.hazardous() || is(tile.terrain, Quality::Bare);
  return spreads && !tile.trap() && thing.name == ui::tile_label(state.catalogue, tile);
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

void Herald::start_afresh() {
  before_.reset();
  enemies_.clear();
  landmarks_.clear();
  ground_.clear();
}

Lines Herald::messages(const ui::State& state) {
  Lines lines = latest_messages(state.log, state.said - std::exchange(messages_told_, state.said));
  had_messages_ = !lines.empty();
  return lines;
}

Lines Herald::changes(const ui::State& state) {
  const View& view = state.view;
  if (view.state != RunState::Playing || view.choice) return {};
  const std::optional<View> before = std::exchange(before_, view);
  if (before == view) return {};

  Lines lines;
  const auto add = [&](std::string line) {
    if (!line.empty()) lines.push_back(std::move(line));
  };
  if (!before) add(fmt::format("Floor {}. {}", view.depth, health_report(view.hero)));
  if (before && before->depth == view.depth) {
    if (view.hero.at != before->hero.at) add("Moved " + ui::position(*before, view.hero.at) + ".");
    add(vitals_news(*before, view));
  }
  append(lines, enemy_news(state));
  append(lines, landmark_news(state));
  if (!before || before->marks != view.marks || before->hero.at != view.hero.at)
    add(marks_report(view));
  // Silence would leave the player wondering whether the command was heard.
  if (lines.empty() && !had_messages_) add("A turn passes.");
  return lines;
}

Lines Herald::enemy_news(const ui::State& state) {
  const View& view = state.view;
  const Things known = std::exchange(enemies_, enemies(state));
  Lines lines;
  for (const Thing& enemy : enemies_) {
    const Thing* was = find_by(known, &Thing::monster, enemy.monster);
    if (was == nullptr || was->at != enemy.at || was->remark != enemy.remark)
      lines.push_back(mention(view, enemy));
  }
  if (enemies_.empty() && !known.empty() && !had_messages_) lines.emplace_back("No enemy in view.");
  return lines;
}

Lines Herald::landmark_news(const ui::State& state) {
  const View& view = state.view;
  const Things known_ground = std::exchange(ground_, {});
  Lines lines;
  for (const Thing& thing : things_in_view(state)) {
    if (thing.monster) continue;
    bool is_new = false;
    if (is_one_of_many(state, thing)) {
      ground_.push_back(thing);
      is_new = find_by(known_ground, &Thing::name, thing.name) == nullptr;
    } else if (thing.name != ui::terrain_name(Terrain::OpenDoor)) {
      is_new = landmarks_.emplace(view.depth, thing.at, thing.name).second;
    }
    if (is_new && thing.at != view.hero.at) lines.push_back(mention(view, thing));
  }
  return lines;
}

}  // namespace emberdeep::reader
