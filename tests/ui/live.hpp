#pragma once

#include <fmt/format.h>

#include "game/game.hpp"
#include "game/queries/queries.hpp"
#include "ui/harness.hpp"

namespace emberdeep::ui {

// A scenario in which `m` is a monster with 50 health.
inline std::string scene(std::string_view map, std::string_view hero,
                         std::string_view monster = "goblin", std::string_view state = "hunting") {
  std::string text = fmt::format("map = '''\n{}\n'''\n[hero]\n{}\n", map, hero);
  if (contains(map, 'm')) {
    text += fmt::format("[[monster]]\nmark = 'm'\nkind = '{}'\nstate = '{}'\nhp = 50\n", monster,
                        state);
  }
  return text;
}

// The interface joined to the real rules, on a drawn floor.
class Live {
 public:
  explicit Live(const std::string& scenario, std::string_view hero_class = "fighter")
      : Live(world_of(scenario, hero_class), steady_catalogue()) {}
  Live(World start, const Catalogue& catalogue)
      : world(std::move(start)),
        ui({.catalogue = catalogue, .queries = queries_of([this] { return &world; })}) {
    ui.begin(view_of(world));
  }
  Live(const Live&) = delete;
  Live& operator=(const Live&) = delete;

  // One input, and the command that it asks for.
  void once(const Input& input) {
    const std::optional<Request> asked = ui.update(input);
    if (const auto* play = asked ? std::get_if<request::Play>(&*asked) : nullptr) {
      if (on_command) on_command(play->command);
      const Result<Events> events = step(world, play->command);
      events ? ui.advance(view_of(world), *events, narrate(*events, ui.context().known.catalogue))
             : ui.refuse(events.error());
    }
  }

  // These go on until the interface wants a key.
  void send(const Input& input) {
    constexpr int kLongestErrand = 5000;
    once(input);
    for (int i = 0; i < kLongestErrand && ui.timeout(); ++i) once(Idle{});
    EXPECT_FALSE(ui.timeout());
  }
  void press(KeyName name) { send(Key{name}); }
  void type(std::string_view letters) {
    for (const char letter : letters) send(typed(letter));
  }

  // As a keyboard repeats a key that is held down, with no pause in which the guards could drop.
  void hold(Key key, int repeats = 200) {
    once(key);
    for (int i = 0; i < repeats; ++i) {
      once(Press{key, Repeat::Held});
      if (ui.context().auto_play.active()) once(Idle{});
    }
  }

  // Empty if none is being asked.
  std::string question() const {
    const ScreenModel model = ui.model();
    const auto* panel = std::get_if<ConfirmPanel>(&model.panel);
    return panel != nullptr ? panel->question : "";
  }
  // The whole log, unwrapped.
  std::string log() const {
    std::string all;
    for (const Message& message : ui.context().log.messages()) all += message.text + " ";
    return all;
  }
  std::string text() const { return text_of(ui); }

  World world;
  Ui ui;
  std::function<void(const Command&)> on_command;  // Called before each is played.

 private:
  static World world_of(const std::string& text, std::string_view hero_class) {
    Result<Scenario> scenario = read_scenario({"scene.toml", text}, *steady_content());
    if (!scenario) throw std::invalid_argument(scenario.error().message);
    return new_world(steady_content(), {7, kind_in(game_catalogue().classes, hero_class),
                                        kind_in(game_catalogue().rules, "stamina"), *scenario});
  }
};

}  // namespace emberdeep::ui
