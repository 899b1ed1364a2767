// The hero's own state: the portrait, the bars, statuses and boons.

#include "base/algorithms.hpp"
#include "ui/scene/icons.hpp"
#include "window/layout/hud.hpp"

namespace emberdeep::window {
namespace {

using Role = Hotspot::Role;

Block hero_bar(const LayoutContext& cx, int index, int width) {
  constexpr auto kEmblems = words("health", "breath", "oil");
  const Metrics& m = cx.metrics;
  const ui::Hud& hud = *cx.model.hud;
  const ui::Cost preview = hud.dashboard->preview;
  const ui::Meter& meter = hud.meters[index];
  const std::array changes{0, std::max(preview.fatigue, -meter.amount), -preview.oil};
  const int side = m.small_icon();
  const Type type = index == 0 ? m.body(Typeface::Bold) : m.small();
  return pressable(row({art(ui::emblem(kEmblems[index]), side),
                        meter_bar(cx, meter, changes[index], width - side - m.dot(), type)},
                       m.dot()),
                   {.role = Role::Tip, .tip = {meter.label, {hud.dashboard->meter_tips[index]}}});
}

Block badge_strip(const LayoutContext& cx, const std::vector<ui::Badge>& badges, int side,
                  int width) {
  std::vector<Block> tiles;
  for (const ui::Badge& badge : badges) {
    Block tile = art(badge.icon, side);
    if (!badge.count.empty()) stamp(cx, tile, ui::plain(badge.count), Align::End, Align::End);
    tiles.push_back(pressable(std::move(tile), {.role = Role::Tip, .tip = badge.tip}));
  }
  return flow(std::move(tiles), width, cx.metrics.dot());
}

}  // namespace

Block vitals(const LayoutContext& cx, int width) {
  if (!cx.model.hud || !cx.model.hud->dashboard) return {};
  const Metrics& m = cx.metrics;
  const ui::Hud& hud = *cx.model.hud;
  const int padding = m.is_small() ? m.dot() : m.pt(6);
  Block face = art(hud.dashboard->portrait, m.is_small() ? 2 * m.small_icon() : 2 * m.icon());
  face = backed(sized(padded(std::move(face), m.dot(), m.dot()), {m.touch(), m.touch()}),
                piece::Plate{Skin::Well, Palette::kBrass});
  const int room = width - face.size.width - m.gap() - (2 * padding);
  const ui::ActionId character = ui::id_of(ui::Action::Character);
  face = pressable(std::move(face), {.role = cx.model.offers(character) ? Role::Button : Role::Tip,
                                     .id = character,
                                     .name = "Character",
                                     .tip = {hud.name, {hud.stats}}});
  const int half = (room - m.gap()) / 2;
  Block lesser = m.is_small()
                     ? row({hero_bar(cx, 1, half), hero_bar(cx, 2, room - m.gap() - half)}, m.gap())
                     : column({hero_bar(cx, 1, room), hero_bar(cx, 2, room)}, m.dot());
  Block bars = column({hero_bar(cx, 0, room), std::move(lesser)}, m.is_small() ? 0 : m.dot());
  return framed(row({std::move(face), std::move(bars)}, m.gap()), {Skin::Glass}, padding);
}

Block badges(const LayoutContext& cx, int width) {
  const Metrics& m = cx.metrics;
  const ui::Dashboard& dashboard = *cx.model.hud->dashboard;
  const int small = m.small_icon();
  const int statuses = count_of(dashboard.statuses);
  const bool crowded = statuses * (m.icon() + m.dot()) > width * (m.is_small() ? 1 : 2);
  std::vector<ui::Badge> shown = dashboard.statuses;
  for (ui::Badge& badge : shown) {
    if (crowded) badge.count.clear();
  }
  Block passing = badge_strip(cx, shown, crowded ? small : m.icon(), width);
  const int leftover = width - passing.size.width - m.gap();
  if (m.is_small() && leftover > width / 2)
    return row({std::move(passing), badge_strip(cx, dashboard.boons, small, leftover)}, m.gap(),
               Align::Start);
  return column({std::move(passing),
                 badge_strip(cx, dashboard.boons, m.is_small() ? small : m.icon(), width)},
                m.dot());
}

}  // namespace emberdeep::window
