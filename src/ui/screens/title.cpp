#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe.hpp"
#include "ui/screens/runs.hpp"
#include "ui/screens/screens.hpp"

namespace emberdeep::ui {
namespace {

constexpr auto kLogo = words("█▀▀▀ █▄ ▄█ █▀▀▄ █▀▀▀ █▀▀▄ █▀▀▄ █▀▀▀ █▀▀▀ █▀▀▄",
                             "█▀▀  █ ▀ █ █▀▀▄ █▀▀  █▄▄▀ █  █ █▀▀  █▀▀  █▄▄▀",
                             "█▄▄▄ █   █ █▄▄▀ █▄▄▄ █ ▀▄ █▄▄▀ █▄▄▄ █▄▄▄ █   ");

// The keys that pick the first entry of each list outright.
constexpr char32_t kFirstClassKey = U'a';
constexpr char32_t kFirstRulesKey = U'1';
constexpr int kMostShortcuts = 9;
constexpr Key kTutorialKey = typed('t');

// A newcomer has no run to continue, so the offer of the tutorial takes that line.
Line headline(const State& state) {
  if (!state.newcomer || !state.shelf.saved.empty()) return runs_line(state);
  const Theme& theme = state.theme;
  return {theme.toned("New here? " + state.press_verb() + " ", Tone::Notable),
          theme.strong(state.typing ? "tutorial" : key_label(kTutorialKey)),
          theme.toned(" to learn the game in five minutes.", Tone::Notable)};
}

Prose pitch(const Theme& theme, const RulesEntry& rules) {
  return {about(theme, rules)};
}

Prose pitch(const Theme& theme, const ClassEntry& calling) {
  if (calling.motto.empty()) return {about(theme, calling)};
  const std::string motto = fmt::format("The {} {}.", calling.name, calling.motto);
  return {{theme.toned(motto, Tone::Notable)}, {}, about(theme, calling)};
}

// Draws a list of names beside the description of the one that is picked.
template <class K, class T>
void draw_picker(Canvas& canvas, Rect inside, const Table<K, T>& table, K picked,
                 char32_t first_key) {
  constexpr int kListWidth = 14;
  const Theme& theme = canvas.theme();
  const int first = picked.index / inside.height * inside.height;
  for (int index = first; index < std::min(table.size(), first + inside.height); ++index) {
    const Rect row{inside.x, inside.y + index - first, kListWidth, 1};
    const Key key = typed(index < kMostShortcuts ? first_key + index : U' ');
    canvas.write(row.corner(),
                 {theme.strong(index < kMostShortcuts ? key_label(key) : " "),
                  theme.plain("  " + capitalised(table[K{index}].name))},
                 row.width);
    if (index == picked.index)
      canvas.highlight({row.x - 1, row.y, row.width + 1, 1}, theme.selection);
    canvas.add({row, key});
  }
  const Rect text{inside.x + kListWidth + 2, inside.y, inside.width - kListWidth - 2,
                  inside.height};
  canvas.write_rows(text, wrap(pitch(theme, table[picked]), text.width));
}

template <class K>
void pick(K& picked, int count, int step, Key key, char32_t first_key) {
  picked.index = (picked.index + step + count) % count;
  if (key.text >= first_key && key.text < first_key + std::min(count, kMostShortcuts)) {
    picked.index = static_cast<int>(key.text - first_key);
  }
}

class TitleScreen : public Screen {
 public:
  Reaction press(State& state, Key key) override {
    if (key == kEnter || key == typed(' ')) {
      return ask_for(request::NewRun{state.hero_class, state.rules});
    }
    if (key == kTutorialKey) return ask_for(request::Tutorial{});
    const std::optional<Action> action = state.keys.action(key);
    if (action == Action::Quit) return ask_for(request::Quit{});
    if (action == Action::Settings) return perform(state, *action);
    if (action == Action::Help) return show(help_screen(state));
    if (action == Action::Load) return continue_latest(state);
    if (key == kTab) return show(runs_screen(state));

    // Letters and digits that pick an entry are not also arrows here.
    const std::optional<Direction> way = menu_direction(state, key);
    const bool arrow = way && (key.name != KeyName::Text || key.text >= U'h');
    const Point step = arrow ? offset(*way) : Point{};
    pick(state.hero_class, state.catalogue.classes.size(), step.y, key, kFirstClassKey);
    pick(state.rules, state.catalogue.rules.size(), step.y == 0 ? step.x : 0, key, kFirstRulesKey);
    return {};
  }

  bool shows_scene() const override { return false; }

  void draw(Canvas& canvas, const State& state) const override {
    const Theme& theme = state.theme;
    const Rect page = centred_panel(canvas.size(), {74, 21});
    canvas.write_centred(page.y, headline(state));
    for (int row = 0; row < count_of(kLogo); ++row) {
      canvas.write_centred(page.y + 1 + row,
                           {{std::string(kLogo[row]), blend(theme.lantern, theme.dusk, row * 45)}});
    }
    canvas.write_centred(page.y + 5,
                         {theme.strong("Emberdeep"),
                          theme.plain(fmt::format(": the last fire of the world lies {} down.",
                                                  counted(state.catalogue.last_depth, "floor")))});
    canvas.write_centred(page.y + 6, {theme.quiet("Take a lantern, fetch the Ember, get out.")});
    draw_picker(canvas, canvas.panel({page.x, page.y + 7, page.width, 9}, "Class", theme.border),
                state.catalogue.classes, state.hero_class, kFirstClassKey);
    draw_picker(canvas, canvas.panel({page.x, page.y + 16, page.width, 7}, "Rules", theme.border),
                state.catalogue.rules, state.rules, kFirstRulesKey);
  }

  Hints hints(const State& state) const override {
    Hints hints{{kEnter, state.shelf.saved.empty() ? "begin" : "new run"},
                {{KeyName::Down}, "class", "↑↓"},
                {{KeyName::Right}, "rules", "←→"},
                {kTab, "runs"},
                {kTutorialKey, "tutorial"},
                {state.keys.key_for(Action::Help), "help"},
                {state.keys.key_for(Action::Settings), "settings"},
                {state.keys.key_for(Action::Quit), "quit"}};
    if (!state.shelf.saved.empty())
      hints.insert(hints.begin(), {state.keys.key_for(Action::Load), "continue"});
    return hints;
  }

  Outline outline(const State& state) const override {
    const Catalogue& catalogue = state.catalogue;
    Outline outline{.title = "Emberdeep. Take a lantern, fetch the Ember, get out.",
                    .insistent = true};
    if (state.shelf.saved.empty()) {
      outline.text = {headline(state)};
    } else {
      outline.offers.push_back({words_of(runs_line(state)), {state.keys.key_for(Action::Load)}});
    }
    const int count = catalogue.classes.size();
    for (const ClassKind kind : catalogue.classes.kinds()) {
      std::vector keys((kind.index - state.hero_class.index + count) % count, Key{KeyName::Down});
      keys.push_back(kEnter);
      outline.offers.push_back({"Begin as " + with_article(catalogue.classes[kind].name), keys,
                                pitch(state.theme, catalogue.classes[kind])});
    }
    const RulesEntry& rules = catalogue.rules[state.rules];
    outline.offers.push_back({"Tutorial", {kTutorialKey}});
    outline.offers.push_back(
        {"Change the rules, now " + rules.name, {{KeyName::Right}}, pitch(state.theme, rules)});
    outline.offers.push_back({"Runs: saves, daily, seed, mode and scores", {kTab}});
    outline.offers.push_back({"Settings", {state.keys.key_for(Action::Settings)}});
    outline.offers.push_back({"Quit", {state.keys.key_for(Action::Quit)}});
    return outline;
  }
};

}  // namespace

ScreenPtr title_screen() {
  return std::make_unique<TitleScreen>();
}

}  // namespace emberdeep::ui
