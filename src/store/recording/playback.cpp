#include "store/recording/playback.hpp"

#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "store/recording/delta.hpp"
#include "store/save/map_forms.hpp"
#include "store/save/migrations.hpp"

namespace emberdeep {
namespace {

// All that drawing a view takes for granted.
bool is_drawable(const View& view) {
  const auto on_map = [&](Point cell) { return view.map.contains(cell); };
  const auto sound_item = [](const SeenItem& item) { return item.kind || item.look; };
  const auto sound_body = [&](const Vitals& body) {
    constexpr int kMost = 2'000'000;
    return on_map(body.at) && body.max_hp > 0 &&
           std::ranges::all_of(std::array{body.hp, body.max_hp, body.fatigue, body.stamina},
                               [](int amount) { return amount >= 0 && amount <= kMost; });
  };
  return sound_body(view.hero) && view.hero.max_oil > 0 && view.hero.sight >= 0 &&
         view.hero.sight <= kMaxRadius && std::ranges::all_of(view.monsters, sound_body) &&
         std::ranges::all_of(view.allies, sound_body) &&
         std::ranges::all_of(view.visible.points(), on_map) &&
         std::ranges::all_of(view.windups, on_map, &WindupCell::at) &&
         std::ranges::all_of(view.items, on_map, &ItemView::at) &&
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
  Result<View> view = decoded<View>(seen, recording.chapters[frame.chapter].lexicon);
  if (view) view->map.use_terrains(recording.chapters[frame.chapter].terrains);
  if (view && !is_drawable(*view)) return Error{"the view is impossible"};
  return view;
}

Error rules_changed() {
  return {
      "the rules are no longer the same as when this was recorded, so it cannot be verified; it "
      "can still be watched"};
}

Result<Save> opening_of(const Recording& recording, int chapter, const ModdedContent& modded) {
  const SaveHeading& heading = recording.chapters[chapter].heading;
  if (Failure failure = check_mods(heading, modded)) return *failure;
  const Node line = recording.node_at(recording.chapters[chapter].line);
  const Node* format = line.find("save_format");
  const auto* number = format ? format->as<std::int64_t>() : nullptr;
  if (!number || *number < 1 || *number > kSaveFormat) return rules_changed();
  Node save = *line.find("save");
  migrate(save, static_cast<int>(*number));
  Result<Save> opening = save_from_node(save, modded);
  if (!opening && heading.edition != Edition::of(*modded.content)) return rules_changed();
  return opening;
}

bool repeat_move(Save& save, const Node& frame) {
  Problems problems;
  Decoder decoder(save.world.content->lexicon, problems);
  FieldReader reader(frame, decoder);
  PlayerMove move;
  PlayerMove::fields(move, reader);
  return problems.empty() && make_move(save, move);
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
    const Node line = recording.node_at(recording.frames[past].line);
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
  for (const Recording::FrameLine& frame : shared->frames) replay.stamps.push_back(frame.stamp);
  return replay;
}

Failure verify(const Recording& recording, const ModdedContent& modded) {
  Save save;
  int chapter = -1;
  for (const Recording::FrameLine& frame : recording.frames) {
    const bool opens = std::exchange(chapter, frame.chapter) != frame.chapter;
    if (opens) {
      Result<Save> opening = opening_of(recording, chapter, modded);
      if (!opening) return opening.error();
      save = std::move(*opening);
    }
    const bool made = opens || repeat_move(save, recording.node_at(frame.line));
    if (!made || hash_of(save.world) != frame.hash) {
      // Another edition may play this run just the same, so it is tried. If not, nobody is at
      // fault.
      if (recording.chapters[chapter].heading.edition != Edition::of(*modded.content))
        return rules_changed();
      return Error{fmt::format("turn {} (move {}, floor {}) is the first that differs: {}",
                               frame.stamp.turn, frame.move, frame.stamp.depth,
                               made ? "it leads to another state" : "its command is refused")};
    }
  }
  return std::nullopt;
}

}  // namespace emberdeep
