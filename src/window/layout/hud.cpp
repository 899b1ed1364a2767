// What stands at the top and the sides of the map, and which of it gives way when room is short.

#include "window/layout/hud.hpp"

#include <fmt/format.h>

#include "ui/scene/icons.hpp"

namespace emberdeep::window {
namespace {

using Role = Hotspot::Role;

Block vault_card(const LayoutContext& cx, int width) {
  const std::optional<ui::VaultNotes>& vault = cx.model.hud->vault;
  if (!vault) return {};
  const Metrics& m = cx.metrics;
  const int room = width - (2 * m.pt(6));
  return pressable(framed(column({label(cx, ui::strong(vault->name), room, {m.small()}),
                                  text(cx, vault->tasks, room, {m.small()})},
                                 m.dot()),
                          {Skin::Glass, cx.theme().hues[Hue::Violet]}, m.pt(6)),
                   {.role = Role::Tip, .tip = {vault->name, {{ui::plain(vault->riddle)}}}});
}

Block mark_warning(const LayoutContext& cx, int width) {
  const ui::Hud& hud = *cx.model.hud;
  if (!hud.marks || hud.marks->at != cx.model.map->hero) return {};
  const Metrics& m = cx.metrics;
  return framed(label(cx, hud.marks->label, width - (2 * m.gap()),
                      {m.is_small() ? m.small(Typeface::Bold) : m.body(Typeface::Bold)}),
                {Skin::Glass, Palette::kBlood}, m.gap());
}

Block moment_plate(const LayoutContext& cx, Size room) {
  if (!cx.moment) return {};
  const Metrics& m = cx.metrics;
  const Moment& moment = *cx.moment;
  const bool plain = moment.kind == Moment::Kind::Floor;
  const int inside = room.width - (2 * m.padding());
  Block figure = moment.icon ? art(*moment.icon, m.icon() * (m.is_small() ? 2 : 3)) : Block{};
  const int width = inside - (moment.icon ? figure.size.width + m.padding() : 0);
  const Size scene = piece::Illustration::kBanner;
  const int dot = std::min(width / scene.width, room.height * 3 / 5 / scene.height);
  Block words = column(
      {moment.kind == Moment::Kind::Ember && dot > 0
           ? filled({scene.width * dot, scene.height * dot}, piece::Illustration{"ember"})
           : Block{},
       fitted(cx, {ui::strong(moment.title)}, width, 2,
              {m.banner(), Align::Centre, {}, 100, plain}),
       fitted(cx, {ui::plain(moment.line)}, width, 2, {m.body(), Align::Centre, {}, 100, plain})},
      m.gap(), Align::Centre);
  Block whole =
      padded(row({std::move(figure), std::move(words)}, m.padding()), m.padding(), m.padding());
  if (plain) return whole;
  const ui::Rgb trim = moment.kind == Moment::Kind::Boss ? Palette::kBlood : Palette::kGold;
  // A tap on it must not reach the map.
  return pressable(backed(std::move(whole), piece::Plate{Skin::Panel, trim}), {.role = Role::Tip});
}

Hotspot map_hotspot(const LayoutContext& cx) {
  const ui::Hud& hud = *cx.model.hud;
  const ui::ActionId id = ui::id_of(ui::Action::Overview);
  return {.role = cx.model.offers(id) ? Role::Button : Role::Tip,
          .id = id,
          .name = "Map",
          .tip = {fmt::format("Floor {} of {}", hud.depth, hud.act),
                  {{ui::plain(hud.route)}, {ui::quiet(fmt::format("Turn {}", hud.turn))}}}};
}

Block minimap(const LayoutContext& cx, int width) {
  const Metrics& m = cx.metrics;
  const ui::Hud& hud = *cx.model.hud;
  const int room = width - (2 * m.pt(6));
  const std::string& place = hud.route.empty() ? hud.act : hud.route;
  Block whole =
      column({filled({room, room / 2}, piece::Minimap{}),
              fitted(cx, {ui::strong(fmt::format("Floor {} ", hud.depth)), ui::plain(place)}, room,
                     2, {m.small(), Align::Centre})},
             m.dot(), Align::Centre);
  return pressable(framed(std::move(whole), {Skin::Glass}, m.pt(6)), map_hotspot(cx));
}

// The map and the menu, where there is no room for more.
Block corner_buttons(const LayoutContext& cx) {
  const Metrics& m = cx.metrics;
  Block map = backed(sized(art(ui::emblem("map"), m.icon()), {m.touch(), m.touch()}),
                     piece::Plate{Skin::Button});
  stamp(cx, map, ui::plain(std::to_string(cx.model.hud->depth)), Align::End, Align::End);
  const ui::ActionId menu = ui::id_of(ui::Action::Menu);
  return row({pressable(std::move(map), map_hotspot(cx)),
              cx.model.offers(menu) ? icon_button(cx, menu, "menu", "Menu") : Block{}},
             m.dot());
}

int least_map_height(const Metrics& m) {
  return m.pt(m.is_low() ? 64 : 130);
}

// Stacks the passing panels at the top, the most needed first. One that would crowd out the hero is
// left out.
void add_stack(const LayoutContext& cx, Layout& layout, Rect room, bool with_sides,
               bool with_boss) {
  const Metrics& m = cx.metrics;
  const int least_map = least_map_height(m);
  const auto add = [&](Block block, Align across, Box::Kind kind) {
    if (block.size.height > room.height - least_map) return;
    room = below(room, layout.place(std::move(block), room, across, {}, kind), m.gap());
  };
  const int width = std::min(room.width, m.text_pt(520));
  using enum Box::Kind;
  add(lesson_card(cx, width), Align::Centre, Solid);
  // On a small screen, a moment stands in for the rest while it lasts.
  const bool is_floor = cx.moment && cx.moment->kind == window::Moment::Kind::Floor;
  const bool staged = cx.moment && !is_floor && m.is_small();
  if (with_boss && !staged) add(boss_bar(cx, width), Align::Centre, Porous);
  add(mark_warning(cx, width), Align::Centre, Porous);
  if (with_sides && !staged) {
    // While aiming, each has its odds over its head.
    if (cx.model.map->captions.empty())
      add(creature_list(cx, size_of(room), true), Align::End, Porous);
    add(vault_card(cx, width), Align::Centre, Porous);
  }
  const Rect before = room;
  add(moment_plate(cx, {std::min(room.width, m.text_pt(600)), room.height - least_map}),
      Align::Centre, Moment);
  // A floor's name has no panel, and is not worth moving the camera for.
  layout.clear = intersection(layout.clear, is_floor ? before : room);
}

}  // namespace

Block lesson_card(const LayoutContext& cx, int width) {
  const std::optional<ui::Card>& lesson = cx.model.lesson;
  if (!lesson || lesson->text.empty()) return {};
  const Metrics& m = cx.metrics;
  const int room = width - (2 * m.padding());
  Block words =
      column({m.is_low() ? Block{} : label(cx, ui::strong(lesson->title), room, {m.heading()}),
              fitted(cx, lesson->text.front(), room, m.is_low() ? 4 : 5, {m.body()})},
             m.gap());
  return framed(sized(std::move(words), {room, 0}, Align::Start),
                {Skin::Panel, cx.theme().tones[Tone::Notable]}, m.padding());
}

void add_hud(const LayoutContext& cx, Layout& layout, Rect room) {
  if (!cx.model.hud || !cx.model.hud->dashboard) return;
  const Metrics& m = cx.metrics;
  const int gap = m.gap();
  const bool cramped =
      m.is_tall() || m.is_low() || room.width < std::max(m.pt(kRoomForFullBar), m.text_pt(820));
  Block corner = cramped ? corner_buttons(cx) : minimap(cx, m.text_pt(220));
  const int left_width =
      std::min(room.width - corner.size.width - gap, m.text_pt(m.is_tall() ? 420 : 300));
  const Rect right = layout.place(std::move(corner), room, Align::End, {});
  const Rect left = layout.place(vitals(cx, left_width), room, {}, {});
  const int strip_width = cramped ? room.width : left.width;
  const Rect under = cramped ? below(below(room, left, gap), right, gap) : below(room, left, gap);
  Block icons = badges(cx, strip_width);
  const int wanted =
      least_map_height(m) +
      (cramped ? lesson_card(cx, std::min(room.width, m.text_pt(520))).size.height + (2 * gap) : 0);
  if (icons.size.height > under.height - wanted) icons = {};
  const Rect strip = layout.place(std::move(icons), under, {}, {}, Box::Kind::Porous);
  const Rect middle = between({left.right() + gap, room.y}, {right.x - gap, room.bottom()});
  if (cramped) {
    if (m.is_tall()) layout.stage = below(layout.stage, left, 0);
    Block boss = middle.width >= m.pt(170) ? boss_bar(cx, middle.width) : Block{};
    const bool boss_on_top = boss.size.height > 0 && boss.size.height <= left.height;
    if (boss_on_top) layout.place(std::move(boss), middle, Align::Centre, {});
    add_stack(cx, layout, below(under, strip, gap), true, !boss_on_top);
    return;
  }
  Rect side = below({right.x, room.y, right.width, room.height}, right, gap);
  if (Block vault = vault_card(cx, side.width); vault.size.height <= side.height)
    side = below(side, layout.place(std::move(vault), side, Align::End, {}), gap);
  layout.place(creature_list(cx, size_of(side), false), side, Align::End, {});
  add_stack(cx, layout, middle, false, true);
}

}  // namespace emberdeep::window
