#include "agent/agent.hpp"

#include <iostream>

#include "agent/request.hpp"
#include "app/commands/commands.hpp"
#include "app/given_mods.hpp"
#include "platform/desktop/process.hpp"

namespace emberdeep::app {

Failure run_agent(const Host& host, const AgentOptions& options) {
  const Result<GivenMods> mods = GivenMods::load(host, options.run.mods);
  if (!mods) return mods.error();
  const Result<ModdedContent> modded =
      options.save ? mods->content_for(*host.storage, *options.save) : mods->modded;
  if (!modded) return modded.error();
  Result<agent::Agent> opened =
      agent::Agent::open(host, *modded, options.run, {options.save, options.record});
  if (!opened) return opened.error();
  agent::Agent& game = *opened;
  game.use_compact_form(options.compact);

  std::ios::sync_with_stdio(false);
  Result<std::string> observation = game.look();
  while (observation) {
    for (const std::string& notice : game.take_notices()) std::cerr << notice << '\n';
    // With its newline attached, a long line leaves in one write.
    if (!(std::cout << observation->append("\n") << std::flush)) return game.close();
    if (game.awaits_pause()) platform::await_input(kPauseInPlay, [&] { game.note_pause(); });
    const std::optional<Result<std::string>> line = agent::read_request_line(std::cin);
    if (!line) return game.close();
    observation = *line ? game.answer(**line) : game.refuse(line->error());
  }
  return observation.error();
}

}  // namespace emberdeep::app
