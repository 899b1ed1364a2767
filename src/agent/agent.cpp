#include "agent/agent.hpp"

#include "agent/observation.hpp"
#include "agent/request.hpp"
#include "base/algorithms.hpp"
#include "pilot/bot.hpp"

namespace emberdeep::agent {
namespace {

Result<MoveReport> with_no_events(const Failure& failure) {
  return failure ? Result<MoveReport>(*failure) : MoveReport{};
}

}  // namespace

Result<Agent> Agent::open(Host host, const ModdedContent& modded, const RunOptions& options,
                          const RunFiles& files) {
  Result<RunSetup> setup = run_setup(host, *modded.content, options);
  if (!setup) return setup.error();
  RunInfo info = run_info(modded, options);
  Result<ActiveRun> run =
      ActiveRun::open(*host.storage, modded, files, fresh_save(host, modded.content, *setup, info));
  if (!run) return run.error();
  return Agent(std::move(host), std::move(*run), std::move(*setup), std::move(info));
}

Agent::Agent(Host host, ActiveRun run, RunSetup setup, RunInfo info)
    : host_(std::move(host)),
      run_(std::move(run)),
      setup_(std::move(setup)),
      info_(std::move(info)),
      view_(view_of(run_.world())) {}

Result<std::string> Agent::answer(std::string_view line) {
  Result<MoveReport> report = serve(line);
  if (report) view_ = view_of(run_.world());
  return observe(std::move(report));
}

Result<MoveReport> Agent::serve(std::string_view line) {
  const Result<Request> request = parse_request(line, lexicon());
  if (!request) return request.error();
  return match(
      *request, [&](const Command& command) { return run_.play(command); },
      [&](request::Bot) { return run_.play(pilot::tactical_move(view_, run_.catalogue())); },
      [](request::Look) { return Result<MoveReport>(); },
      [&](request::SaveRun) { return with_no_events(run_.save_now()); },
      [&](request::LoadCheckpoint) { return with_no_events(run_.return_to_checkpoint()); },
      [&](const request::New& fresh) {
        setup_.seed = fresh.seed ? seed_from(*fresh.seed) : random_seed(host_);
        return with_no_events(run_.replace(fresh_save(host_, run_.world().content, setup_, info_)));
      });
}

Result<std::string> Agent::observe(Result<MoveReport> report) const {
  if (run_.save_error()) return *run_.save_error();
  const Result<Events> outcome =
      report ? Result<Events>(std::move(report->events)) : report.error();
  const std::vector<Message> messages =
      report ? std::move(report->messages) : std::vector<Message>();
  return to_json_line({view_, hash_of(run_.world()), outcome, messages}, run_.catalogue(),
                      lexicon());
}

}  // namespace emberdeep::agent
