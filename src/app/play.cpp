#include "app/commands.hpp"
#include "app/front_ends.hpp"
#include "app/mods.hpp"
#include "app/play_session.hpp"
#include "app/run_setup.hpp"

namespace emberdeep::app {

Failure play(const PlayOptions& options) {
  const auto content = load_with_mods(options.run.mods);
  if (!content) return content.error();
  const Result<RunSetup> setup = run_setup(**content, options.run);
  if (!setup) return setup.error();

  const terminal::Signals signals;
  const auto front_end = open_front_end(options, **content, signals);
  if (!front_end) return front_end.error();

  PlaySession session(*content, *setup, options.name.value_or(""));
  if (options.run.hero_class || options.run.scenario) {
    session.start({setup->hero_class, setup->rules});
  }
  session.run(**front_end);
  return std::nullopt;
}

}  // namespace emberdeep::app
