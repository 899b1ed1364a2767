#pragma once

#include <memory>
#include <optional>

#include "game/game.hpp"
#include "ui/ui.hpp"

namespace emberdeep::app {

// Joins the interface to the rules: shows one, and carries out its requests on the other.
class PlaySession {
 public:
  // `setup` is the first run's, but for the class and rules that the title may change.
  PlaySession(std::shared_ptr<const Content> content, RunSetup setup, std::string hero_name);

  void start(const ui::request::NewRun& request);

  // Returns when the player quits.
  void run(ui::FrontEnd& front_end);

 private:
  // False once it is time to stop.
  bool serve(const ui::Request& request);
  void play_turn(const Command& command);

  std::shared_ptr<const Content> content_;
  RunSetup setup_;
  ui::Ui ui_;
  std::optional<World> world_;
};

}  // namespace emberdeep::app
