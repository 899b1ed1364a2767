#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe/glossary.hpp"
#include "ui/describe/names.hpp"
#include "ui/input/key_names.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/reference/reference.hpp"

namespace emberdeep::ui {
namespace {

// The eight moves, laid out as they point.
Prose compass(const KeyMap& keys) {
  constexpr auto kArrows = words("↖ ", "↑ ", "↗ ", "← ", "  ", "→ ", "↙ ", "↓ ", "↘ ");
  Prose rows(3);
  bounds({3, 3}).for_each([&](Point p) {
    const Point centre{1, 1};
    const Action action = p == centre ? Action::Wait : step_action(direction_to(centre, p));
    rows[p.y].push_back(plain(std::string(kArrows[(3 * p.y) + p.x])));
    rows[p.y].push_back(strong(fmt::format("{:<13}", key_labels_for_help(keys[action].keys))));
  });
  rows[0].push_back(plain("Move, attack, or open a door."));
  rows[1].push_back(plain("With Shift, run."));
  rows[2].push_back(plain("Or click. Right-click examines."));
  return rows;
}

Prose key_help(const Settings& settings) {
  const KeyMap& keys = settings.keys;
  Prose entries;
  for (const Binding& binding : keys.bindings()) {
    if (direction_of(binding.action)) continue;
    entries.push_back({strong(fmt::format("{:<6} ", key_labels_for_help(binding.keys))),
                       plain(fmt::format("{:<31}", binding.meaning))});
  }
  Prose text = compass(keys);
  text.push_back({quiet(settings.arrow_chords
                            ? "Two arrows pressed together step diagonally."
                            : "Ctrl or Alt turns an arrow clockwise: Ctrl-Up is north-east.")});
  text.emplace_back();
  const int half = (count_of(entries) + 1) / 2;
  for (int row = 0; row < half; ++row) {
    text.push_back(entries[row]);
    if (row + half < count_of(entries)) append(text.back(), entries[row + half]);
  }

  return text;
}

Prose rules_help(const Catalogue& catalogue, RulesKind kind, const Wording& wording) {
  const RulesEntry& rules = catalogue.rules[kind];
  return {
      topic("The goal",
            fmt::format("Take the Ember from floor {}, and leave by the way out that opens there. "
                        "Kills earn nothing: each new floor brings health and a boon.",
                        catalogue.last_depth)),
      {},
      topic(rules.name + " rules", joined(rules.about, " ")),
      {},
      topic("Fatigue", fmt::format("Past your stamina you are exhausted{}, and can use no tiring "
                                   "ability. Wait ({}) to recover.",
                                   rules.exhaustion_hinders ? ": you hit and dodge less often" : "",
                                   wording.key_name(Action::Wait))),
      {},
      topic("The lantern",
            fmt::format("It burns oil, which is also money, and wounds heal only under an open or "
                        "high flame. "
                        "Turn it down ({}) or shutter it ({}) to save oil and go unnoticed.",
                        wording.key_name(Action::FlameDown), wording.key_name(Action::Lantern))),
      {},
      topic("Marked cells", "A great attack marks where it will land. Step off the marks."),
      {},
      topic("Unknown items",
            "Potions, scrolls and wands look different in each run. Use one to learn its kind. "
            "Every bad potion is a good thing to throw.")};
}

// What a window draws on a creature.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kSigns{
    {{"asleep", "It cannot dodge."},
     {"hunting", "It knows that you are here."},
     {"fleeing", "It is running away."},
     {"guarding", "It dodges more often."},
     {"exhausted", "A heave would break it."}}};

// A listener has no use for the symbols.
Prose map_help(const Knowledge& known, const Wording& wording) {
  const bool symbols = !wording.typing;
  const bool letters = symbols && !wording.device;
  const Catalogue& catalogue = known.catalogue;
  Prose text;
  const auto add = [&](Tile tile, const std::string& sentence) {
    const Line line = topic(tile_label(catalogue, tile), sentence);
    text.push_back(symbols ? illustrated(tile_icon(known, tile), line) : line);
  };
  if (letters)
    text.push_back(topic("@ You", "Letters are monsters. The sidebar names all that is in view."));
  for (const Terrain terrain : catalogue.terrains.kinds()) {
    if (terrain == Terrain::Unknown) continue;
    add({terrain}, joined(catalogue.terrains[terrain].about, " "));
  }
  add({.terrain = Terrain::Floor, .fire = 1}, catalogue.fire);
  add({.terrain = Terrain::Floor, .gas = 1}, catalogue.gas);
  text.push_back(
      topic(letters ? "^ Trap" : "Trap", "It springs on whatever steps there, monsters too."));
  if (!symbols) return text;
  const auto add_icon = [&](const Icon& icon, std::string_view name, std::string_view meaning) {
    text.push_back(illustrated(icon, topic(name, meaning)));
  };
  add_icon(lantern_icon(), "Your lantern", "It stands where you set it down.");
  if (!letters) {
    add_icon(heard_icon(), "Something astir", "You hear it, or your wick shows it.");
    add_icon(mark_icon(), "A mark", "An attack lands here in that many turns.");
    for (const auto& [id, meaning] : kSigns) {
      add_icon({{ascii_glyph('!')}, Picture{Picture::Subject::Overlay, std::string(id)}},
               capitalised(id), meaning);
    }
    return text;
  }
  add_icon(heard_icon(), "Something astir", "On a colour: you hear it, or your wick shows it.");
  Line items;
  for (const Category category : kAll<Category>) {
    items.push_back(as_span({{ascii_glyph(glyph_of(category)), Role::Legend}}));
    items.back().strong = true;
    items.push_back(plain(fmt::format(" {}  ", name_of(category))));
  }
  text.push_back(items);
  return text;
}

}  // namespace

std::vector<Page> help_pages(const Context& context) {
  const Catalogue& catalogue = context.known.catalogue;
  const RulesKind rules = context.lobby.choices.rules;
  std::vector<Page> pages{context.wording.device ? controls_page(context.wording)
                                                 : Page{"Keys", key_help(context.settings)},
                          {"Rules", rules_help(catalogue, rules, context.wording)},
                          {"Map", map_help(context.known, context.wording)},
                          {"Stats and statuses", glossary(catalogue, rules)}};
  append(pages, guide_pages(context));
  // Whoever has a mouse has a keyboard.
  if (context.wording.device == Device::Mouse)
    pages.insert(pages.begin() + 1, controls_page({.keys = context.wording.keys}));
  return pages;
}

}  // namespace emberdeep::ui
