#include "agent/agent.hpp"

#include <fmt/format.h>

#include "agent/answers.hpp"
#include "agent/observation.hpp"
#include "agent/request.hpp"
#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "codec/codec.hpp"
#include "game/queries/queries.hpp"
#include "pilot/bot.hpp"
#include "pilot/whole_errand.hpp"

namespace emberdeep::agent {
namespace {

Result<MoveReport> with_no_events(const Failure& failure, RequestError code) {
  if (failure) return coded_error(code, failure->message);
  return MoveReport{};
}

std::optional<pilot::Goal> goal_of(const Request& request) {
  using Goal = std::optional<pilot::Goal>;
  return match(
      request, [](request::Explore) { return Goal(pilot::goal::Explore{}); },
      [](request::Rest) { return Goal(pilot::goal::Rest{}); },
      [](request::Fight) { return Goal(pilot::goal::Fight{}); },
      [](const request::Travel& travel) { return Goal(pilot::goal::Travel{travel.target}); },
      [](const auto& /*other*/) { return Goal(); });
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
      info_(std::move(info)) {
  look_again();
}

Result<std::string> Agent::answer(std::string_view line) {
  const Result<Request> request = parse_request(line, lexicon());
  if (!request) return observe(request.error());
  if (const std::optional<pilot::Goal> goal = goal_of(*request)) return run_errand(*goal);
  if (std::holds_alternative<request::Look>(*request)) return observe(MoveReport{}, {}, Form::Full);
  Result<MoveReport> report = serve(*request);
  if (report) look_again();
  return observe(std::move(report), answer_to(*request));
}

Result<std::string> Agent::run_errand(const pilot::Goal& goal) {
  if (const Failure refusal = check(run_.world(), command::Wait{})) return observe(*refusal);

  const Queries queries = queries_of([this] { return &run_.world(); });
  MoveReport whole;
  View view = *view_;
  const auto play = [&](const Command& command) {
    const Result<MoveReport> report = run_.play(command);
    if (!report) return false;
    view = view_of(run_.world());
    append(whole.events, report->events);
    append(whole.messages, report->messages);
    return !run_.save_error();
  };
  const auto [halt, moves] =
      pilot::play_whole_errand(goal, {run_.catalogue(), view, queries}, still_, play);
  view_ = std::make_shared<const View>(std::move(view));

  FieldWriter field(lexicon());
  field("reason", halt.reason);
  field("at", halt.at);
  field("moves", moves);
  const Node::Member stopped{"stopped", field.finish()};
  if (moves > 0) return observe(std::move(whole), stopped);
  return observe(coded_error(RequestError::NotStarted,
                             fmt::format("It does not start: {}.", spaced(name_of(halt.reason)))),
                 stopped);
}

std::optional<Node::Member> Agent::answer_to(const Request& request) const {
  using Answer = std::optional<Node::Member>;
  const World& world = run_.world();
  return match(
      request,
      [&](request::Legal) { return Answer({"legal", encode(legal_commands(world), lexicon())}); },
      [&](const request::Foresee& asked) {
        return Answer({"forecast", forecast_node(forecast_of(world, asked.command),
                                                 peril_of(world, asked.command), lexicon())});
      },
      [&](request::Describe) {
        return Answer({"catalogue", catalogue_node(*world.content, run_.catalogue())});
      },
      [](const auto& /*other*/) { return Answer(); });
}

Result<MoveReport> Agent::serve(const Request& request) {
  return match(
      request, [&](const Command& command) { return run_.play(command); },
      [&](request::Bot) {
        return run_.play(
            pilot::tactical_move({run_.catalogue(), *view_, queries_of(run_.world())}));
      },

      [&](request::SaveRun) { return with_no_events(run_.save_now(), RequestError::NotSaved); },
      [&](request::LoadCheckpoint) {
        return with_no_events(run_.return_to_checkpoint(), RequestError::NoCheckpoint);
      },
      [&](const request::New& fresh) {
        setup_.seed = fresh.seed ? seed_from(*fresh.seed) : random_seed(host_);
        still_ = {};
        return with_no_events(run_.replace(fresh_save(host_, run_.world().content, setup_, info_)),
                              RequestError::NotSaved);
      },
      [&](request::Compact form) {
        use_compact_form(form.on);
        return Result<MoveReport>();
      },
      [](const auto& /*question*/) { return Result<MoveReport>(); });
}

Result<std::string> Agent::observe(Result<MoveReport> report,
                                   const std::optional<Node::Member>& answer, Form form) {
  if (run_.save_error()) return *run_.save_error();
  const Result<Events> outcome =
      report ? Result<Events>(std::move(report->events)) : report.error();
  if (compact_ && form != Form::Full)
    return compact_->line(view_, outcome, answer, run_.catalogue(), lexicon());
  const std::vector<Message> messages =
      report ? std::move(report->messages) : std::vector<Message>();
  return to_json_line({*view_, outcome, messages, answer}, hash_of(run_.world()), run_.catalogue(),
                      lexicon());
}

}  // namespace emberdeep::agent
