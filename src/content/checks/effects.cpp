#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "content/checks/checks.hpp"
#include "content/checks/effect_lists.hpp"

namespace emberdeep::checks {
namespace {

// Walks a verb's `fields`, and bounds whatever dice it finds there.
struct DiceBounds {
  const Place& place;

  void operator()(std::string_view /*key*/, const auto& /*other*/, auto... /*rules*/) const {}
  void operator()(std::string_view key, const Dice& dice, auto... /*rules*/) const {
    place[key].require_between(dice, 0, key == "count" ? kLargestGroup : kLargestRoll);
  }
  void operator()(std::string_view key, const std::optional<Dice>& dice) const {
    if (dice) (*this)(key, *dice);
  }
};

void check_effect(const Audit& audit, const Effect& effect, const Place& place) {
  const DiceBounds dice_bounds{place};
  std::visit([&]<class V>(const V& held) { V::fields(held, dice_bounds); }, effect.verb);

  if (const auto* spread = std::get_if<verb::Spread>(&effect.verb)) {
    require_layable(audit, spread->terrain, place["terrain"]);
  }
  if (const auto* change = std::get_if<verb::Switch>(&effect.verb);
      change && place["fixture"].sound()) {
    const FixtureDef& fixture = audit.content.fixtures[change->fixture];
    place["state"].require(fixture.state(change->state) != nullptr,
                           fmt::format("'{}' has no such state", fixture.id));
  }
}

// Bounds what one use of a list can set off, through every ability that it invokes.
class Workload {
 public:
  explicit Workload(const std::vector<EffectList>& lists) : lists_(lists), loads_(lists.size()) {}

  void check() {
    for (int index = 0; index < count_of(lists_); ++index) load_of(index);
  }

 private:
  static constexpr std::int64_t kMostEffects = 256;
  static constexpr std::int64_t kMostSteps = 100'000;

  struct Load {
    std::int64_t effects = 0;
    std::int64_t steps = 0;  // An effect counts once for each cell that it may fall on.
  };

  static int cells_under(Aim aim) {
    return aim.shape == Shape::Beam ? aim.range
                                    : count_of(LocalMask::disc({}, aim.radius).points());
  }

  // A list that is too heavy, or still being weighed, counts as nothing, so that only the
  // innermost culprit is blamed. check_recursion reports the cycles.
  Load load_of(int index) {
    if (loads_[index]) return *loads_[index];
    loads_[index] = Load{};

    const EffectList& list = lists_[index];
    Load load{count_of(list.effects), count_of(list.effects)};
    for (int i = 0; i < count_of(list.effects); ++i) {
      const std::optional<AbilityKind> ability = invoked_by(list, i);
      const Load inner = ability ? load_of(ability->index) : Load{};
      load.effects += inner.effects;
      load.steps += inner.steps;
    }
    load.steps *= cells_under(list.aim);

    if (load.effects > kMostEffects) {
      list.place.fail(fmt::format("{} effects, with those invoked, are over the limit of {}",
                                  load.effects, kMostEffects));
    } else if (load.steps > kMostSteps) {
      list.place.fail(fmt::format(
          "invoking an area from each cell of an area makes {} steps, over the limit of {}",
          load.steps, kMostSteps));
    } else {
      loads_[index] = load;
    }
    return *loads_[index];
  }

  const std::vector<EffectList>& lists_;
  std::vector<std::optional<Load>> loads_;
};

}  // namespace

void check_effects(const Audit& audit) {
  const std::vector<EffectList> lists = effect_lists(audit);
  for (const EffectList& list : lists) {
    for (int i = 0; i < count_of(list.effects); ++i)
      check_effect(audit, list.effects[i], list.place[i]);
  }
  Workload(lists).check();
}

}  // namespace emberdeep::checks
