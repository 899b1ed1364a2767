#pragma once

#include <functional>

#include "model/kinds.hpp"
#include "protocol/listed_mod.hpp"
#include "ui/request.hpp"
#include "ui/state/run_list.hpp"

namespace emberdeep::ui {

// How the next run will start, unless the player picks otherwise.
struct RunChoices {
  ClassKind hero_class;
  RulesKind rules;
  Mode mode = Mode::Permadeath;
  std::optional<KitKind> kit;  // One of that class's, or absent for its usual one.
  int vow = 0;

  request::NewRun new_run(std::optional<std::uint64_t> seed = {}, bool daily = false) const {
    return {hero_class, rules, seed, daily, kit, vow};
  }
};

// What the title and the screens round it show.
struct Lobby {
  RunChoices choices;
  RunList runs;
  bool newcomer = false;  // The title then offers the tutorial.
  // The run that is open, if any. Its entry in `runs` may be out of date.
  std::function<std::optional<RunSummary>()> open_run;
  std::vector<std::string> mods;  // Those that a new run would have.
  std::function<std::vector<ListedMod>()> list_mods;
};

}  // namespace emberdeep::ui
