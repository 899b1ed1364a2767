#include "app/play_session.hpp"

#include "app/run_setup.hpp"
#include "base/algorithms.hpp"

namespace emberdeep::app {

PlaySession::PlaySession(std::shared_ptr<const Content> content, RunSetup setup,
                         std::string hero_name)
    : content_(std::move(content)),
      setup_(std::move(setup)),
      ui_({.catalogue = catalogue_of(*content_),
           .screen = ui::kSmallestScreen,
           .hero_class = setup_.hero_class,
           .rules = setup_.rules,
           .hero_name = std::move(hero_name)}) {}

void PlaySession::start(const ui::request::NewRun& request) {
  setup_.hero_class = request.hero_class;
  setup_.rules = request.rules;
  setup_.seed = request.seed.value_or(world_ ? random_seed() : setup_.seed);
  world_ = new_world(content_, setup_);
  ui_.begin(view_of(*world_));
}

void PlaySession::run(ui::FrontEnd& front_end) {
  std::optional<ui::Request> request = ui_.update(ui::Resize{front_end.size()});
  while (!request || serve(*request)) {
    front_end.present(ui_.draw());
    request = ui_.update(front_end.wait(ui_.patience()));
  }
}

bool PlaySession::serve(const ui::Request& request) {
  match(
      request, [&](const ui::request::Play& turn) { play_turn(turn.command); },
      [&](const ui::request::NewRun& run) { start(run); }, [](ui::request::Quit /*quit*/) {});
  return !std::holds_alternative<ui::request::Quit>(request);
}

void PlaySession::play_turn(const Command& command) {
  if (!world_) return;
  Result<Events> events = step(*world_, command);
  if (events) {
    ui_.advance(view_of(*world_), std::move(*events));
  } else {
    ui_.refuse(events.error());
  }
}

}  // namespace emberdeep::app
