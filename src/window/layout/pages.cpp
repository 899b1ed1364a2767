// Screens that are there to be read: pages of text, and the card that describes one thing.

#include "base/algorithms.hpp"
#include "ui/scene/icons.hpp"
#include "window/layout/dialog.hpp"
#include "window/layout/screens.hpp"

namespace emberdeep::window {
namespace {

// A paragraph's opening picture, or its note, stands in the margin with the text indented beside
// it.
Block page_text(const LayoutContext& cx, const ui::Page& page, int width) {
  const Metrics& m = cx.metrics;
  const int gap = m.pt(10);
  std::vector<Block> notes;
  int margin = 0;
  for (const std::string& note : page.margin) {
    notes.push_back(text(cx, ui::Line{ui::strong(note)}, width / 3, {m.body(), Align::End}));
    margin = std::max(margin, notes.back().size.width);
  }
  std::vector<Block> paragraphs;
  for (std::size_t index = 0; index < page.text.size(); ++index) {
    ui::Line line = page.text[index];
    Block lead =
        index < notes.size() ? sized(std::move(notes[index]), {margin, 0}, Align::End) : Block{};
    if (notes.empty() && !line.empty() && line.front().icon) {
      lead = art(*line.front().icon, m.icon());
      line.erase(line.begin());
    }
    const int room = width - width_in_row(lead, gap);
    const bool is_heading = line.size() == 1 && line.front().strong;
    Block words = line.empty() ? space({1, m.dot()})
                               : text(cx, line, room, {is_heading ? m.heading() : m.body()});
    const Align down = words.size.height < lead.size.height ? Align::Centre : Align::Start;
    paragraphs.push_back(row({std::move(lead), std::move(words)}, gap, down));
  }
  return column(std::move(paragraphs), m.pt(6));
}

Block portrait_with_bars(const LayoutContext& cx, const ui::MapCell& cell, int width) {
  using Fill = ui::Meter::Fill;
  const Metrics& m = cx.metrics;
  std::optional<ui::Icon> icon;
  if (cell.item) icon = *cell.item;
  if (cell.creature) icon = cell.creature->icon;
  if (!icon) return {};
  Block picture = framed(art(*icon, m.is_small() ? m.icon() : 2 * m.icon()),
                         {Skin::Well, Palette::kBrass}, m.gap());
  if (!cell.creature) return picture;
  const ui::MapCreature& creature = *cell.creature;
  const int room = width - picture.size.width - m.pt(8);
  const auto bar = [&](const char* name, int amount, int most, Fill fill) {
    return meter_bar(
        cx, {name, std::to_string(amount) + "/" + std::to_string(most), amount, most, fill}, 0,
        room, m.small());
  };
  const bool friendly = creature.ally || creature.id == kHeroId;
  return row(
      {std::move(picture),
       column({bar("Health", creature.hp, creature.max_hp, friendly ? Fill::Health : Fill::Danger),
               bar("Fatigue", creature.fatigue, creature.stamina, Fill::Fatigue)},
              m.dot())},
      m.pt(8));
}

// Every page by name if they fit on two lines, and otherwise a way to the next and the last.
Block page_tabs(const LayoutContext& cx, const ui::PagesPanel& panel, int width) {
  const Metrics& m = cx.metrics;
  const int count = count_of(panel.pages);
  if (count == 1) return {};
  std::vector<Block> tabs;
  tabs.reserve(count);
  for (int index = 0; index < count; ++index) {
    tabs.push_back(button(cx,
                          {.id = {ui::ActionVerb::Choose, index},
                           .label = panel.pages[index].title,
                           .skin = index == panel.current ? Skin::Primary : Skin::Button},
                          width));
  }
  Block all = flow(std::move(tabs), width, m.dot());
  if (!m.is_small() && cx.device != ui::Device::Gamepad && all.size.height < 3 * m.touch())
    return all;
  const bool pad = cx.device == ui::Device::Gamepad;
  const int room = width - (2 * m.touch());
  const std::string place = std::to_string(panel.current + 1) + " of " + std::to_string(count);
  return row(
      {icon_button(cx, {ui::ActionVerb::Previous}, pad ? "pad_left_bumper" : "left",
                   "Previous page"),
       sized(label(cx, ui::quiet(place), room, {m.body()}), {room, 0}),
       icon_button(cx, {ui::ActionVerb::Next}, pad ? "pad_right_bumper" : "right", "Next page")},
      0);
}

}  // namespace

void add_pages(const LayoutContext& cx, Layout& layout, const ui::PagesPanel& panel) {
  const ui::Page& page = panel.pages[panel.current];
  const int gap = cx.metrics.pt(cx.metrics.is_small() ? 4 : 10);
  const auto body = [&](Size room) {
    Block tabs = page_tabs(cx, panel, room.width);
    const bool tabbed = tabs.size.height > 0;
    room.height -= tabbed ? tabs.size.height + gap : 0;
    Block words =
        scrolled(cx, Pane::Main, room, [&](int width) { return page_text(cx, page, width); });
    // The tabs must not move from page to page.
    if (tabbed) words = sized(std::move(words), room, Align::Start, Align::Start);
    return column({std::move(tabs), std::move(words)}, gap);
  };
  add_dialog(cx, layout,
             {.title = page.title, .width = panel.pages.size() > 2 ? 860 : 640, .body = body});
}

void add_card(const LayoutContext& cx, Layout& layout, const ui::Card& card) {
  const Metrics& m = cx.metrics;
  const std::optional<ui::MapModel>& map = cx.model.map;
  const ui::MapCell* cell = map && map->cursor ? &map->cells[*map->cursor] : nullptr;
  const auto words = [&](int width) {
    return column({cell != nullptr ? portrait_with_bars(cx, *cell, width) : Block{},
                   text(cx, card.text, width, {m.prose()})},
                  m.pt(8));
  };
  std::vector<ButtonSpec> footer = offered_buttons(cx);
  // No button is highlighted, since walking up to the thing is seldom what is wanted.
  for (ButtonSpec& spec : footer) spec.skin = Skin::Button;
  add_dialog(cx, layout,
             {.title = card.title,
              .body =
                  [&](Size room) {
                    if (m.is_tall()) room.height = std::min(room.height, m.pixels.height * 3 / 10);
                    return scrolled(cx, Pane::Main, room, words);
                  },
              .footer = footer});
}

}  // namespace emberdeep::window
