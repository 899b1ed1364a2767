// What stands at the top and the sides of the map.

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/scene/icons.hpp"
#include "window/layout/screens.hpp"

namespace emberdeep::window {
namespace {

using Role = Target::Role;

Block hero_bar(const LayoutContext& cx, int index, int width) {
  constexpr auto kEmblems = words("health", "breath", "oil");
  const Metrics& m = cx.metrics;
  const ui::Hud& hud = *cx.model.hud;
  const ui::Cost preview = hud.dashboard->preview;
  const ui::Meter& meter = hud.meters[index];
  const std::array changes{0, std::max(preview.fatigue, -meter.amount), -preview.oil};
  const int side = 16 * std::max(1, m.dot() / 2);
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

Block badges(const LayoutContext& cx, int width) {
  const Metrics& m = cx.metrics;
  const ui::Dashboard& dashboard = *cx.model.hud->dashboard;
  const int small = 16 * std::max(1, m.dot() / 2);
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

ui::Card creature_tip(const ui::CreatureEntry& creature) {
  ui::Line state{creature.state, ui::plain(", health " + creature.health.label + ". ")};
  if (!creature.health.value.empty())
    state.push_back(ui::plain("You: " + creature.health.value + "."));
  return {capitalised(creature.label.text), {state, creature.conditions}};
}

// The odds are the hero's, so they stand apart from its bar.
Block health_and_odds(const LayoutContext& cx, const ui::CreatureEntry& creature, int width) {
  const Metrics& m = cx.metrics;
  ui::Meter health = creature.health;
  const std::string odds = std::exchange(health.value, std::exchange(health.label, {}));
  const bool has_figure = odds.ends_with('%');
  Block yours = label(cx, ui::toned(has_figure ? "you " + odds : odds, Tone::Notable),
                      width * 3 / 5, {m.small()});
  const int rest = width - (yours.size.width > 0 ? yours.size.width + m.gap() : 0);
  return row({meter_bar(cx, health, 0, rest, m.small()), std::move(yours)}, m.gap());
}

Block creature_card(const LayoutContext& cx, const ui::CreatureEntry& creature, int width) {
  const Metrics& m = cx.metrics;
  const int room = width - m.icon() - (3 * m.gap());
  Block state = label(cx, creature.state, room / 2, {m.small()});
  const int rest = room - state.size.width - m.gap();
  Block name = fitted(cx, {ui::plain(capitalised(creature.label.text))}, rest, 2, {m.small()});
  Block facts = column(
      {row({sized(std::move(name), {rest, 0}, Align::Start), std::move(state)}, m.gap()),
       health_and_odds(cx, creature, room), text(cx, creature.conditions, room, {m.small()})},
      m.dot());
  return pressable(framed(row({art(creature.icon, m.icon()), std::move(facts)}, m.gap()),
                          {Skin::Glass}, m.gap()),
                   {.role = Role::Tip, .tip = creature_tip(creature)});
}

// A picture, and the chance to hit it.
Block creature_chip(const LayoutContext& cx, const ui::CreatureEntry& creature) {
  const Metrics& m = cx.metrics;
  const std::string& odds = creature.health.value;
  const ui::Meter& health = creature.health;
  Block chip = row({column({art(creature.icon, m.icon()),
                            filled({m.icon(), 4 * m.dot()},
                                   piece::Gauge{health.amount, health.most, 0, Palette::kBlood})},
                           0),
                    column({label(cx, ui::plain(odds), m.pt(72), {m.caption()}),
                            label(cx, creature.state, m.pt(72), {m.caption()})},
                           0)},
                   m.dot());
  return pressable(framed(std::move(chip), {Skin::Glass}, m.dot()),
                   {.role = Role::Tip, .tip = creature_tip(creature)});
}

// As many as fit, along one axis, and then a count of the rest.
std::vector<Block> as_many_as_fit(const LayoutContext& cx, std::vector<Block> blocks, int room,
                                  int Size::* axis) {
  const Metrics& m = cx.metrics;
  const auto more = [&](int count) {
    return label(cx, ui::plain(fmt::format("+{}", count)), m.pt(40),
                 {.type = m.small(), .on_map = true});
  };
  int used = 0;
  for (int index = 0; index < count_of(blocks); ++index) {
    const int left = count_of(blocks) - index;
    used += blocks[index].size.*axis + m.gap();
    if (used + (left > 1 ? more(left).size.*axis : 0) <= room) continue;
    blocks.resize(index);
    if (index > 0) blocks.push_back(more(left));
  }
  return blocks;
}

Block creature_list(const LayoutContext& cx, Size room, bool in_a_row) {
  std::vector<Block> entries;
  for (const ui::CreatureEntry& creature : cx.model.hud->creatures) {
    if (creature.boss) continue;
    entries.push_back(cx.metrics.is_small() || in_a_row ? creature_chip(cx, creature)
                                                        : creature_card(cx, creature, room.width));
  }
  const int gap = cx.metrics.gap();
  if (in_a_row) return row(as_many_as_fit(cx, std::move(entries), room.width, &Size::width), gap);
  return column(as_many_as_fit(cx, std::move(entries), room.height, &Size::height), gap,
                Align::End);
}

Block boss_bar(const LayoutContext& cx, int width) {
  const ui::CreatureEntry* boss = find_by(cx.model.hud->creatures, &ui::CreatureEntry::boss, true);
  if (boss == nullptr) return {};
  const Metrics& m = cx.metrics;
  const int room = width - (2 * m.pt(6));
  ui::Line state{boss->state, ui::quiet(boss->conditions.empty() ? "" : ", ")};
  append(state, boss->conditions);
  Block bar =
      column({fitted(cx, {ui::strong(capitalised(boss->label.text))}, room, 1,
                     {m.is_small() ? m.small() : m.heading(), Align::Centre}),
              health_and_odds(cx, *boss, room),
              m.is_small() ? Block{} : fitted(cx, state, room, 1, {m.small(), Align::Centre})},
             m.is_small() ? 0 : m.dot(), Align::Centre);
  return pressable(
      framed(std::move(bar), {Skin::Glass, Palette::kBlood}, m.pt(m.is_small() ? 3 : 6)),
      {.role = Role::Tip, .tip = creature_tip(*boss)});
}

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
  const Size scene{128, 48};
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

Target map_target(const LayoutContext& cx) {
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
  return pressable(framed(std::move(whole), {Skin::Glass}, m.pt(6)), map_target(cx));
}

// The map and the menu, where there is no room for more.
Block corner_buttons(const LayoutContext& cx) {
  const Metrics& m = cx.metrics;
  Block map = backed(sized(art(ui::emblem("map"), m.icon()), {m.touch(), m.touch()}),
                     piece::Plate{Skin::Button});
  stamp(cx, map, ui::plain(std::to_string(cx.model.hud->depth)), Align::End, Align::End);
  const ui::ActionId menu = ui::id_of(ui::Action::Menu);
  return row({pressable(std::move(map), map_target(cx)),
              cx.model.offers(menu) ? icon_button(cx, menu, "menu", "Menu") : Block{}},
             m.dot());
}

int least_map_height(const Metrics& m) {
  return m.pt(m.is_low() ? 64 : 130);
}

// What comes and goes at the top, the most needed first. None may crowd out the hero.
void add_stack(const LayoutContext& cx, Layout& layout, Rect room, bool with_sides,
               bool with_boss) {
  const Metrics& m = cx.metrics;
  const int least_map = least_map_height(m);
  const auto add = [&](Block block, Align across, Overlay::Kind kind) {
    if (block.size.height > room.height - least_map) return;
    room = below(room, layout.place(std::move(block), room, across, {}, kind), m.gap());
  };
  const int width = std::min(room.width, m.text_pt(520));
  using enum Overlay::Kind;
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

Block vitals(const LayoutContext& cx, int width) {
  if (!cx.model.hud || !cx.model.hud->dashboard) return {};
  const Metrics& m = cx.metrics;
  const ui::Hud& hud = *cx.model.hud;
  const int padding = m.is_small() ? m.dot() : m.pt(6);
  Block face =
      art(hud.dashboard->portrait, m.is_small() ? 32 * std::max(1, m.dot() / 2) : 2 * m.icon());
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
  const Rect strip = layout.place(std::move(icons), under, {}, {}, Overlay::Kind::Porous);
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

// The last three paragraphs, of which the older are fainter.
void add_log(const LayoutContext& cx, Layout& layout, Rect room) {
  const Metrics& m = cx.metrics;
  const ui::Hud& hud = *cx.model.hud;
  const int width = std::min(room.width, m.text_pt(560)) - (2 * m.gap());
  ui::Prose paragraphs = hud.history;
  append(paragraphs, hud.news);
  const int news = count_of(hud.news);
  const int shown = std::min(count_of(paragraphs), std::max(news, m.is_small() ? 1 : 3));
  constexpr int kMostOldLines = 4;
  std::vector<Block> lines;
  bool cut = false;
  int height = 0;
  for (int age = 0; age < shown && height <= room.height; ++age) {
    const int opacity = age < news ? 100 : 85 - (15 * age);
    std::vector<Block> rows = wrapped(cx, paragraphs[paragraphs.size() - 1 - age], width,
                                      {m.is_small() ? m.small() : m.body(), {}, {}, opacity, true});
    // What has been read already is worth no more than the first few lines.
    if (age >= std::max(news, 1) && count_of(lines) + count_of(rows) > kMostOldLines) break;
    for (; !rows.empty(); rows.pop_back()) {
      height += rows.back().size.height;
      cut = height > room.height && age < news;
      if (height > room.height) break;
      lines.insert(lines.begin(),
                   backed(padded(std::move(rows.back()), m.gap(), 0), Tint{kBlack, 68}));
    }
  }
  Block log = column(std::move(lines), 0);
  const ui::ActionId messages = ui::id_of(ui::Action::Messages);
  if (cut && cx.model.offers(messages) && room.height >= m.touch()) {
    // A frame shows that it can be pressed for the rest.
    log =
        pressable(sized(std::move(log), {m.touch(), m.touch()}, Align::Start, Align::End),
                  {.id = messages, .name = "Messages", .tip = {"There is more: see all messages"}});
    log = backed(std::move(log), piece::Plate{Skin::Glass, Palette::kBrass});
  }
  layout.clear = above(
      layout.clear, layout.place(std::move(log), room, {}, Align::End, Overlay::Kind::Porous), 0);
}

}  // namespace emberdeep::window
