#include "ui/screens/play/flames.hpp"

#include "base/text.hpp"
#include "ui/describe/refusals.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/play/actions.hpp"

namespace emberdeep::ui {

// Past either end, this asks for the present flame, and the rules refuse with the right words.
Response turn_flame(const Knowledge& known, int step) {
  const int notch =
      std::clamp(static_cast<int>(known.view.hero.flame) + step, 0, static_cast<int>(Flame::High));
  return attempt(known, command::SetFlame{static_cast<Flame>(notch)});
}

Response flare(const Knowledge& known) {
  const bool is_high = known.view.hero.flame == Flame::High;
  return attempt(known, command::SetFlame{is_high ? Flame::Open : Flame::High});
}

Response pick_flame(const Knowledge& known) {
  const Flame now = known.view.hero.flame;
  if (known.view.hero.lantern_at || known.view.hero.has_ember)
    return attempt(known, command::SetFlame{now});
  Menu menu{.title = "Which flame?", .cards = true, .selected = static_cast<int>(now)};
  for (const Flame flame : kAll<Flame>) {
    const command::SetFlame turn{flame};
    const char* cost = flame > now ? ", takes a turn" : ", free";
    menu.items.push_back({.key = typed(name_of(flame).front()),
                          .label = {toned(capitalised(name_of(flame)), Tone::Notable),
                                    quiet(flame == now ? ", as now" : cost)},
                          .handler = attempting(turn),
                          .about = {{plain(joined(known.catalogue.flames[flame].about, " "))}},
                          .refusal = refusal_of(known, turn),
                          .face = {.icon = flame_icon(flame)}});
  }
  return show(menu_screen(std::move(menu)));
}

}  // namespace emberdeep::ui
