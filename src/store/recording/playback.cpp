#include "store/recording/playback.hpp"

#include <fmt/format.h>

#include <set>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "store/recording/delta.hpp"
#include "store/save/map_forms.hpp"

namespace emberdeep {
namespace {

// A file may hold any view at all, so this checks what the drawing code takes for granted.
bool is_drawable(const View& view) {
  const auto on_map = [&](Point cell) { return view.map.contains(cell); };
  const auto sound_item = [](const SeenItem& item) { return item.kind || item.look; };
  const auto sound_fixture = [&](const FixtureView& fixture) {
    return on_map(fixture.at) && (!fixture.prize || sound_item(*fixture.prize));
  };
  const auto sound_vault = [&](const VaultView& vault) {
    return std::ranges::all_of(vault.tasks, [&](const VaultTask& task) {
      return std::ranges::all_of(task.cells, on_map);
    });
  };
  const auto sound_body = [&](const Vitals& body) {
    return on_map(body.at) && body.max_hp > 0 &&
           std::ranges::all_of(std::array{body.hp, body.max_hp, body.fatigue, body.stamina},
                               [](int amount) { return amount >= 0 && amount <= kMostHitPoints; });
  };
  return sound_body(view.hero) && view.hero.max_oil > 0 && view.hero.sight >= 0 &&
         view.hero.sight <= kMaxRadius && std::ranges::all_of(view.monsters, sound_body) &&
         std::ranges::all_of(view.allies, sound_body) &&
         std::ranges::all_of(view.visible.points(), on_map) &&
         std::ranges::all_of(view.windups, on_map, &WindupCell::at) &&
         std::ranges::all_of(view.items, on_map, &ItemView::at) &&
         std::ranges::all_of(view.heard, on_map, &Heard::at) &&
         std::ranges::all_of(view.ways, on_map, &WayDown::at) &&
         std::ranges::all_of(view.fixtures, sound_fixture) &&
         std::ranges::all_of(view.vaults, sound_vault) &&
         on_map(view.hero.lantern_at.value_or(view.hero.at)) &&
         std::ranges::all_of(view.items, sound_item, &ItemView::item) &&
         std::ranges::all_of(view.pack, sound_item, &PackEntry::item) &&
         std::ranges::all_of(view.pack, [](const PackEntry& entry) {
           return entry.slot >= 0 && entry.slot < kPackSlots;
         });
}

Result<View> view_at(const Recording& recording, int index) {
  const Recording::FrameLine& frame = recording.frames[index];
  Node seen = *recording.node_at(recording.frames[frame.keyframe].line).find("view");
  for (int next = frame.keyframe + 1; next <= index; ++next) {
    if (!apply_delta(seen, *recording.node_at(recording.frames[next].line).find("change"))) {
      return Error{"a change does not fit the view before it"};
    }
  }
  const Recording::Chapter& chapter = recording.chapters[frame.chapter];
  migrate(seen, &RecordingMigration::view, chapter.migrations);
  Problems problems;
  Decoder decoder(chapter.lexicon, problems);
  decoder.allow_any_dice_bonus();
  View view;
  decode(seen, view, decoder);
  if (!problems.empty()) return problems.error();
  view.map.use_terrains(chapter.terrains);
  if (!is_drawable(view)) return Error{"the view is impossible"};
  return view;
}

// A monster's id is written into the frame in which it comes into view. Searching the frame's text
// for it finds a boss without rebuilding every view of the run.
bool mentions_boss(const Recording& recording, const Recording::FrameLine& frame) {
  const auto line = std::string_view(recording.text).substr(frame.line.offset, frame.line.length);
  return std::ranges::any_of(
      recording.chapters[frame.chapter].catalogue->monsters, [&](const MonsterEntry& monster) {
        return monster.boss && line.find('"' + monster.id + '"') != std::string_view::npos;
      });
}

}  // namespace

Result<ReplayFrame> frame_at(const Recording& recording, int index) {
  constexpr int kFramesOfMessages = 60;
  const Recording::FrameLine& frame = recording.frames[index];
  const auto damaged = [&](const Error& cause) {
    return Error{fmt::format("the recording is damaged at turn {}: {}", frame.stamp.turn,
                             first_line(cause.message))};
  };
  Result<View> view = view_at(recording, index);
  if (!view) return damaged(view.error());
  const Recording::Chapter& chapter = recording.chapters[frame.chapter];
  ReplayFrame shown{chapter.catalogue, chapter.heading.run.name, std::move(*view)};
  for (int past = std::max(0, index - kFramesOfMessages); past <= index; ++past) {
    const Node line = recording.frame_node(recording.frames[past]);
    if (!line.find("said")) continue;
    const auto said = decoded<std::vector<Message>>(*line.find("said"), chapter.lexicon);
    if (!said) return damaged(said.error());
    append(past == index ? shown.news : shown.earlier, *said);
  }
  return shown;
}

Replay replay_of(Recording recording) {
  const auto shared = std::make_shared<const Recording>(std::move(recording));
  Replay replay{.frame = [shared](int index) { return frame_at(*shared, index); }};
  std::set<int> boss_floors;
  for (const Recording::FrameLine& frame : shared->frames) {
    Replay::Stamp& stamp = replay.stamps.emplace_back(frame.stamp);
    stamp.boss = !boss_floors.contains(stamp.depth) && mentions_boss(*shared, frame);
    if (stamp.boss) boss_floors.insert(stamp.depth);
  }
  return replay;
}

}  // namespace emberdeep
