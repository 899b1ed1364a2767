#include <iostream>

#include "app/agent/observation.hpp"
#include "app/agent/request.hpp"
#include "app/commands.hpp"
#include "app/mods.hpp"
#include "app/run_setup.hpp"
#include "base/algorithms.hpp"
#include "pilot/bot.hpp"

namespace emberdeep::app {
namespace {

class Agent {
 public:
  Agent(const std::shared_ptr<const Content>& content, RunSetup setup)
      : catalogue_(catalogue_of(*content)),
        setup_(std::move(setup)),
        world_(new_world(content, setup_)),
        view_(view_of(world_)) {}

  Result<Events> serve(const Result<std::string>& line) {
    if (!line) return line.error();
    const Result<Request> request = parse_request(*line, world_.content->lexicon);
    if (!request) return request.error();
    Result<Events> outcome = match(
        *request, [&](const Command& command) { return step(world_, command); },
        [&](request::Bot) { return step(world_, pilot::tactical_move(view_, catalogue_)); },
        [](request::Look) { return Result(Events{}); },
        [&](const request::New& fresh) {
          setup_.seed = fresh.seed ? seed_from(*fresh.seed) : random_seed();
          world_ = new_world(world_.content, setup_);
          return Result(Events{});
        });
    if (outcome) view_ = view_of(world_);
    return outcome;
  }

  bool report(const Result<Events>& outcome) const {
    std::cout << to_json_line({view_, hash_of(world_), outcome}, catalogue_,
                              world_.content->lexicon) +
                     '\n'
              << std::flush;
    return std::cout.good();
  }

 private:
  Catalogue catalogue_;
  RunSetup setup_;
  World world_;
  View view_;
};

}  // namespace

Failure run_agent(const AgentOptions& options) {
  const auto content = load_with_mods(options.run.mods);
  if (!content) return content.error();
  Result<RunSetup> setup = run_setup(**content, options.run);
  if (!setup) return setup.error();

  std::ios::sync_with_stdio(false);
  Agent agent(*content, std::move(*setup));
  for (Result<Events> outcome = Events{}; agent.report(outcome);) {
    const std::optional<Result<std::string>> line = read_request_line(std::cin);
    if (!line) return std::nullopt;
    outcome = agent.serve(*line);
  }
  return Error{"cannot write to standard output"};
}

}  // namespace emberdeep::app
