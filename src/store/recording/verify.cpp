// Checks that a recording is a true game. Each chapter opens with a save, and each frame holds a
// move and the hash of the world that it led to. The rules are deterministic, so making the same
// moves from that save must give the same hashes.

#include <fmt/format.h>

#include "codec/codec.hpp"
#include "game/state/state_hash.hpp"
#include "store/recording/playback.hpp"

namespace emberdeep {
namespace {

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

// A chapter from another edition is tried too, since the changes may not touch this run.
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

Failure verify(const Recording& recording, const ModdedContent& modded) {
  Failure other_edition;
  for (std::span rest(recording.frames); !rest.empty();) {
    const auto end =
        std::ranges::upper_bound(rest, rest.front().chapter, {}, &Recording::FrameLine::chapter);
    Failure failure = verify_chapter(recording, {rest.begin(), end}, modded);
    // A later chapter starts from a save of its own, so it can still be verified.
    if (failure && !failure->is(VerifyError::OtherEdition)) return failure;
    if (!other_edition) other_edition = std::move(failure);
    rest = {end, rest.end()};
  }
  return other_edition;
}

}  // namespace emberdeep
