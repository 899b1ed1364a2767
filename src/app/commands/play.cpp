#include "app/commands/commands.hpp"
#include "app/front_ends.hpp"
#include "run/mods.hpp"

namespace emberdeep::app {
namespace {

play::Opening opening_for(const PlayOptions& options) {
  if (options.resume) return play::opening::LatestRun{};
  if (options.run.hero_class || options.run.kit || options.run.scenario)
    return play::opening::NewRun{};
  if (options.tutorial) return play::opening::Tutorial{};
  return play::opening::Title{};
}

}  // namespace

Failure play_game(const Host& host, const PlayOptions& options) {
  const Result<ModdedContent> modded = load_modded_content(*host.storage, options.run.mods);
  if (!modded) return modded.error();
  Result<RunSetup> setup = run_setup(host, *modded->content, options.run);
  if (!setup) return setup.error();
  RunInfo info = run_info(*modded, options.run);
  info.name = options.name.value_or("");
  info.daily = options.daily;
  if (options.daily) setup->seed = daily_seed(host);

  play::Session session(host, *modded, {opening_for(options), std::move(*setup), std::move(info)});
  return run_front_end(host, options.front_end, options.run.mods, session);
}

}  // namespace emberdeep::app
