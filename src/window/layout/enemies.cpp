// The creatures in view, as cards, as chips, or as the bar of a boss.

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "window/layout/hud.hpp"

namespace emberdeep::window {
namespace {

using Role = Hotspot::Role;

ui::Card creature_tip(const ui::CreatureEntry& creature) {
  ui::Line state{creature.state, ui::plain(", health " + creature.health.label + ". ")};
  if (!creature.health.value.empty())
    state.push_back(ui::plain("You: " + creature.health.value + "."));
  return {capitalised(creature.label.text), {state, creature.conditions}};
}

// The odds are the hero's chance to hit, so they stand apart from the creature's health bar.
Block health_and_odds(const LayoutContext& cx, const ui::CreatureEntry& creature, int width) {
  const Metrics& m = cx.metrics;
  ui::Meter health = creature.health;
  const std::string odds = std::exchange(health.value, std::exchange(health.label, {}));
  const bool has_figure = odds.ends_with('%');
  Block yours = label(cx, ui::toned(has_figure ? "you " + odds : odds, Tone::Notable),
                      width * 3 / 5, {m.small()});
  const int rest = width - width_in_row(yours, m.gap());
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

}  // namespace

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

}  // namespace emberdeep::window
