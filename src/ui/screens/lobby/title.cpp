#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/nouns.hpp"
#include "base/text.hpp"
#include "ui/describe/build.hpp"
#include "ui/describe/describe.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/lobby/screens.hpp"
#include "ui/screens/play/actions.hpp"

namespace emberdeep::ui {
namespace {

constexpr Key kTutorialKey = typed('t');
constexpr Key kKitKey = typed('K');
constexpr Key kVowKey = typed('V');
constexpr Key kModsKey = typed('M');

// A newcomer has no run to continue, so the offer of the tutorial takes that line.
Line headline(const Lobby& lobby, const Wording& wording) {
  const std::vector<SavedRun>& saved = lobby.runs.saved;
  if (saved.empty()) {
    if (!lobby.newcomer) return {};
    return {toned("New here? " + wording.press_verb() + " ", Tone::Notable),
            strong(wording.typing ? "tutorial" : key_label(kTutorialKey)),
            toned(" to learn the game in five minutes.", Tone::Notable)};
  }
  if (wording.typing) return {plain("Continue: " + saved_label(saved.front()))};
  Line line{strong(wording.key_name(Action::Load)),
            plain(" continues: " + saved_label(saved.front()))};
  if (saved.size() > 1) line.push_back(quiet(fmt::format(" (Tab: {} more)", saved.size() - 1)));
  return line;
}

Prose pitch(const RulesEntry& rules) {
  return {about(rules)};
}

Prose pitch(const ClassEntry& entry) {
  if (entry.motto.empty()) return {about(entry)};
  const std::string motto = fmt::format("{} {}.", capitalised(definite(entry)), entry.motto);
  return {{toned(motto, Tone::Notable)}, {}, about(entry)};
}

// The first few rows are picked outright by the keys from `first_key` on.
template <class K, class T>
Picker picker(const std::string& title, const Table<K, T>& table, K picked, ActionVerb verb,
              char32_t first_key) {
  constexpr int kMostKeys = 9;
  Picker list{.title = title, .picked = picked.index};
  for (const K kind : table.kinds()) {
    list.rows.push_back(
        {{verb, kind.index},
         kind.index < kMostKeys ? std::optional(typed(first_key + kind.index)) : std::nullopt,
         {plain(table[kind].name)},
         pitch(table[kind])});
  }
  return list;
}

Row vow_row(const Context& context) {
  const int vow = context.lobby.choices.vow;
  Line label{plain("Vow: "), toned(vow > 0 ? std::to_string(vow) : "none", Tone::Notable)};
  if (const std::optional<int> best = best_vow_of_class(context)) {
    label.push_back(
        toned(*best > 0 ? fmt::format(" (best won: {})", *best) : " (won with none)", Tone::Good));
  }
  return {{ActionVerb::Vows}, kVowKey, label};
}

Row mods_row(const Lobby& lobby) {
  if (lobby.mods.empty()) return {{ActionVerb::Mods}, kModsKey, {plain("Mods")}};
  return {{ActionVerb::Mods},
          kModsKey,
          {plain("Mods: "), toned(fmt::format("{} on", lobby.mods.size()), Tone::Notable)}};
}

// Each class is shown with the portrait of the kit that it would start with.
void add_portraits(TitlePanel& panel, const Context& context) {
  const Catalogue& catalogue = context.known.catalogue;
  const RunChoices& choices = context.lobby.choices;
  const auto face = [](const ClassEntry& hero_class, const KitEntry* kit, const auto& named) {
    return Face{portrait_of(hero_class, kit),
                capitalised(named.name),
                {plain(named.motto.empty() ? "" : capitalised(named.motto) + ".")}};
  };
  for (Row& row : panel.classes.rows) {
    const ClassKind kind{row.id.index};
    const KitEntry* kit =
        chosen_kit(kind == choices.hero_class ? choices : RunChoices{kind}, catalogue);
    row.face = face(catalogue.classes[kind], kit, catalogue.classes[kind]);
  }
  std::vector<KitKind> kits = catalogue.kits.kinds();
  std::ranges::sort(kits, {},
                    [&](KitKind kind) { return std::pair(!catalogue.kits[kind].usual, kind); });
  for (const KitKind kind : kits) {
    const KitEntry& kit = catalogue.kits[kind];
    if (kit.hero_class != choices.hero_class) continue;
    if (&kit == chosen_kit(choices, catalogue)) panel.kits.picked = count_of(panel.kits.rows);
    panel.kits.rows.push_back({.id = {ActionVerb::PickKit, kind.index},
                               .about = describe_kit(catalogue, kit),
                               .face = face(catalogue.classes[kit.hero_class], &kit, kit)});
  }
}

Row details_row(const Context& context) {
  const RunChoices& choices = context.lobby.choices;
  std::string setup = capitalised(context.known.catalogue.rules[choices.rules].name) + " rules";
  if (choices.vow > 0) setup += fmt::format(", vow {}", choices.vow);
  if (choices.mode == Mode::Explorer) setup += ", explorer";
  if (!context.lobby.mods.empty()) setup += ", " + counted(count_of(context.lobby.mods), "mod");
  return {.id = {ActionVerb::More}, .label = {plain(setup)}};
}

TitlePanel title_panel(const Context& context) {
  const Catalogue& catalogue = context.known.catalogue;
  const RunChoices& choices = context.lobby.choices;
  std::vector<std::string> heroes;
  for (const ClassEntry& entry : catalogue.classes) heroes.push_back(indefinite(entry));
  const KitEntry* kit = chosen_kit(choices, catalogue);
  Picker classes =
      picker("Class", catalogue.classes, choices.hero_class, ActionVerb::PickClass, U'a');
  // A class's description assumes its usual kit, so any other kit describes itself.
  if (kit != nullptr && !kit->usual) {
    classes.rows[classes.picked].about = {describe_kit(catalogue, *kit).front(), about(*kit)};
    heroes[classes.picked] += fmt::format(", with the {} kit", kit->name);
  }
  const std::vector<SavedRun>& saved = context.lobby.runs.saved;
  TitlePanel panel{
      .headline = headline(context.lobby, context.wording),
      .continues = !saved.empty(),
      .premise = {strong("Emberdeep"),
                  plain(fmt::format(": the last fire of the world lies {} down.",
                                    counted(catalogue.last_depth, "floor")))},
      .motto = "Take a lantern, fetch the Ember, get out.",
      .classes = std::move(classes),
      .rules = picker("Rules", catalogue.rules, choices.rules, ActionVerb::PickRules, U'1'),
      .kit = {{ActionVerb::Kits},
              kKitKey,
              {plain("Kit: "), toned(kit != nullptr ? kit->name : "none", Tone::Notable)}},
      .vow = vow_row(context),
      .codex = {id_of(Action::Codex),
                context.settings.keys.key_for(Action::Codex),
                {plain("Codex")}},
      .mods = mods_row(context.lobby),
      .heroes = std::move(heroes),
      .details = details_row(context),
      .latest_run = saved.empty() ? "" : saved_label(saved.front()),
      .newcomer = context.lobby.newcomer};
  if (context.wording.device) add_portraits(panel, context);
  return panel;
}

// Digits and the letters before h pick rows here, so they cannot also act as movement keys.
void add_picker_moves(Controls& controls, const KeyMap& keys) {
  append(controls, Controls{{{ActionVerb::Up}, {KeyName::Up}},
                            {{ActionVerb::Down}, {KeyName::Down}},
                            {{ActionVerb::Left}, {KeyName::Left}},
                            {{ActionVerb::Right}, {KeyName::Right}}});
  for (const Direction way : kAll<Direction>) {
    const Point step = offset(way);
    const ActionVerb sideways = step.x < 0 ? ActionVerb::Left : ActionVerb::Right;
    const ActionVerb upright = step.y < 0 ? ActionVerb::Up : ActionVerb::Down;
    Control& control = controls.emplace_back(Control{{step.y == 0 ? sideways : upright}});
    for (const Key key : keys[step_action(way)].keys) {
      if (key.name != KeyName::Text || key.text >= U'h') control.shortcuts.emplace_back(key);
    }
  }
}

RunChoices after_picking(RunChoices choices, const Catalogue& catalogue, ActionId id) {
  const auto turn = [](auto& kind, int step, int count) {
    kind.index = (kind.index + step + count) % count;
  };
  if (id.verb == ActionVerb::PickClass) choices.hero_class.index = id.index;
  if (id.verb == ActionVerb::PickKit) choices.kit = KitKind{id.index};
  if (id.verb == ActionVerb::PickRules) choices.rules.index = id.index;
  if (id.verb == ActionVerb::Up) turn(choices.hero_class, -1, catalogue.classes.size());
  if (id.verb == ActionVerb::Down) turn(choices.hero_class, 1, catalogue.classes.size());
  if (id.verb == ActionVerb::Left) turn(choices.rules, -1, catalogue.rules.size());
  if (id.verb == ActionVerb::Right) turn(choices.rules, 1, catalogue.rules.size());
  if (choices.kit && catalogue.kits[*choices.kit].hero_class != choices.hero_class)
    choices.kit.reset();
  return choices;
}

Response continue_latest(const RunList& runs) {
  if (!runs.saved.empty()) return ask_for(request::Resume{runs.saved.front().file});
  return show(alert_screen("Continue", {"There is no run in progress."}));
}

class TitleScreen : public Screen {
 public:
  void describe(const Context& context, ScreenModel& model) const override {
    const KeyMap& keys = context.settings.keys;
    const bool continues = !context.lobby.runs.saved.empty();
    model.panel = title_panel(context);
    model.buttons = {button(kAccept, kEnter, continues ? "new run" : "begin"),
                     {{ActionVerb::Down}, "↑↓", "class"},
                     {{ActionVerb::Right}, "←→", "rules"},
                     button({ActionVerb::Runs}, kTab, "runs"),
                     button({ActionVerb::Tutorial}, kTutorialKey, "tutorial"),
                     button(keys, Action::Help, "help"),
                     button(keys, Action::Settings, "settings"),
                     button(keys, Action::Quit, "quit")};
    if (continues)
      model.buttons.insert(model.buttons.begin(), button(keys, Action::Load, "continue"));
  }

  bool shows_run() const override { return false; }

  Controls controls(const Context& context) const override {
    Controls controls{{kAccept, {kEnter, typed(' ')}}, {{ActionVerb::Tutorial}, {kTutorialKey}}};
    for (const Action action : {Action::Quit, Action::Settings, Action::Help, Action::Load})
      controls.push_back({id_of(action), {action}});
    controls.push_back({{ActionVerb::Runs}, {kTab}});
    controls.push_back({{ActionVerb::Kits}, {kKitKey}});
    controls.push_back({{ActionVerb::Vows}, {kVowKey, typed('v')}});
    controls.push_back({{ActionVerb::Mods}, {kModsKey}});
    const TitlePanel panel = title_panel(context);
    for (const Picker* list : {&panel.classes, &panel.rules, &panel.kits}) {
      for (const Row& row : list->rows) controls.push_back(control_of(row.id, row.key));
    }
    controls.push_back({id_of(Action::Codex), {Action::Codex}});
    append(controls, Controls{{{ActionVerb::Daily}}, {{ActionVerb::Scores}}, {panel.details.id}});
    add_picker_moves(controls, context.settings.keys);
    return controls;
  }

  Response activate(const Context& context, ActionId id) override {
    const RunChoices& choices = context.lobby.choices;
    if (id == kAccept) return ask_for(choices.new_run());
    if (id == id_of(Action::Load)) return continue_latest(context.lobby.runs);
    if (id == id_of(Action::Quit)) return ask_for(request::Quit{});
    if (id.verb == ActionVerb::Perform) return perform(context, static_cast<Action>(id.index));
    if (id.verb == ActionVerb::Tutorial) return ask_for(request::Tutorial{});
    if (id.verb == ActionVerb::Runs) return show(runs_screen(context));
    if (id.verb == ActionVerb::Daily) return ask_for(choices.new_run({}, true));
    if (id.verb == ActionVerb::Scores) return show(scores_screen(context.lobby.runs));
    if (id.verb == ActionVerb::More) return show(details_screen(context));
    if (id.verb == ActionVerb::Mods) return show(mods_screen(context));
    if (id.verb == ActionVerb::Kits) return pick_kit(context);
    if (id.verb == ActionVerb::Vows) return pick_vow(context);
    return {.change = after_picking(choices, context.known.catalogue, id)};
  }

  Response point(const Context& /*context*/, PointAt /*at*/) override { return {}; }
};

}  // namespace

Handler choosing(RunChoices choices) {
  return [choices](const Context& /*now*/) {
    return Response{.leave = Leave::This, .change = choices};
  };
}

ScreenPtr title_screen() {
  return std::make_unique<TitleScreen>();
}

}  // namespace emberdeep::ui
