// A choice that shapes the run, dealt as cards: boons, keystones, a shrine's offers, routes.

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/scene/icons.hpp"
#include "window/layout/rows.hpp"
#include "window/layout/screens.hpp"

namespace emberdeep::window {
namespace {

ui::Rgb colour_of_card(const LayoutContext& cx, const ui::Row& entry) {
  return entry.face.hue ? on_dark(cx.theme(), cx.theme().hues[*entry.face.hue]) : Palette::kBrass;
}

Block card_price(const LayoutContext& cx, const ui::Row& entry, int width) {
  if (entry.face.price.empty()) return {};
  const Metrics& m = cx.metrics;
  return row({art(ui::emblem("oil"), m.icon()),
              text(cx,
                   ui::Line{ui::toned(capitalised(entry.face.price),
                                      entry.refusal.empty() ? Tone::Warning : Tone::Bad)},
                   width - m.icon() - m.gap(), {m.small(Typeface::Bold)})},
             m.gap());
}

// An upright card has its picture on top, and a wide one has it at the left.
Block card_face(const LayoutContext& cx, const ui::Row& entry, int width, bool upright) {
  const Metrics& m = cx.metrics;
  const ui::Face& face = entry.face;
  const Align align = upright ? Align::Centre : Align::Start;
  const auto look = greyed_if(!entry.refusal.empty());
  const int side = upright && !m.is_low() ? 3 * m.icon() : 16 * (m.dot() * 3 / 2);
  const int glow = upright ? side / 4 : m.dot();
  Block picture = backed(padded(art(*face.icon, side, look), glow, glow),
                         piece::Halo{colour_of_card(cx, entry)});
  const int room = upright ? width : width - picture.size.width - m.pt(8);
  const bool one_word = face.name.find(' ') == std::string::npos;
  Block heading = column({fitted(cx, {ui::plain(face.name)}, room, one_word ? 1 : 2,
                                 {m.heading(), align, cx.theme().bright}),
                          text(cx, face.note, room, {m.small(), align})},
                         0, align);
  Block top = upright ? column({std::move(picture), std::move(heading)}, 0, align)
                      : row({std::move(picture), std::move(heading)}, m.pt(8));
  const Type body = m.prose();
  const ui::Prose& about = face.text.empty() ? entry.about : face.text;
  const ui::Prose asides(about.begin() + (about.empty() ? 0 : 1), about.end());

  return column(
      {std::move(top),
       upright ? filled({width * 2 / 3, m.dot()}, Tint{colour_of_card(cx, entry), 50}) : Block{},
       about.empty() ? Block{} : text(cx, about.front(), width, {body, align}),
       text(cx, asides, width, {m.small(), align}), text(cx, face.works_with, width, {body, align}),
       card_price(cx, entry, width)},
      m.pt(upright && !m.is_low() ? 8 : 3), align);
}

Block card_spread(const LayoutContext& cx, const ui::MenuPanel& panel, int width) {
  const Metrics& m = cx.metrics;
  std::vector<int> indices;
  for (int index = 0; index < count_of(panel.rows); ++index) {
    if (panel.rows[index].face.icon) indices.push_back(index);
  }
  const int gap = m.pt(m.is_small() ? 6 : 16);
  const int count = std::max(1, count_of(indices));
  const bool upright = !m.is_tall() && (count * (m.text_pt(170) + gap)) - gap <= width;
  const int columns = upright ? count : std::clamp(width / m.text_pt(280), 1, 2);
  const int each = std::min(column_width(width, columns, gap), m.text_pt(upright ? 270 : 520));
  const int padding = m.padding() + m.dot();
  std::vector<Block> cards;
  int tallest = upright && !m.is_low() ? m.pt(330) : 0;
  for (const int index : indices) {
    cards.push_back(card_face(cx, panel.rows[index], each - (2 * padding), upright));
    if (columns > 1) tallest = std::max(tallest, cards.back().size.height);
  }
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const ui::Row& entry = panel.rows[indices[i]];
    const bool selected = indices[i] == panel.selected;
    Block face = sized(std::move(cards[i]), {each - (2 * padding), tallest},
                       upright ? Align::Centre : Align::Start, Align::Start);
    Block card =
        framed(std::move(face),
               {selected ? Skin::Selected : Skin::Panel, colour_of_card(cx, entry)}, padding);
    Block key = m.is_small() ? Block{}
                             : hint(cx, selected ? ui::kAccept : ui::ActionId{}, key_of_row(entry));
    if (upright) card.put(std::move(key), {padding, padding});
    cards[i] = pressable(std::move(card), row_hotspot(panel, indices[i], Hotspot::Role::Card));
  }
  return sized(flow(std::move(cards), width, gap, Align::Centre), {width, 0});
}

std::vector<ButtonSpec> choice_buttons(const LayoutContext& cx, const ui::MenuPanel& panel) {
  std::vector<ButtonSpec> specs;
  for (int index = 0; index < count_of(panel.rows); ++index) {
    if (!panel.rows[index].face.icon) specs.push_back(row_button(panel, index));
  }
  const ui::Button& way_out = cx.model.buttons.back();
  if (specs.empty())
    specs.push_back({.id = way_out.id, .label = capitalised(way_out.label), .keys = way_out.keys});
  const ui::Row& chosen = panel.rows[panel.selected];
  for (ButtonSpec take : accept_button(cx, "Take it")) {
    if (!chosen.face.icon) take.refusal = "Choose a card first.";
    specs.push_back(std::move(take));
  }
  return specs;
}

}  // namespace

void add_choice(const LayoutContext& cx, Layout& layout, const ui::MenuPanel& panel) {
  const Metrics& m = cx.metrics;
  const Rect safe = cx.safe();
  const int gap = m.pt(m.is_small() ? 4 : 18);
  const int narrow = std::min(safe.width, m.text_pt(340));
  const bool priced = std::ranges::any_of(
      panel.rows, [](const ui::Row& entry) { return entry.face.cost.oil != 0; });
  const ui::Hud& hud = *cx.model.hud;
  Block header = column(
      {fitted(cx, {ui::strong(panel.title)}, safe.width, m.is_low() ? 1 : 2,
              {m.banner(), Align::Centre, {}, 100, true}),
       m.is_low() ? Block{}
                  : text(cx, panel.preface, safe.width, {m.small(), Align::Centre, {}, 100, true}),
       priced && hud.dashboard
           ? meter_bar(cx, hud.meters.back(), -hud.dashboard->preview.oil, narrow, m.small())
           : Block{}},
      m.gap(), Align::Centre);
  const std::vector<ButtonSpec> specs = choice_buttons(cx, panel);
  Block footer = button_grid(cx, specs, specs.size() > 1 ? narrow : narrow / 2, m.pt(96));
  const int height = safe.height - header.size.height - footer.size.height - (2 * gap);
  const int width = std::min(safe.width, count_of(panel.rows) * m.text_pt(m.is_tall() ? 520 : 290));
  Block cards = scrolled(cx, Pane::Main, {width, height},
                         [&](int room) { return card_spread(cx, panel, room); });
  layout.veil = 68;
  layout.place(column({std::move(header), std::move(cards), std::move(footer)}, gap, Align::Centre),
               safe, Align::Centre, Align::Centre, Box::Kind::Dialog);
}

}  // namespace emberdeep::window
