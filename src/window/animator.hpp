#pragma once

// Animation that never holds up the game.
//
// A turn is over in an instant, and playing its events out one by one would make a fast player
// wait. So the game is already in its new state, and motion only says how far the picture still
// lags: a creature that stepped east is drawn one cell to the west, and that offset shrinks to
// nothing. The next step adds to whatever offset is left, so quick steps run together.

#include <map>
#include <string>
#include <vector>

#include "protocol/event.hpp"
#include "ui/settings/colour.hpp"
#include "window/clock.hpp"
#include "window/geometry.hpp"

namespace emberdeep::window {

// Something brief that is drawn over the map, on its way from one place to another.
struct Animation {
  enum class Form : std::uint8_t { Missile, Blast, Spark, Number };

  Form form{};
  Interval interval;
  Vec from;
  Vec to;
  ui::Rgb colour;
  std::string text;
  std::optional<Element> element;  // Its colour takes the place of `colour`.

  Vec place(Time now) const;
};

// Turns events into movement.
class Animator {
 public:
  void begin(const Events& events, Point hero, Time now);

  bool moving(Time now) const { return now < end_; }

  // How far a creature is drawn from its cell. `glide` is the lag of its walk, and `shift` adds the
  // lunge of an attack to that.
  Vec glide(CreatureId id, Time now) const;
  Vec shift(CreatureId id, Time now) const;
  // How brightly a creature flashes from a blow, from 0 to 1.
  double flash(CreatureId id, Time now) const;
  const std::vector<Animation>& animations() const { return animations_; }

 private:
  struct Nudge {
    Interval interval;
    Vec by;
  };

  Interval schedule(Time start, milliseconds length);
  void add(const event::Moved& moved, Time now);
  void add(const event::Attacked& attack, Time now);
  void add(const event::Flew& missile, Time now);
  void wound(const Who& who, int damage, Point source, Time now);
  void float_text(std::string text, ui::Rgb colour, const Who& who, Point source, Time now);
  void burst(Point at, ui::Rgb colour, Time now);

  Point hero_;
  Time end_;
  std::map<CreatureId, Nudge> glides_;
  std::map<CreatureId, Nudge> lunges_;
  std::map<CreatureId, Interval> flashes_;
  std::vector<Animation> animations_;
};

}  // namespace emberdeep::window
