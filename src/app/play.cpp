#include "app/commands.hpp"
#include "app/front_ends.hpp"
#include "app/line_console.hpp"
#include "app/mods.hpp"
#include "app/play_session.hpp"
#include "app/run_setup.hpp"
#include "reader/reader.hpp"

namespace emberdeep::app {
namespace {

Failure play_on(PlaySession& session, ui::FrontEnd& front_end, const PlayOptions& options,
                const RunSetup& setup) {
  if (options.resume) {
    if (Failure failure = session.continue_latest()) return failure;
  } else if (options.run.hero_class || options.run.scenario) {
    session.start({setup.hero_class, setup.rules});
  } else if (options.tutorial) {
    session.start_tutorial();
  }
  return session.run(front_end);
}

}  // namespace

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
  if (options.reader) {
    LineConsole console(signals);
    reader::Reader reader(session.interface(), console);
    return play_on(session, reader, options, *setup);
  }
  const auto front_end = open_front_end(options, *rulebook->content, signals);
  if (!front_end) return front_end.error();
  return play_on(session, **front_end, options, *setup);
}

}  // namespace emberdeep::app
