#include "ui/screens/play/buttons.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "pilot/errand.hpp"
#include "pilot/goals.hpp"
#include "pilot/routes.hpp"
#include "ui/describe/demeanour.hpp"
#include "ui/describe/ember.hpp"
#include "ui/describe/places.hpp"
#include "ui/describe/refusals.hpp"
#include "ui/screens/play/interacting.hpp"

namespace emberdeep::ui {
namespace {

void add_interact_buttons(std::vector<Button>& buttons, const Knowledge& known,
                          const KeyMap& keys) {
  const std::vector<Point> cells = usable_cells(known);
  if (!cells.empty() && known.allows(command::Interact{cells.front()})) {
    buttons.push_back(button(keys, Action::Interact,
                             cells.size() == 1 ? interaction_text(known, cells.front()) : "use"));
  }
  const HeroView& hero = known.view.hero;
  if (cells.empty() && !hero.has_ember && known.view.monsters.empty() &&
      shrine_in(known.view) != nullptr)
    buttons.push_back(button(keys, Action::Interact, "to shrine"));
  if (vault_at_hand(known.view) != nullptr) buttons.push_back(button(keys, Action::Vault, "vault"));
}

void add_heave_and_guard(std::vector<Button>& buttons, const Knowledge& known, const KeyMap& keys) {
  if (nearest_heave(known))
    buttons.push_back(button(keys, Action::Heave, has_heave_opening(known) ? "HEAVE" : "heave"));
  const bool is_pressed = std::ranges::any_of(known.view.monsters, [&](const MonsterView& monster) {
    return monster.mind == Mind::Hunting &&
           distance(monster.at, known.view.hero.at) <= monster.reach;
  });
  if (is_pressed && known.allows(command::Guard{}))
    buttons.push_back(button(keys, Action::Guard, "guard"));
}

}  // namespace

std::vector<Button> play_buttons(const Knowledge& known, const KeyMap& keys) {
  const View& view = known.view;
  const HeroView& hero = view.hero;
  const bool fighting = !view.monsters.empty();
  const bool hunted = pilot::is_hunted(known);
  const std::optional<Action> stairs = stairs_action(known);
  std::vector<Button> buttons;
  const auto offer = [&](bool apt, Action action, const char* label,
                         const std::optional<Command>& command = {}) {
    if (!apt) return;
    buttons.push_back(button(keys, action, label));
    if (command) buttons.back().refusal = refusal_of(known, *command);
  };
  if (pilot::is_marked(view, hero.at)) buttons.push_back({{}, "Arrows", "step off the marks"});
  offer(can_only_wait(known), Action::Wait, "wait: you can do nothing else");
  offer(true, Action::Messages, "more messages");
  buttons.back().when = Button::When::NewsOverflows;
  offer(item_underfoot(view), Action::PickUp, "pick up", command::PickUp{});
  offer(stairs == Action::Descend, Action::Descend, "descend", command::Descend{});
  offer(view.map.terrain(hero.at) == Terrain::Exit, Action::Ascend, "leave", command::Ascend{});
  add_interact_buttons(buttons, known, keys);
  offer(!stairs && hero.has_ember, Action::Ascend, "to the way out");
  offer(hero.has_ember && !hero.lantern_at, Action::ThrowEmber, "throw Ember");
  offer(hero.lantern != Lantern::Open && !hero.lantern_at, Action::Lantern, "light lantern",
        command::TendLantern{});
  offer(fighting, Action::Fight, "fight");
  add_heave_and_guard(buttons, known, keys);
  offer(hunted && !can_only_wait(known), Action::Wait, hero.fatigue > 0 ? "recover" : "wait");
  offer(fighting && view.equipped(Category::Bow) != nullptr, Action::Fire, "fire");
  offer(fighting && !hero.abilities.empty(), Action::Ability, "ability");
  offer(!hunted, Action::Explore, "explore");
  offer(!hunted && !hero.has_ember, Action::Roam, "roam");
  offer(!fighting && (hero.hp < hero.max_hp || hero.fatigue > 0), Action::Rest, "rest");
  const std::optional<Point> way_on = pilot::find_way_on(known, true);
  offer(!hunted && !hero.has_ember && way_on && way_on != hero.at, Action::Descend,
        view.map.find(Terrain::StairsDown) ? "to stairs" : "to the Ember");
  offer(hero.has_ember && usable_cells(known).empty() && !ending_sites(known).empty(),
        Action::Interact, "other ends");
  offer(true, Action::Pack, "pack");
  offer(true, Action::Examine, "examine");
  offer(true, Action::Help, "help");
  offer(!hero.lantern_at && !hero.has_ember, Action::PickFlame, "flame");
  offer(view.map.terrain(hero.at) == Terrain::StairsUp, Action::Ascend, "climb", command::Ascend{});
  offer(true, Action::Menu, "menu");
  return buttons;
}

}  // namespace emberdeep::ui
