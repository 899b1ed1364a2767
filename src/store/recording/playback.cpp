#include "store/recording/playback.hpp"

#include <fmt/format.h>

#include <set>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "game/state/state_hash.hpp"
#include "store/recording/delta.hpp"
#include "store/save/map_forms.hpp"

namespace emberdeep {
namespace {

// All that drawing a view takes for granted.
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

// A difference under another edition is nobody's fault, and no sign of damage.
Error of_another_edition(const Edition& then, const std::string& how_far) {
  const std::string change =
      then.rules == kRulesVersion
          ? "with other content than this"
          : fmt::format("under edition {} of the rules, and this is edition {}", then.rules,
                        kRulesVersion);
  return coded_error(
      VerifyError::OtherEdition,
      fmt::format(
          "it was recorded {}. The rules are no longer the same, so it cannot be verified{}. "
          "It can still be watched",
          change, how_far));
}

Result<Save> opening_of(const Recording& recording, const Recording::Chapter& chapter,
                        const ModdedContent& modded) {
  if (Failure failure = check_mods(chapter.heading, modded)) return *failure;
  const std::optional<Node> save = save_in_chapter(recording.node_at(chapter.line));
  if (!save) return Error{"a newer version of Emberdeep recorded this, so it can only be watched"};
  if (!save->find("world"))
    return Error{"its world was too large to go into the recording, so it can only be watched"};
  Result<Save> opening = save_from_node(*save, modded);
  if (!opening && chapter.heading.edition != Edition::of(*modded.content))
    return of_another_edition(chapter.heading.edition, "");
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

// A frame holds a monster's id when it comes into view. Looking for that spares parsing every one.
bool names_boss(const Recording& recording, const Recording::FrameLine& frame) {
  const auto line = std::string_view(recording.text).substr(frame.line.offset, frame.line.length);
  return std::ranges::any_of(
      recording.chapters[frame.chapter].catalogue->monsters, [&](const MonsterEntry& monster) {
        return monster.boss && line.find('"' + monster.id + '"') != std::string_view::npos;
      });
}

// Another edition may play a run just the same, so it is tried too.
Failure verify_chapter(const Recording& recording, std::span<const Recording::FrameLine> frames,
                       const ModdedContent& modded) {
  const Recording::Chapter& chapter = recording.chapters[frames.front().chapter];
  Result<Save> save = opening_of(recording, chapter, modded);
  if (!save) return save.error();
  for (const Recording::FrameLine& frame : frames) {
    const bool made = &frame == frames.data() || repeat_move(*save, recording.frame_node(frame));
    if (made && has_hash(save->world, frame.hash)) continue;
    const std::string place =
        fmt::format("turn {} (move {}, floor {})", frame.stamp.turn, frame.move, frame.stamp.depth);
    if (chapter.heading.edition != Edition::of(*modded.content))
      return of_another_edition(chapter.heading.edition, " from " + place + " on");
    return Error{fmt::format("{} is the first that differs: {}", place,
                             made ? "it leads to another state" : "its command is refused")};
  }
  return std::nullopt;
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
    stamp.boss = !boss_floors.contains(stamp.depth) && names_boss(*shared, frame);
    if (stamp.boss) boss_floors.insert(stamp.depth);
  }
  return replay;
}

Failure verify(const Recording& recording, const ModdedContent& modded) {
  Failure other_edition;
  for (std::span rest(recording.frames); !rest.empty();) {
    const auto end =
        std::ranges::upper_bound(rest, rest.front().chapter, {}, &Recording::FrameLine::chapter);
    Failure failure = verify_chapter(recording, {rest.begin(), end}, modded);
    // A later chapter starts from a save of its own, so it can still be held to account.
    if (failure && !failure->is(VerifyError::OtherEdition)) return failure;
    if (!other_edition) other_edition = std::move(failure);
    rest = {end, rest.end()};
  }
  return other_edition;
}

}  // namespace emberdeep
