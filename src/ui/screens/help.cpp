#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe.hpp"
#include "ui/glossary.hpp"
#include "ui/scene/letters.hpp"
#include "ui/screens/pages.hpp"
#include "ui/screens/screens.hpp"

namespace emberdeep::ui {
namespace {

std::string all_keys(const Binding& binding) {
  std::vector<std::string> labels;
  for (const Key key : binding.keys) {
    if (key.name != KeyName::Centre) labels.push_back(key_label(key));
  }
  return joined(labels, " ");
}

// The eight moves, laid out as they point.
Prose compass(const State& state) {
  constexpr auto kArrows = words("↖ ", "↑ ", "↗ ", "← ", "  ", "→ ", "↙ ", "↓ ", "↘ ");
  Prose rows(3);
  bounds({3, 3}).for_each([&](Point p) {
    const Point centre{1, 1};
    const Action action = p == centre ? Action::Wait : static_cast<Action>(direction_to(centre, p));
    rows[p.y].push_back(state.theme.plain(std::string(kArrows[(3 * p.y) + p.x])));
    rows[p.y].push_back(state.theme.strong(fmt::format("{:<13}", all_keys(state.keys[action]))));
  });
  rows[0].push_back(state.theme.plain("Move, attack, or open a door."));
  rows[1].push_back(state.theme.plain("With Shift, run."));
  rows[2].push_back(state.theme.plain("Or click. Right-click examines."));
  return rows;
}

Prose key_help(const State& state) {
  Prose entries;
  for (const Binding& binding : state.keys.bindings()) {
    if (direction_of(binding.action)) continue;
    entries.push_back({state.theme.strong(fmt::format("{:<6} ", all_keys(binding))),
                       state.theme.plain(fmt::format("{:<31}", binding.meaning))});
  }
  Prose text = compass(state);
  text.push_back({state.theme.quiet(
      state.arrow_chords ? "Two arrows pressed together step diagonally."
                         : "Ctrl or Alt turns an arrow clockwise: Ctrl-Up is north-east.")});
  text.emplace_back();
  const int half = (count_of(entries) + 1) / 2;
  for (int row = 0; row < half; ++row) {
    text.push_back(entries[row]);
    if (row + half < count_of(entries)) append(text.back(), entries[row + half]);
  }
  text.push_back({state.theme.quiet(
      "Window: F2 tiles, F3 motion, F4 mute, F7 F8 volume, F11 full, + - zoom")});
  return text;
}

Prose rules_help(const State& state) {
  const Theme& theme = state.theme;
  const RulesEntry& rules = state.catalogue.rules[state.rules];
  return {
      theme.topic(
          "The goal",
          fmt::format("Take the Ember from floor {}, and leave by the way out that opens there. "
                      "Kills earn nothing: each new floor brings health and a boon.",
                      state.catalogue.last_depth)),
      {},
      theme.topic(rules.name + " rules", joined(rules.about, " ")),
      {},
      theme.topic("Fatigue",
                  fmt::format("Past your stamina you are exhausted{}, and can use no ability. "
                              "Wait ({}) to recover.",
                              rules.exhaustion_hinders ? ": you hit and dodge less often" : "",
                              state.key_name(Action::Wait))),
      {},
      theme.topic(
          "The lantern",
          fmt::format("It burns oil each turn, and wounds heal only while it burns. Shutter it "
                      "({}) to save oil and go unnoticed.",
                      state.key_name(Action::Lantern))),
      {},
      theme.topic("Marked cells", "A great attack marks where it will land. Step off the marks."),
      {},
      theme.topic(
          "Unknown items",
          "Potions, scrolls and wands look different in each run. Use one to learn its kind. "
          "Every bad potion is a good thing to throw.")};
}

Prose map_help(const State& state) {
  const Catalogue& catalogue = state.catalogue;
  Prose text;
  const auto add = [&](Tile tile, const std::string& sentence) {
    const Cell letter = ground_letter(state, {.tile = tile, .sight = Sight::Visible});
    text.push_back({as_span(letter), state.theme.plain(" ")});
    append(text.back(), state.theme.topic(tile_label(catalogue, tile), sentence));
  };
  text.push_back(
      state.theme.topic("@ You", "Letters are monsters. The sidebar names all that is in view."));
  for (const Terrain terrain : catalogue.terrains.kinds()) {
    if (terrain == Terrain::Unknown) continue;
    add({terrain}, joined(catalogue.terrains[terrain].about, " "));
  }
  add({.terrain = Terrain::Floor, .fire = 1}, catalogue.fire);
  add({.terrain = Terrain::Floor, .gas = 1}, catalogue.gas);
  text.push_back(state.theme.topic("^ Trap", "It springs on whatever steps there, monsters too."));
  Line items;
  for (const Category category : kAll<Category>) {
    items.push_back(state.theme.strong(std::string(1, glyph_of(category))));
    items.push_back(state.theme.plain(fmt::format(" {}  ", name_of(category))));
  }
  text.push_back(items);
  return text;
}

}  // namespace

ScreenPtr help_screen(const State& state) {
  return pages_screen({{"Keys", key_help(state)},
                       {"Rules", rules_help(state)},
                       {"Map", map_help(state)},
                       {"Stats and statuses", glossary(state)}});
}

}  // namespace emberdeep::ui
