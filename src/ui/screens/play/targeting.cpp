#include "ui/screens/play/targeting.hpp"

#include <fmt/format.h>

#include <map>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe/ember.hpp"
#include "ui/describe/names.hpp"
#include "ui/describe/odds.hpp"
#include "ui/describe/refusals.hpp"
#include "ui/describe/warnings.hpp"
#include "ui/screens/common/confirm.hpp"
#include "ui/screens/common/cursor.hpp"
#include "ui/screens/play/actions.hpp"

namespace emberdeep::ui {
namespace {

Response shoot_or_warn(const Knowledge& known, const std::string& title, const Command& command,
                       const Forecast& forecast, std::optional<Point> target) {
  if (forecast.ending) return attempt(known, command);
  if (!forecast.is_risky()) return carry_out(command);
  return confirm(title + "? " + risk_of(known, forecast), carrying_out(command),
                 {target, forecast.path, forecast.area});
}

std::vector<Point> enemy_cells(const View& view) {
  std::vector<Point> cells;
  cells.reserve(view.monsters.size());
  for (const MonsterView& monster : view.monsters) cells.push_back(monster.at);
  return cells;
}

class TargetingScreen : public Screen {
 public:
  TargetingScreen(const View& view, Shot shot)
      : shot_(std::move(shot)),
        cursor_(view, shot_.seeks_enemies ? enemy_cells(view) : shot_.places) {}

  void describe(const Context& context, ScreenModel& model) const override {
    const Knowledge& known = context.known;
    AimPanel panel{shot_.title, shot_.about, target(known, cursor_.at())};
    for (const Point at : shot_.places.empty() ? enemy_cells(known.view) : shot_.places)
      panel.targets.push_back(target(known, at));
    model.panel = std::move(panel);
    if (model.hud->dashboard)
      model.hud->dashboard->preview = cost_in(forecast_at(known, cursor_.at()));
    model.buttons = {{kAccept, "Enter/" + context.wording.key_name(shot_.repeat_key), "confirm"}};
    if (cursor_.has_stops())
      model.buttons.push_back(
          button({ActionVerb::Next}, kTab, shot_.seeks_enemies ? "next enemy" : "next place"));
    model.buttons.push_back({{}, "Arrows", "aim"});
    model.buttons.push_back(button(kBack, kEscape, "cancel"));
  }

  Overlay overlay(const Context& context) const override {
    const Forecast& forecast = forecast_at(context.known, cursor_.at());
    Overlay overlay{cursor_.at(), forecast.path,
                    forecast.lantern_at ? std::vector{*forecast.lantern_at} : forecast.area};
    if (!context.wording.device) return overlay;
    const Knowledge& known = context.known;
    known.view.visible.for_each([&](Point at) {
      if (at == known.view.hero.at || known.allows(shot_.command(at))) overlay.range.push_back(at);
    });
    // A monster that this shot would catch shows its result. Any other shows what aiming at it
    // would do.
    for (const MonsterView& monster : known.view.monsters) {
      const Impact* impact = find_by(forecast.targets, &Impact::id, monster.id);
      if (impact == nullptr)
        impact = find_by(forecast_at(known, monster.at).targets, &Impact::id, monster.id);
      if (impact != nullptr)
        overlay.captions.push_back({monster.at, impact_in_brief(known.catalogue, *impact)});
    }
    return overlay;
  }

  Controls controls(const Context& /*context*/) const override {
    return Cursor::with_steering(
        {{kBack, {kEscape}}, {kAccept, {kEnter, shot_.repeat_key, Action::Repeat}}});
  }

  Response activate(const Context& context, ActionId id) override {
    if (id == kBack) return go_back();
    const Point at = cursor_.at();
    if (id == kAccept)
      return shoot_or_warn(context.known, shot_.title, shot_.command(at),
                           forecast_at(context.known, at), at);
    cursor_.steer(id);
    chosen_.reset();
    return {};
  }

  void highlight(ActionId id) override {
    if (id != ActionId{}) leave_map();
  }

  Response point(const Context& context, PointAt at) override {
    if (at.intent == PointAt::Intent::Examine) return go_back();
    if (!at.cell) {
      leave_map();
      return {};
    }
    if (!chosen_ && context.wording.device != Device::Touch) chosen_ = cursor_.at();
    cursor_.move_to(*at.cell);
    return at.intent == PointAt::Intent::Act ? activate(context, kAccept) : Response{};
  }

  bool steers() const override { return true; }

 private:
  // The mouse crosses other cells on its way to a button, and must not take the aim with it.
  void leave_map() {
    if (chosen_) cursor_.move_to(*std::exchange(chosen_, {}));
  }

  // The run stands still while this screen is open, so each cell is asked about once.
  const Forecast& forecast_at(const Knowledge& known, Point at) const {
    const auto [place, is_new] = forecasts_.try_emplace(at);
    if (is_new) place->second = known.queries.forecast(shot_.command(at));
    return place->second;
  }

  Target target(const Knowledge& known, Point at) const {
    if (at == known.view.hero.at) return {at, "Move the cursor to a target."};
    const bool is_first = !shot_.first_place.empty() && at == shot_.places.front();
    return {at, target_text(known, at) + (is_first ? " " + shot_.first_place : ""),
            position(known.view, at), caution(known, at)};
  }

  std::string target_text(const Knowledge& known, Point at) const {
    if (const std::optional<Point> landing = forecast_at(known, at).lantern_at)
      return fmt::format("It lands on {}.", ground_name(known, *landing));
    const std::string name = capitalised(cell_name(known, at));
    const MonsterView* monster = known.view.monster_at(at);
    if (monster == nullptr) return name + ".";
    const std::string words = fmt::format("{}, health {}/{}", name, monster->hp, monster->max_hp);
    const Impact* impact = find_by(forecast_at(known, at).targets, &Impact::id, monster->id);
    if (impact == nullptr) return words + ".";
    const bool in_melee = std::holds_alternative<command::Attack>(shot_.command(at));
    return fmt::format("{}: {}{}.", words, in_melee ? "in melee, " : "",
                       impact_text(known.catalogue, *impact));
  }

  std::string caution(const Knowledge& known, Point at) const {
    const View& view = known.view;
    const Forecast& forecast = forecast_at(known, at);
    const auto refused = [&](Refusal cause) {
      return forecast.refusal && forecast.refusal->is(cause);
    };
    if (refused(Refusal::Unseen)) return "You cannot see there.";
    if (!forecast.aim) return "";
    if (refused(Refusal::OutOfRange))
      return fmt::format("Out of range: it reaches {}.", counted(forecast.aim->range, "step"));
    if (forecast.ending) return ending_note(known.catalogue.endings[*forecast.ending]);
    if (forecast.is_risky()) return risk_of(known, forecast);
    if (forecast.lantern_at)
      return forecast.lantern_at == at
                 ? ""
                 : "It falls short: " + position(view, *forecast.lantern_at) + ".";
    if (contains(forecast.area, at)) return "";
    const Point impact = *forecast.impact;
    if (view.monster_at(impact) == nullptr && view.ally_at(impact) == nullptr)
      return "Something is in the way.";
    const char* comma = view.ally_at(impact) != nullptr ? "," : "";
    return fmt::format("{}{} is in the way, and would take it.",
                       capitalised(cell_name(known, impact)), comma);
  }

  Shot shot_;
  Cursor cursor_;
  std::optional<Point> chosen_;  // Where the cursor was before the mouse moved it.
  mutable std::map<Point, Forecast> forecasts_;
};

}  // namespace

Response take_aim(const View& view, Shot shot) {
  return {Leave::ToBottom, std::make_unique<TargetingScreen>(view, std::move(shot))};
}

std::string refusal_before_aiming(const Knowledge& known, const Command& unaimed) {
  return refuses(known, unaimed, Refusal::NeedsTarget) ? "" : refusal_of(known, unaimed);
}

Response aim_if_needed(const Knowledge& known, const Command& unaimed, Shot shot) {
  if (refuses(known, unaimed, Refusal::NeedsTarget)) return take_aim(known.view, std::move(shot));
  const Forecast forecast = known.queries.forecast(unaimed);
  return shoot_or_warn(known, shot.title, unaimed, forecast, forecast.impact);
}

}  // namespace emberdeep::ui
