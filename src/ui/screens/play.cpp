#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "pilot/fight.hpp"
#include "pilot/goals.hpp"
#include "pilot/routes.hpp"
#include "ui/describe.hpp"
#include "ui/scene/scene.hpp"
#include "ui/screens/screens.hpp"
#include "ui/warnings.hpp"

namespace emberdeep::ui {
namespace {

bool item_underfoot(const View& view) {
  return find_by(view.items, &ItemView::at, view.hero.at) != nullptr;
}

Reaction click_map(State& state, Point at) {
  const View& view = state.view;
  if (at == view.hero.at) {
    return perform(
        state, item_underfoot(view) ? Action::PickUp : stairs_action(view).value_or(Action::Wait));
  }
  if (const MonsterView* monster = view.monster_at(at)) {
    if (const auto blow = pilot::strike(view, state.catalogue, *monster)) return carry_out(*blow);
  }
  return head_for(state, at);
}

class PlayScreen : public Screen {
 public:
  Reaction press(State& state, Key key) override {
    pointer_.reset();
    if (const std::optional<Action> action = state.keys.action(key)) return perform(state, *action);
    if (const std::optional<Direction> way = state.keys.shifted_direction(key)) {
      return set_off(state, pilot::goal::Run{*way});
    }
    return {};
  }

  Reaction point(State& state, Gesture gesture, std::optional<Point> map_cell) override {
    pointer_.reset();
    if (!map_cell) return {};
    if (gesture == Gesture::Click) return click_map(state, *map_cell);
    if (gesture == Gesture::RightClick) return show(examine_screen(state, map_cell));
    if (state.view.map.is(*map_cell, Layer::Known)) pointer_ = map_cell;
    return {};
  }

  bool steers() const override { return true; }

  Overlay overlay(const State& state) const override {
    return pointer_ ? Overlay{.path = pilot::safe_route(state.view, state.catalogue, *pointer_)}
                    : Overlay{};
  }

  // Names what the mouse is over, in a corner of the map.
  void draw(Canvas& canvas, const State& state) const override {
    if (!pointer_) return;
    std::string tip = *pointer_ == state.view.hero.at ? "you" : cell_name(state, *pointer_);
    if (const MonsterView* monster = state.view.monster_at(*pointer_)) {
      tip += ": you hit " + percentage(monster->odds.hit) + ", it hits " +
             percentage(monster->threat.hit);
    }
    const Rect map = layout_of(canvas.size()).map;
    const Point at{map.x, pointer_->y == state.camera.y ? map.bottom() - 1 : map.y};
    const int width =
        canvas.write(at, {state.theme.plain(" " + capitalised(tip) + " ")}, map.width);
    canvas.highlight({at.x, at.y, width, 1}, state.theme.selection);
    canvas.frame().tooltip = {{at.x, at.y, width, 1}, *pointer_};
  }

  Hints hints(const State& state) const override {
    if (state.errand) return {{kEscape, "stops", "Any key"}};
    const View& view = state.view;
    const HeroView& hero = view.hero;
    const bool fighting = !view.monsters.empty();
    const bool hunted = std::ranges::any_of(view.monsters, [&](const MonsterView& monster) {
      return pilot::is_menacing(view, state.catalogue, monster);
    });
    const std::optional<Action> stairs = stairs_action(view);
    Hints hints;
    const auto offer = [&](bool apt, Action action, const char* meaning) {
      if (apt) hints.push_back({state.keys.key_for(action), meaning});
    };
    if (pilot::is_marked(view, hero.at)) hints.push_back({Key{}, "step off the marks", "Arrows"});
    offer(news_overflows(state), Action::Messages, "more messages");
    offer(item_underfoot(view), Action::PickUp, "pick up");
    offer(stairs == Action::Descend, Action::Descend, "descend");
    offer(view.map.terrain(hero.at) == Terrain::Exit, Action::Ascend, "leave");
    offer(hero.lantern != Lantern::Open, Action::Lantern, "light lantern");
    offer(fighting, Action::Fight, "fight");
    offer(hunted, Action::Wait, hero.fatigue > 0 ? "recover" : "wait");
    offer(fighting && view.equipped(Category::Bow) != nullptr, Action::Fire, "fire");
    offer(fighting && !hero.abilities.empty(), Action::Ability, "ability");
    offer(!hunted, Action::Explore, "explore");
    offer(!fighting && (hero.hp < hero.max_hp || hero.fatigue > 0), Action::Rest, "rest");
    const std::optional<Point> way_on = pilot::find_way_on(view, state.catalogue, true);
    offer(!hunted && !hero.has_ember && way_on && way_on != hero.at, Action::Descend,
          view.map.find(Terrain::StairsDown) ? "to stairs" : "to the Ember");
    offer(!stairs && hero.has_ember, Action::Ascend, "to the way out");
    offer(true, Action::Pack, "pack");
    offer(true, Action::Examine, "examine");
    offer(true, Action::Help, "help");
    offer(view.map.terrain(hero.at) == Terrain::StairsUp, Action::Ascend, "climb");
    offer(true, Action::Menu, "menu");
    return hints;
  }

  Outline outline(const State& /*state*/) const override { return {Stance::Playing}; }

 private:
  std::optional<Point> pointer_;
};

}  // namespace

ScreenPtr play_screen() {
  return std::make_unique<PlayScreen>();
}

}  // namespace emberdeep::ui
