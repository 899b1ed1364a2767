#include "ui/describe/remarks.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/narration.hpp"
#include "ui/describe/ember.hpp"
#include "ui/describe/names.hpp"
#include "ui/describe/places.hpp"

namespace emberdeep::ui {
namespace {

void add_new_places(Remarks& remarks, const Knowledge& known, const View& before) {
  const View& view = known.view;
  const bool same_floor = before.depth == view.depth;
  for (const WayDown& way : view.ways) {
    const bool was_known = same_floor ? contains(before.ways, way) : view.deepest == before.deepest;
    if (was_known) continue;
    remarks.push_back(
        {"You find a way down: " + route_label(known.catalogue.routes[way.route]), Tone::Notable});
  }
  for (const FixtureView& fixture : view.fixtures) {
    const bool was_known =
        same_floor && find_by(before.fixtures, &FixtureView::at, fixture.at) != nullptr;
    if (was_known || fixture.offers.empty()) continue;
    remarks.push_back(
        {fmt::format("You find a shrine. It will {}.", offers_in_brief(known.catalogue, fixture)),
         Tone::Notable});
  }
}

// The Ember reveals ending sites from afar, out of sight, so reader mode needs this remark too.
void add_new_sites(Remarks& remarks, const Knowledge& known, const View& before) {
  for (const Point site : ending_sites(known)) {
    if (before.depth == known.view.depth && before.map.is(site, Layer::Known)) continue;
    const std::string place = ground_name(known, site) + ", " + position(known.view, site);
    remarks.push_back({known.view.visible.has(site)
                           ? fmt::format("You find {}. {}", place, site_summary(known, site))
                           : fmt::format("You are shown {}.", place),
                       Tone::Notable});
  }
}

void add_way_underfoot(Remarks& remarks, const Knowledge& known) {
  if (const RouteEntry* route = route_at(known, known.view.hero.at)) {
    const std::string text = "Below: " + route_label(*route) + " " + closing_note(known.view);
    remarks.push_back({std::string(trimmed(text)), Tone::Notable});
  }
}

// Whether the hero is out over a hazard, with only just the time to get off it.
bool must_turn_back(const Knowledge& known) {
  const View& view = known.view;
  return !view.hero.statuses.empty() && view.map.is_hazardous(view.hero.at) &&
         known.queries.forecast(command::Wait{}).strands;
}

}  // namespace

Remarks greeting(const Catalogue& catalogue, const Wording& wording) {
  Remarks remarks = narrate({event::Arrived{}}, catalogue);
  remarks.push_back(
      {wording.typing
           ? "Type a direction to move, explore to look about, or help for every command."
           : fmt::format("{} {}", wording.how_to_move(),
                         wording.device > Device::Keyboard
                             ? "Help is in the menu."
                             : wording.key_name(Action::Help) + " is help.")});
  return remarks;
}

Remarks remark_on_changes(const Knowledge& known, const Wording& wording, const View& before,
                          bool auto_playing) {
  const HeroView& hero = known.view.hero;
  Remarks remarks;
  if (known.view.state != RunState::Playing) return remarks;
  if (hero.at != before.hero.at && !auto_playing) add_items_underfoot(remarks, known);
  // Reader mode announces all that comes into view by itself.
  if (!wording.typing) add_new_places(remarks, known, before);
  add_new_sites(remarks, known, before);
  if (hero.has_ember && !before.hero.has_ember) {
    remarks.push_back(
        {fmt::format("{} to throw the Ember, or {} for the places where the run can end.",
                     wording.press(Action::ThrowEmber), wording.key_name(Action::Interact))});
  }
  if (hero.at != before.hero.at && known.view.depth == before.depth)
    add_way_underfoot(remarks, known);
  // Reader mode says this itself, ahead of every message.
  if (is_badly_hurt(hero) && !is_badly_hurt(before.hero) && !wording.typing)
    remarks.push_back({"Your health is low!", Tone::Bad});
  if (must_turn_back(known))
    remarks.push_back({"Your time is nearly up: make for safe ground now!", Tone::Bad});
  if (hero.lantern == Lantern::Out && before.hero.lantern != Lantern::Out && hero.oil > 0 &&
      !hero.lantern_at)
    remarks.push_back({wording.press(Action::Lantern) + " on dry ground to light it again."});
  if (hero.statuses != before.hero.statuses && can_only_wait(known))
    remarks.push_back(cannot_act(wording));
  if (hero.exhaustion() > 0 && before.hero.exhaustion() == 0 && !known.view.monsters.empty() &&
      !auto_playing) {
    remarks.push_back({wording.brief ? "Exhausted."
                                     : fmt::format("You are exhausted. {} to recover.",
                                                   wording.press(Action::Wait)),
                       Tone::Warning});
  }
  return remarks;
}

Remarks remark_on_rest(RestCost cost) {
  if (cost.turns == 0) return {};
  return {{fmt::format("Resting took {} and burned {} oil.", counted(cost.turns, "turn"),
                       cost.oil > 0 ? std::to_string(cost.oil) : "no")}};
}

void add_items_underfoot(Remarks& remarks, const Knowledge& known) {
  std::vector<std::string> here;
  if (known.view.hero.lantern_at == known.view.hero.at) here.push_back(light_name(known.view.hero));
  for (const ItemView& lying : known.view.items) {
    if (lying.at == known.view.hero.at) here.push_back(item_name(lying.item, known.catalogue));
  }
  if (!here.empty()) remarks.push_back({fmt::format("At your feet: {}.", listed(here))});
}

Message cannot_act(const Wording& wording) {
  return {fmt::format("You cannot act. {} to let a turn pass.", wording.press(Action::Wait)),
          Tone::Warning};
}

}  // namespace emberdeep::ui
