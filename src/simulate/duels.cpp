#include "simulate/duels.hpp"

#include <fmt/format.h>

#include <map>

#include "simulate/duel.hpp"
#include "simulate/trial.hpp"

namespace emberdeep::simulation {
namespace {

struct Losses {
  int duels = 0;
  EnumMap<Style, double> sums;

  void add(const EnumMap<Style, double>& losses) {
    ++duels;
    for (const Style style : kAll<Style>) sums[style] += losses[style];
  }

  std::string row(std::string_view label) const {
    const auto change = [&](Style style, Style from) {
      return 100 * ((sums[style] / sums[from]) - 1);
    };
    return fmt::format(
        "  {:<10} {:>5} {:>15.1f} {:>6.1f} ({:+.0f}%) {:>+11.0f}% {:>+12.0f}% {:>+12.0f}%\n", label,
        duels, sums[Style::AttackAndWait] / duels, sums[Style::Best] / duels,
        change(Style::Best, Style::AttackAndWait), change(Style::NoWait, Style::Best),
        change(Style::NoGuard, Style::Best), change(Style::NoHeave, Style::Best));
  }
};

// By depth.
std::map<int, World> heroes_in_each_act(const std::shared_ptr<const Content>& content,
                                        RunSetup setup, std::uint64_t last_seed) {
  const Catalogue catalogue = catalogue_of(*content);
  std::map<int, World> heroes;
  for (; std::ssize(heroes) < content->acts.size(); ++setup.seed) {
    run_trial(content, catalogue, setup, {pilot::Bot::Tactical}, [&](const World& world) {
      const ActDef& act = content->acts[content->act_at(world.floor.depth)];
      if (world.floor.depth == (act.first_depth + act.last_depth + 1) / 2)
        heroes.try_emplace(world.floor.depth, world);
    });
    if (setup.seed == last_seed) break;
  }
  return heroes;
}

}  // namespace

std::string duels_text(const std::shared_ptr<const Content>& content,
                       const std::vector<RunSetup>& setups, std::uint64_t last_seed) {
  std::string text = "Health lost in a duel, and how much more best play loses without each move\n";
  text += fmt::format("  {:<10} {:>5}", "", "duels");
  for (const Style style : kAll<Style>) text += fmt::format(" {:>13}", name_of(style));
  text += '\n';

  Losses all;
  for (const RunSetup& own : setups) {
    Losses of_class;
    for (const auto& [depth, world] : heroes_in_each_act(content, own, last_seed)) {
      for (const MonsterKind kind : content->monsters.kinds()) {
        const MonsterDef& monster = content->monsters[kind];
        if (content->monster_weight(kind, depth) == 0 || monster.damage.highest() == 0) continue;
        const EnumMap<Style, double> losses = solve_duel(world, kind);
        of_class.add(losses);
        all.add(losses);
      }
    }
    if (of_class.duels > 0) text += of_class.row(content->classes[own.hero_class].id);
  }
  return text + (all.duels > 0 ? all.row("all") : "  None: no run got to the middle of an act.\n");
}

}  // namespace emberdeep::simulation
