#include "app/commands.hpp"
#include "app/front_ends.hpp"
#include "app/mods.hpp"
#include "app/play_session.hpp"
#include "app/run_setup.hpp"
namespace emberdeep::app {

Failure play(const PlayOptions& options) {
  const Result<Rulebook> rulebook = load_rulebook(options.run.mods);
  if (!rulebook) return rulebook.error();
  Result<RunSetup> setup = run_setup(*rulebook->content, options.run);
  if (!setup) return setup.error();
  RunInfo info = run_info(*rulebook, options.run);
  info.name = options.name.value_or("");
  info.daily = options.daily;
  if (options.daily) setup->seed = daily_seed();

  const terminal::Signals signals;
  PlaySession session(*rulebook, *setup, std::move(info));
  const auto front_end = open_front_end(options.front_end, options.run.mods, *rulebook->content,
                                        session.interface(), signals);
  if (!front_end) return front_end.error();
  if (options.resume) {
    if (Failure failure = session.continue_latest()) return failure;
  } else if (options.run.hero_class || options.run.scenario) {
    session.start({setup->hero_class, setup->rules});
  } else if (options.tutorial) {
    session.start_tutorial();
  }
  return session.run(**front_end);
}

}  // namespace emberdeep::app
