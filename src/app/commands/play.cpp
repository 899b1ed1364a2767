#include "app/commands/commands.hpp"
#include "app/front_ends.hpp"
#include "app/given_mods.hpp"

namespace emberdeep::app {
namespace {

play::Opening opening_for(const PlayOptions& options) {
  if (options.resume) return play::opening::LatestRun{};
  if (options.run.hero_class || options.run.kit || options.run.scenario || options.run.depth)
    return play::opening::NewRun{};
  if (options.tutorial) return play::opening::Tutorial{};
  return play::opening::Title{};
}

}  // namespace

Failure play_game(const Host& host, const PlayOptions& options) {
  Result<ModLibrary> library = ModLibrary::open(host, options.run.mods);
  const auto mods = library ? play::starting_mods(*library) : library.error();
  if (!mods) return mods.error();
  tell_of_clashes(library->given());
  Result<RunSetup> setup = run_setup(host, *mods->modded.content, options.run);
  if (!setup) return setup.error();
  RunInfo info = run_info(mods->modded, options.run);
  info.name = options.name.value_or("");
  info.daily = options.daily;
  if (options.daily) setup->seed = daily_seed(host);

  play::Session session(host, mods->modded,
                        {opening_for(options), std::move(*setup), std::move(info),
                         std::move(*library), mods->trouble});
  return run_front_end(host, options.front_end, session);
}

}  // namespace emberdeep::app
