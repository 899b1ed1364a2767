#pragma once

#include <string>
#include <vector>

#include "base/fields.hpp"
#include "protocol/event.hpp"
#include "protocol/view.hpp"

namespace emberdeep::ui {

// What a lesson waits for.
enum class Feat : std::uint8_t {
  Moved,
  OpenedDoor,
  PickedUp,
  Equipped,
  Used,
  Threw,
  UsedAbility,
  Killed,
  ChoseBoon,
  Exhausted,
  Recovered,
  Rested,
  Shuttered,
  Lit,
  LeftFloor,
  FoeExhausted,
  Heaved,
  Listened,
  FlameLow,
  FlameOpen,
  FlameHigh,
  LanternDown,
  LanternHeld,
};
constexpr auto names(Feat /*tag*/) {
  return words("moved", "opened_door", "picked_up", "equipped", "used", "threw", "used_ability",
               "killed", "chose_boon", "exhausted", "recovered", "rested", "shuttered", "lit",
               "left_floor", "foe_exhausted", "heaved", "heard", "flame_low", "flame_open",
               "flame_high", "lantern_down", "lantern_held");
}

struct Lesson {
  std::string text;         // It may name keys in braces: see with_keys.
  std::string typed;        // Replaces `text` in reader mode, unless it is empty.
  std::string pictured;     // Replaces `text` in a window, unless it is empty.
  std::vector<Feat> until;  // Any one of these ends the lesson.

  static void fields(auto& self, auto& field) {
    field("text", self.text, Required{});
    field("typed", self.typed);
    field("pictured", self.pictured);
    field("until", self.until, Required{});
  }
};

// Moves through the lessons of one floor. It only watches, and never refuses a command.
class Tutor {
 public:
  Tutor(std::string title, std::vector<Lesson> lessons)
      : title_(std::move(title)), lessons_(std::move(lessons)) {}

  // Takes in one step, and returns whether it ended a lesson.
  bool observe(const View& view, const Events& events);

  const std::string& title() const { return title_; }
  // Null once all are learnt.
  const Lesson* lesson() const { return next_ < lessons_.size() ? &lessons_[next_] : nullptr; }

 private:
  std::string title_;
  std::vector<Lesson> lessons_;
  std::size_t next_ = 0;
  // Some things cannot be done twice, so one that was done early still counts.
  EnumSet<Feat> feats_;
};

}  // namespace emberdeep::ui
