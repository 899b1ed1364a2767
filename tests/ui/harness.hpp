#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

#include "base/algorithms.hpp"
#include "cells/styles.hpp"
#include "content/content.hpp"
#include "game/game.hpp"
#include "narration/narration.hpp"
#include "support/physics.hpp"
#include "ui/display.hpp"
#include "ui/ui.hpp"

namespace emberdeep::ui {

const Catalogue& game_catalogue();
// The same kinds, with the numbers of support/steady.hpp. Drawn floors are played in this.
std::shared_ptr<const Content> steady_content();
const Catalogue& steady_catalogue();

template <class K, class T>
K kind_in(const Table<K, T>& table, std::string_view id) {
  return table.kinds_where([&](const T& entry) { return entry.id == id; }).at(0);
}
SeenItem known_item(std::string_view id, int count = 1);
SeenItem unknown_item(Category category);
MonsterView monster_of(std::string_view id, Point at, int number = 2);

// A fighter's view of a floor that is drawn in terrain symbols, with `@`, and `g` for a goblin.
View drawn_view(const std::vector<std::string>& rows);
View room_view();

// A world in which the hero would see this, so that the rules can answer questions about it.
World world_behind(const View& view);

// The interface by itself: it is shown views, and what it asks for is only noted.
class Harness {
 public:
  Harness();
  explicit Harness(View view);
  Harness(const Harness&) = delete;
  Harness& operator=(const Harness&) = delete;

  void send(const Input& input);
  // As a terminal would pass it on.
  void report(const cells::DeviceEvent& event);
  void activate(ActionId id) { send(Activate{id}); }
  void type(std::string_view letters);
  void press(KeyName name) { send(Key{name}); }
  void click_on(std::string_view text, cells::Gesture gesture = cells::Gesture::Click);
  void pause() { send(Idle{}); }
  void advance(View view, const Events& events) {
    world_ = world_behind(view);
    ui.advance(std::move(view), events, narrate(events, game_catalogue()));
  }

  cells::Frame frame() const { return layout_.lay_out(ui.model(), size_); }
  std::string text() const { return text_of(frame()); }
  MapCell cell(Point at) const { return ui.model().map->cells[at]; }
  cells::Cell letter(Point at) const {
    return cells::map_letter(default_theme(), *ui.model().map, at);
  }

  // The command that was asked for since the last call. Absent if none was, or another kind.
  template <class T>
  std::optional<T> take() {
    const std::optional<Request> taken = std::exchange(request, std::nullopt);
    const auto* play = taken ? std::get_if<request::Play>(&*taken) : nullptr;
    const T* command = play ? std::get_if<T>(&play->command) : nullptr;
    return command ? std::optional(*command) : std::nullopt;
  }

  Ui ui;
  std::optional<Request> request;

 private:
  std::optional<World> world_;
  Size size_ = cells::kSmallestScreen;
  mutable cells::GridLayout layout_;
};

using testing::HasSubstr;
using testing::Not;

}  // namespace emberdeep::ui
