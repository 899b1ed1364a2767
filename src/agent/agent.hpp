#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "agent/compact.hpp"
#include "agent/request.hpp"
#include "pilot/errand.hpp"
#include "pilot/still_monsters.hpp"
#include "run/active_run.hpp"
#include "run/run_setup.hpp"

// The JSON protocol as an object: a request's line goes in, and an observation's line comes out.
// Whoever holds it decides where the lines come from.
//
//   Result<Agent> agent = Agent::open(host, rulebook, {.seed = "7"}, {});
//   agent->answer(R"({"do":"wait"})");    // {"protocol":1,"ok":true,...}
namespace emberdeep::agent {

class Agent {
 public:
  // Resumes the run in `files` if there is one, and otherwise starts the one in `options`.
  static Result<Agent> open(Host host, const ModdedContent& modded, const RunOptions& options,
                            const RunFiles& files);

  // What the user should hear of how the run was recovered, or of trouble with its recording.
  std::vector<std::string> take_notices() { return run_.take_notices(); }

  // Each gives an observation, even of a refusal. They fail only if the run could not be saved:
  // a turn that is not on disk is never shown, so whatever was shown survives a kill.
  Result<std::string> look() { return observe(MoveReport{}); }
  Result<std::string> answer(std::string_view line);
  // This is for a line that could not be read.
  Result<std::string> refuse(const Error& reason) { return observe(reason); }

  // The next compact observation tells everything, and each after it only what has changed.
  void use_compact_form(bool on) { compact_ = on ? std::optional(CompactWriter()) : std::nullopt; }

  // A pause in play is the time to write a snapshot: see ActiveRun::awaits_pause.
  bool awaits_pause() const { return run_.awaits_pause(); }
  void note_pause() { run_.note_pause(); }

  Failure close() { return run_.close(); }

 private:
  enum class Form : std::uint8_t { AsChosen, Full };

  Agent(Host host, ActiveRun run, RunSetup setup, RunInfo info);

  const Lexicon& lexicon() const { return run_.world().content->lexicon; }
  void look_again() { view_ = std::make_shared<const View>(view_of(run_.world())); }
  Result<MoveReport> serve(const Request& request);
  // Plays an errand to its end. One that will not start is a refusal.
  Result<std::string> run_errand(const pilot::Goal& goal);
  // Nothing for a request that asks no question.
  std::optional<Node::Member> answer_to(const Request& request) const;
  Result<std::string> observe(Result<MoveReport> report,
                              const std::optional<Node::Member>& answer = {},
                              Form form = Form::AsChosen);

  Host host_;
  ActiveRun run_;
  RunSetup setup_;  // With `info_`, it describes the run that a request for a new one starts.
  RunInfo info_;
  std::shared_ptr<const View> view_;  // Shared, so that `compact_` can keep it with no copy.
  pilot::StillMonsters still_;
  std::optional<CompactWriter> compact_;
};

}  // namespace emberdeep::agent
