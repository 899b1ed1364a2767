#include <iostream>

#include "agent/observation.hpp"
#include "agent/request.hpp"
#include "app/commands.hpp"
#include "app/mods.hpp"
#include "app/run.hpp"
#include "app/run_setup.hpp"
#include "base/algorithms.hpp"
#include "pilot/bot.hpp"

namespace emberdeep::app {
namespace {

using namespace agent;

class Agent {
 public:
  Agent(Run run, RunSetup setup, RunInfo info)
      : run_(std::move(run)),
        setup_(std::move(setup)),
        info_(std::move(info)),
        view_(view_of(run_.world())) {}

  Failure converse() {
    for (const std::string& notice : run_.take_notices()) std::cerr << notice << '\n';
    // A turn that is not on disk is never shown, so whatever was shown survives.
    for (Result<Events> outcome = Events{}; !run_.trouble();) {
      if (!report(outcome)) return run_.close();
      const std::optional<Result<std::string>> line = read_request_line(std::cin);
      if (!line) return run_.close();
      outcome = serve(*line);
    }
    return run_.trouble();
  }

 private:
  static Result<Events> quietly(const Failure& failure) {
    return failure ? Result<Events>(*failure) : Events{};
  }

  const Lexicon& lexicon() const { return run_.world().content->lexicon; }

  Result<Events> serve(const Result<std::string>& line) {
    if (!line) return line.error();
    const Result<Request> request = parse_request(*line, lexicon());
    if (!request) return request.error();
    Result<Events> outcome = match(
        *request, [&](const Command& command) { return run_.play(command); },
        [&](request::Bot) { return run_.play(pilot::tactical_move(view_, run_.catalogue())); },
        [](request::Look) { return Result<Events>(); },
        [&](request::SaveRun) { return quietly(run_.save_now()); },
        [&](request::LoadCheckpoint) { return run_.return_to_checkpoint(); },
        [&](const request::New& fresh) {
          setup_.seed = fresh.seed ? seed_from(*fresh.seed) : random_seed();
          return quietly(run_.replace(fresh_save(run_.world().content, setup_, info_)));
        });
    if (outcome) view_ = view_of(run_.world());
    return outcome;
  }

  bool report(const Result<Events>& outcome) const {
    const Observation observation{view_, hash_of(run_.world()), outcome};
    std::cout << to_json_line(observation, run_.catalogue(), lexicon()) + '\n' << std::flush;
    return std::cout.good();
  }

  Run run_;
  RunSetup setup_;
  RunInfo info_;
  View view_;
};

}  // namespace

Failure run_agent(const AgentOptions& options) {
  const Result<Rulebook> rulebook = load_rulebook(options.run.mods);
  if (!rulebook) return rulebook.error();
  Result<RunSetup> setup = run_setup(*rulebook->content, options.run);
  if (!setup) return setup.error();
  const RunInfo info = run_info(*rulebook, options.run);
  Result<Run> run = Run::open(*rulebook, {options.save, options.record},
                              fresh_save(rulebook->content, *setup, info));
  if (!run) return run.error();

  std::ios::sync_with_stdio(false);
  return Agent(std::move(*run), std::move(*setup), info).converse();
}

}  // namespace emberdeep::app
