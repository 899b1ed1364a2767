#pragma once

#include "game/game.hpp"
#include "game/queries/queries.hpp"
#include "ui/harness.hpp"

namespace emberdeep::ui {

// The interface joined to the real rules, on a drawn floor.
class Live {
 public:
  explicit Live(const std::string& scenario)
      : world(world_of(scenario)),
        ui({.catalogue = game_catalogue(), .queries = queries_of([this] { return &world; })}) {
    ui.begin(view_of(world));
  }
  Live(const Live&) = delete;
  Live& operator=(const Live&) = delete;

  // One input, and the command that it asks for.
  void once(const Input& input) {
    const std::optional<Request> asked = ui.update(input);
    if (const auto* play = asked ? std::get_if<request::Play>(&*asked) : nullptr) {
      const Result<Events> events = step(world, play->command);
      events ? ui.advance(view_of(world), *events, narrate(*events, game_catalogue()))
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

  std::string text() const { return text_of(ui); }

  World world;
  Ui ui;

 private:
  static World world_of(const std::string& text) {
    Result<Scenario> scenario = read_scenario({"scene.toml", text}, *game_content());
    if (!scenario) throw std::invalid_argument(scenario.error().message);
    return new_world(game_content(), {7, kind_in(game_catalogue().classes, "fighter"),
                                      kind_in(game_catalogue().rules, "stamina"), *scenario});
  }
};

}  // namespace emberdeep::ui
