#include "window/layout/layout.hpp"

#include <ranges>

#include "base/algorithms.hpp"
#include "window/layout/screens.hpp"

namespace emberdeep::window {
namespace {

void add_any_menu(const LayoutContext& cx, Layout& layout, const ui::MenuPanel& panel) {
  if (panel.mood != ui::Mood::Plain) {
    add_ending(cx, layout, panel);
  } else if (panel.form == ui::Form::Choice) {
    add_choice(cx, layout, panel);
  } else if (panel.form == ui::Form::Pack) {
    add_pack(cx, layout, panel);
  } else if (panel.form == ui::Form::Gallery) {
    add_gallery(cx, layout, panel);
  } else {
    add_menu(cx, layout, panel);
  }
}

void add_notice(const LayoutContext& cx, Layout& layout) {
  const std::string& words = cx.notice.empty() ? cx.model.banner : cx.notice;
  if (words.empty()) return;
  const Metrics& m = cx.metrics;
  const int width = std::min(cx.safe().width, m.text_pt(640)) - (2 * m.padding());
  Block notice =
      fitted(cx, {ui::plain(words)}, width, 4, {m.body(), Align::Centre, cx.theme().bright});
  notice = backed(padded(std::move(notice), m.padding(), m.pt(6)), Tint{cx.theme().selection});
  layout.place(framed(std::move(notice), {Skin::Selected}, 0), cx.safe(), Align::Centre,
               Align::Start, Box::Kind::Notice);
}

}  // namespace

Rect Layout::place(Block block, Rect room, Align across, Align down, Box::Kind kind) {
  if (block.size == Size{}) return {};
  const Size size = block.size;
  const Point corner{room.x + aligned(across, room.width - size.width),
                     room.y + aligned(down, room.height - size.height)};
  Block placed;
  placed.put(std::move(block), corner);
  append(hotspots, placed.hotspots);
  append(scrollers, placed.scrollers);
  boxes.push_back({kind, moved(bounds(size), corner), std::move(placed.pieces)});
  return boxes.back().area;
}

const Hotspot* Layout::hotspot_at(Point pixel) const {
  for (const Hotspot& hotspot : hotspots | std::views::reverse) {
    if (hotspot.shown().contains(pixel)) return &hotspot;
  }
  return nullptr;
}

const Hotspot* Layout::hotspot_for(ui::ActionId id) const {
  return id == ui::ActionId{} ? nullptr : find_by(hotspots, &Hotspot::id, id);
}

const Scroller* Layout::scroller_at(Point pixel) const {
  return find_by(scrollers, [&](const Scroller& one) { return one.area.contains(pixel); }, true);
}

const Scroller* Layout::scroller(Pane pane) const {
  return find_by(scrollers, &Scroller::pane, pane);
}

const Box* Layout::dialog() const {
  return find_by(boxes, &Box::kind, Box::Kind::Dialog);
}

bool Layout::hides_map_at(Point pixel) const {
  return std::ranges::any_of(boxes, [&](const Box& box) {
    const bool solid = box.kind == Box::Kind::Solid || box.kind == Box::Kind::Dialog;
    return solid && box.area.contains(pixel);
  });
}

Layout lay_out(const LayoutContext& cx) {
  Layout layout{.stage = cx.safe(), .clear = cx.safe()};
  match(
      cx.model.panel, [&](const ui::PlayPanel& panel) { add_play(cx, layout, panel); },
      [&](const ui::MenuPanel& panel) { add_any_menu(cx, layout, panel); },
      [&](const ui::ConfirmPanel& panel) { add_confirm(cx, layout, panel); },
      [&](const ui::AimPanel& panel) { add_aim(cx, layout, panel); },
      [&](const ui::ExaminePanel& panel) { add_card(cx, layout, panel.card); },
      [&](const ui::PagesPanel& panel) { add_pages(cx, layout, panel); },
      [&](const ui::TextPanel& panel) { add_prompt(cx, layout, panel); },
      [&](const ui::KeyPanel& panel) { add_card(cx, layout, panel.card); },
      [&](const ui::TitlePanel& panel) { add_title(cx, layout, panel); },
      [&](const ui::OverviewPanel& /*panel*/) { add_overview(cx, layout); },
      [&](const ui::ReplayPanel& panel) { add_replay(cx, layout, panel); });
  add_notice(cx, layout);
  return layout;
}

Box tooltip(const LayoutContext& cx, const ui::Card& tip, Rect subject, bool under) {
  const Metrics& m = cx.metrics;
  const Rect safe = cx.safe();
  const int padding = m.pt(8);
  const int width = std::min(safe.width, m.text_pt(320)) - (2 * padding);
  const ui::Span heading = tip.text.empty() ? ui::plain(tip.title) : ui::strong(tip.title);
  Block block =
      framed(column({text(cx, ui::Line{heading}, width, {tip.text.empty() ? m.small() : m.body()}),
                     text(cx, tip.text, width, {m.small()})},
                    m.gap()),
             {Skin::Well, Palette::kBrass}, padding);
  const Size size = block.size;
  const int over = subject.y - m.gap() - size.height;
  const Point wanted{subject.centre().x - (size.width / 2),
                     over >= safe.y && !under ? over : subject.bottom() + m.gap()};
  const Point corner{std::max(safe.x, std::min(wanted.x, safe.right() - size.width)),
                     std::max(safe.y, std::min(wanted.y, safe.bottom() - size.height))};
  Layout alone;
  alone.place(std::move(block), moved(bounds(size), corner), {}, {}, Box::Kind::Notice);
  return std::move(alone.boxes.front());
}

}  // namespace emberdeep::window
