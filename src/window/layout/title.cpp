#include "base/algorithms.hpp"
#include "ui/scene/icons.hpp"
#include "window/layout/rows.hpp"
#include "window/layout/screens.hpp"

namespace emberdeep::window {
namespace {

ButtonSpec title_button(const LayoutContext& cx, ui::ActionId id, std::string name,
                        std::string_view picture, std::string about) {
  const ui::Button* known = find_by(cx.model.buttons, &ui::Button::id, id);
  return {.id = id,
          .label = std::move(name),
          .icon = ui::emblem(picture),
          .keys = known != nullptr ? known->keys : "",
          .about = std::move(about)};
}

ButtonSpec tutorial_button(const LayoutContext& cx) {
  return title_button(cx, {ui::ActionVerb::Tutorial}, "Tutorial", "tutorial",
                      "A few rooms that teach walking, fighting and the lantern.");
}

// Continue comes first, when there is a run.
Block main_buttons(const LayoutContext& cx, const ui::TitlePanel& panel, int width) {
  const Metrics& m = cx.metrics;
  std::vector<ButtonSpec> specs;
  if (panel.continues) {
    specs.push_back(title_button(cx, ui::id_of(ui::Action::Load), "Continue", "play",
                                 "Go back to the run that you played last."));
    specs.back().note = panel.latest_run;
  }
  specs.push_back(title_button(
      cx, ui::kAccept, "New run", "descend",
      "Enter a new dungeon with the hero that you have picked. Your other runs are kept."));
  // Enter begins a new run, so with a keyboard that is the button to highlight.
  (cx.device == ui::Device::Keyboard ? specs.back() : specs.front()).skin = Skin::Primary;
  if (panel.newcomer) {
    specs.push_back(tutorial_button(cx));
    if (!m.is_small()) specs.back().note = "New here? Learn in five minutes.";
  }
  if (m.is_tall() && !panel.continues) return button_grid(cx, specs, width, m.text_pt(140));
  std::vector<Block> buttons;
  buttons.reserve(specs.size());
  for (const ButtonSpec& spec : specs) buttons.push_back(button(cx, spec, width, true));
  return column(std::move(buttons), m.gap());
}

// Where room is short, each is a picture over a small word.
Block lesser_buttons(const LayoutContext& cx, const ui::TitlePanel& panel, int width) {
  const Metrics& m = cx.metrics;
  std::vector<ButtonSpec> specs{
      title_button(cx, {ui::ActionVerb::Daily}, "Daily", "daily",
                   "Everyone gets the same dungeon today."),
      title_button(cx, panel.codex.id, "Codex", "codex", "What you have met in all your runs."),
      title_button(cx, {ui::ActionVerb::Scores}, "Scores", "score", "The runs that have ended."),
      title_button(cx, ui::id_of(ui::Action::Settings), "Settings", "settings",
                   "Colours, sound, the size of text and the keys."),
      title_button(cx, ui::id_of(ui::Action::Help), "Help", "help", "The rules and the controls.")};
  specs[1].keys = key_of_row(panel.codex);
  if (!panel.newcomer) specs.push_back(tutorial_button(cx));
  specs.push_back(
      title_button(cx, panel.mods.id, "Mods", "rune", "Turn installed mods on and off."));
  specs.back().keys = key_of_row(panel.mods);
  specs.push_back(
      title_button(cx, ui::id_of(ui::Action::Quit), "Quit", "quit", "Your runs are saved."));
  if (!m.is_small()) {
    specs.insert(specs.end() - 1,
                 title_button(cx, {ui::ActionVerb::Runs}, "Runs", "save",
                              "Continue or abandon any run, type a seed, or change the mode."));
    return button_grid(cx, specs, width, width * 2 / 5);
  }
  const int fitting = (width + m.dot()) / (m.pt(46) + m.dot());
  const int columns = fitting >= count_of(specs) ? count_of(specs) : (count_of(specs) + 1) / 2;
  const Size size{column_width(width, columns, m.dot()), m.pt(52)};
  std::vector<Block> tiles;
  for (const ButtonSpec& spec : specs) {
    Block face = column(
        {art(*spec.icon, m.icon()), label(cx, ui::plain(spec.label), size.width, {m.caption()})}, 0,
        Align::Centre);
    tiles.push_back(pressable(backed(sized(std::move(face), size), piece::Plate{Skin::Button}),
                              {.id = spec.id, .name = spec.label, .tip = tip_of(spec)}));
  }
  return flow(std::move(tiles), width, m.dot(), Align::Centre);
}

Block class_tiles(const LayoutContext& cx, const ui::Picker& classes, int width) {
  const Metrics& m = cx.metrics;
  const int side = m.is_small() ? 2 * m.icon() : 3 * m.icon();
  const int columns =
      std::clamp((width + m.gap()) / (side + (2 * m.gap())), 1, count_of(classes.rows));
  const int each = column_width(width, columns, m.gap());
  std::vector<Block> tiles;
  for (int index = 0; const ui::Row& entry : classes.rows) {
    const bool picked = index++ == classes.picked;
    Block portrait = art(entry.face.icon.value_or(ui::Icon{}), side, greyed_if(!picked));
    if (picked) portrait = backed(std::move(portrait), piece::Halo{Palette::kGold});
    const ui::Span name = picked ? ui::strong(entry.face.name) : ui::plain(entry.face.name);
    Block caption =
        sized(label(cx, name, each - (2 * m.gap()), {m.small()}), {0, m.small().line_height()});
    Block tile = sized(
        padded(column({std::move(portrait), std::move(caption)}, 0, Align::Centre), 0, m.gap()),
        {each, 0});
    tiles.push_back(pressable(
        backed(std::move(tile), piece::Plate{picked ? Skin::Selected : Skin::Well}),
        {.id = entry.id, .name = entry.face.name, .tip = {entry.face.name, {entry.face.note}}}));
  }
  return flow(std::move(tiles), width, m.gap(), Align::Centre);
}

Block hero_picker(const LayoutContext& cx, const ui::TitlePanel& panel, int width) {
  const Metrics& m = cx.metrics;
  const int padding = m.padding();
  const int room = width - (2 * padding);
  std::vector<ButtonSpec> specs;
  specs.reserve(panel.kits.rows.size());
  for (int index = 0; const ui::Row& kit : panel.kits.rows)
    specs.push_back({.id = kit.id,
                     .label = kit.face.name,
                     .skin = index++ == panel.kits.picked ? Skin::Selected : Skin::Button,
                     .about = ui::words_of(kit.face.note)});
  specs.push_back({.id = panel.details.id,
                   .label = "Details",
                   .about = "The hero's numbers, the rule set and the vow."});
  const ui::Face& face = panel.kits.rows.empty() ? panel.classes.rows[panel.classes.picked].face
                                                 : panel.kits.rows[panel.kits.picked].face;
  const Type type = m.prose();
  ui::Line line = face.note;
  line.push_back(ui::quiet(" " + ui::words_of(panel.details.label) + "."));
  Block whole =
      column({class_tiles(cx, panel.classes, room), button_grid(cx, specs, room, m.pt(80)),
              sized(fitted(cx, line, room, 1, {type, Align::Centre}), {room, type.line_height()})},
             m.pt(m.is_small() ? 4 : 8), Align::Centre);
  return framed(std::move(whole), {Skin::Glass, Palette::kBrass}, padding);
}

Block masthead(const LayoutContext& cx, const ui::TitlePanel& panel, int width, int most_dots) {
  const Metrics& m = cx.metrics;
  const Size logo{144, 32};
  const int dot = std::clamp(width / logo.width, 1, most_dots);
  return column({filled({logo.width * dot, logo.height * dot}, piece::Illustration{"logo"}),
                 m.is_low() ? Block{}
                            : fitted(cx, {ui::plain(panel.motto)}, width, 1,
                                     {m.prose(), Align::Centre, {}, 100, true})},
                0, Align::Centre);
}

}  // namespace

void add_title(const LayoutContext& cx, Layout& layout, const ui::TitlePanel& panel) {
  const Metrics& m = cx.metrics;
  const Rect safe =
      m.is_small() ? cx.safe() : cx.safe().grown(-std::min(m.pt(28), m.pixels.width / 50));
  const int gap = m.pt(m.is_small() ? 4 : 14);
  if (m.is_tall()) {
    const int width = std::min(safe.width, m.text_pt(480));
    const Rect head =
        layout.place(masthead(cx, panel, safe.width, 2 * m.dot()), safe, Align::Centre, {});
    const Rect rest = below(safe, head, gap);
    layout.place(scrolled(cx, Pane::Main, {width, rest.height},
                          [&](int room) {
                            return column(
                                {hero_picker(cx, panel, room), main_buttons(cx, panel, room),
                                 lesser_buttons(cx, panel, room)},
                                gap, Align::Centre);
                          }),
                 rest, Align::Centre, Align::End);
    return;
  }
  const int width = std::min(safe.width * 42 / 100, m.text_pt(432));
  const Rect menu = layout.place(
      scrolled(cx, Pane::Main, {width, safe.height},
               [&](int room) {
                 const int narrow = m.is_small() ? room : std::min(room, m.text_pt(350));
                 return sized(
                     column({masthead(cx, panel, room, m.is_low() ? m.dot() : 2 * m.dot()),
                             space({1, m.is_small() ? 0 : gap}), main_buttons(cx, panel, narrow),
                             lesser_buttons(cx, panel, narrow)},
                            gap, Align::Centre),
                     {room, 0});
               }),
      safe, {}, Align::Centre);
  const Rect rest = between({menu.right() + gap, safe.y}, {safe.right(), safe.bottom()});
  layout.place(scrolled(cx, Pane::Side, {std::min(rest.width, m.text_pt(500)), rest.height},
                        [&](int room) { return hero_picker(cx, panel, room); }),
               rest, Align::End, Align::End);
}

}  // namespace emberdeep::window
