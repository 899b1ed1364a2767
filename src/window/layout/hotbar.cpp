// The buttons at the bottom of the map. Where each stands depends on the window's size alone.

#include "base/algorithms.hpp"
#include "ui/scene/icons.hpp"
#include "window/layout/hud.hpp"

namespace emberdeep::window {
namespace {

using ui::Action;

ui::Card tip_of(const LayoutContext& cx, const ui::HotButton& hot) {
  const bool has_keys = cx.device <= ui::Device::Mouse && !hot.keys.empty();
  ui::Card tip{has_keys ? hot.label + " (" + hot.keys + ")" : hot.label, hot.about};
  if (!hot.refusal.empty()) tip.text.push_back({ui::toned(hot.refusal, Tone::Warning)});
  return tip;
}

Hotspot hotspot_of(const LayoutContext& cx, const ui::HotButton& hot, Hotspot::Role role) {
  return {.role = role,
          .id = hot.id,
          .name = hot.label,
          .tip = tip_of(cx, hot),
          .refused = !hot.refusal.empty()};
}

// A tall tile has a line for its key, and a short one has it over a corner of its picture.
void stamp_control(const LayoutContext& cx, Block& tile, const ui::HotButton& hot, bool has_line) {
  const Metrics& m = cx.metrics;
  if (cx.device == ui::Device::Touch) return;
  if (cx.device != ui::Device::Gamepad) {
    if (hot.keys.size() > 5) return;
    if (has_line) {
      tile.put(label(cx, ui::strong(hot.keys), tile.size.width * 3 / 4, {m.caption()}),
               {2 * m.dot(), m.dot() * 3 / 2});
    } else {
      stamp(cx, tile, ui::quiet(hot.keys), {}, {});
    }
    return;
  }
  Block pad = hint(cx, hot.id, "");
  if (pad.pieces.empty()) return;
  const int side = m.small_icon();
  tile.put(filled({side, side}, pad.pieces.front().what), {m.dot() / 2, m.dot() / 2});
}

Block hot_tile(const LayoutContext& cx, const ui::HotButton& hot, Size size, bool captioned) {
  const Metrics& m = cx.metrics;
  const bool refused = !hot.refusal.empty();
  Block caption = captioned ? label(cx, refused ? ui::quiet(hot.label) : ui::plain(hot.label),
                                    size.width, {m.caption()})
                            : Block{};
  const auto look = greyed_if(refused);
  const int line = m.caption().line_height();
  const bool has_line = size.height > m.icon() + (2 * line);
  if (has_line) caption = sized(std::move(caption), {1, line});
  Block tile = sized(
      column({space({1, has_line ? line : 0}), art(hot.icon, m.icon(), look), std::move(caption)},
             0, Align::Centre),
      size);
  const Skin awake = hot.urged ? Skin::Primary : Skin::Button;
  tile = backed(std::move(tile), piece::Plate{refused ? Skin::Greyed : awake});
  stamp_control(cx, tile, hot, has_line);
  const Align corner = captioned ? Align::Start : Align::End;
  if (hot.ready_in > 0) {
    tile.put(sized(label(cx, ui::toned(std::to_string(hot.ready_in), Tone::Warning), size.width,
                         {.type = {m.pt(20), Typeface::Heading}, .on_map = true}),
                   size, Align::Centre, Align::End),
             {});
  } else if (hot.fatigue > 0) {
    stamp(cx, tile, ui::toned(std::to_string(hot.fatigue), Tone::Notable), Align::End, corner);
  } else {
    stamp(cx, tile, ui::plain(hot.count), Align::End, corner);
  }
  return pressable(std::move(tile),
                   hotspot_of(cx, hot, captioned ? Hotspot::Role::Button : Hotspot::Role::Slot));
}

class Bar {
 public:
  Bar(const LayoutContext& cx, const ui::Hotbar& hotbar, Size tile)
      : cx_(cx), hotbar_(hotbar), tile_(tile) {}

  const ui::HotButton& hot(ui::ActionId id) const {
    return *find_by(hotbar_.actions, &ui::HotButton::id, id);
  }

  Block actions(std::initializer_list<Action> wanted) const {
    std::vector<Block> tiles;
    for (const Action action : wanted)
      tiles.push_back(hot_tile(cx_, hot(ui::id_of(action)), tile_, true));
    return row(std::move(tiles), cx_.metrics.dot());
  }

  // The healing button, the quick slots, and the button that lists the rest.
  Block slots(int count) const {
    std::vector<Block> tiles;
    tiles.push_back(actions({Action::Heal}));
    for (int index = 0; index < std::min(count, ui::kQuickSlots); ++index) {
      const ui::HotButton& slot = hotbar_.slots[index];
      tiles.push_back(
          slot.id != ui::ActionId{}
              ? hot_tile(cx_, slot, tile_, false)
              : pressable(filled(tile_, piece::Plate{Skin::Glass}),
                          {.role = Hotspot::Role::Tip,
                           .id = {ui::ActionVerb::UseSlot, index},
                           .tip = {"An empty quick slot",
                                   {{ui::plain("Abilities and known items come here by themselves. "
                                               "Drag one to move it.")}}}}));
    }
    tiles.push_back(hot_tile(cx_, hot({ui::ActionVerb::Slots}), tile_, true));
    return row(std::move(tiles), cx_.metrics.dot());
  }

  // The lantern's dial, which opens the choice of flames.
  Block dial(Size size) const {
    const ui::Dashboard& dashboard = *cx_.model.hud->dashboard;
    const ui::HotButton& now = hotbar_.flames[static_cast<int>(dashboard.flame)];
    ui::HotButton opener = hot(ui::id_of(Action::PickFlame));
    opener.label = cx_.model.hud->flame.text;
    opener.about = now.about;
    std::optional<ui::Icon> wick;
    if (dashboard.wick) {
      wick = dashboard.wick->icon;
      ui::add_section(opener.about, dashboard.wick->tip.title, dashboard.wick->tip.text);
    }
    Block face = filled(size, piece::Dial{dashboard.flame, wick});
    if (opener.urged) face = backed(std::move(face), piece::Plate{Skin::Primary});
    Hotspot hotspot = hotspot_of(cx_, opener, Hotspot::Role::Button);
    hotspot.name = "Flame";
    return pressable(std::move(face), std::move(hotspot));
  }

  // The dial with the flame's name over it, between buttons that lower and raise it.
  Block large_dial() const {
    const Metrics& m = cx_.metrics;
    const int flame = static_cast<int>(cx_.model.hud->dashboard->flame);
    const auto step = [&](int by, Action action, std::string_view picture) {
      ui::HotButton notch = hotbar_.flames[std::clamp(flame + by, 0, count_of(hotbar_.flames) - 1)];
      notch.icon = ui::emblem(picture);
      notch.label = by < 0 ? "Lower" : "Raise";
      notch.keys = hot(ui::id_of(action)).keys;
      notch.urged = hot(ui::id_of(action)).urged;
      return hot_tile(cx_, notch, tile_, true);
    };
    const int side = m.pt(84);
    ui::Line words{cx_.model.hud->flame};
    if (const auto& wick = cx_.model.hud->dashboard->wick)
      words.push_back(ui::plain(" \u00b7 " + wick->tip.title));
    const TextStyle style{.type = m.small(Typeface::Bold), .on_map = true};
    Block name = fitted(cx_, words, side + (2 * tile_.width), 1, style);
    if (name.size.height > style.type.line_height())
      name = label(cx_, words.front(), side + (2 * tile_.width), style);
    return column({sized(std::move(name), {0, m.small().line_height()}),
                   row({step(-1, Action::FlameDown, "minus"), dial({side, side}),
                        step(1, Action::FlameUp, "plus")},
                       m.dot(), Align::End)},
                  0, Align::Centre);
  }

 private:
  const LayoutContext& cx_;
  const ui::Hotbar& hotbar_;
  Size tile_;
};

}  // namespace

Block prompt_row(const LayoutContext& cx, const Layout& layout, const ui::Hotbar& hotbar,
                 int width) {
  const Metrics& m = cx.metrics;
  std::vector<Block> chips;
  for (const ui::HotButton& prompt : hotbar.prompts) {
    if (layout.hotspot_for(prompt.id) != nullptr) continue;
    const ButtonSpec spec{prompt.id,
                          prompt.label,
                          prompt.icon,
                          prompt.keys,
                          chips.empty() && !prompt.undoes ? Skin::Primary : Skin::Button,
                          prompt.refusal};
    Block chip = button(cx, spec, chips.empty() ? width : m.pixels.width);
    if (chip.size.width > width) break;
    width -= chip.size.width + m.gap();
    chip.hotspots.front().tip = tip_of(cx, prompt);
    chips.insert(chips.begin(), std::move(chip));
  }
  return row(std::move(chips), m.gap(), Align::End);
}

Rect add_hotbar(const LayoutContext& cx, Layout& layout, const ui::Hotbar& hotbar, Rect room) {
  using enum Action;
  const Metrics& m = cx.metrics;
  const int dot = m.dot();
  const int least = m.pt(46);
  if (m.is_tall()) {
    constexpr int kAcross = 7;
    const Size tile{std::min(m.pt(72), column_width(room.width, kAcross, dot)), m.pt(52)};
    const Bar bar(cx, hotbar, tile);
    Block both = column(
        {bar.slots(kAcross - 2),
         row({bar.dial(tile), bar.actions({Wait, Guard, Heave, Fight, Explore, Pack})}, dot)},
        dot, Align::Centre);
    return above(room, layout.place(std::move(both), room, Align::Centre, Align::End), m.gap());
  }
  if (m.is_low() || room.width < m.pt(kRoomForFullBar)) {
    constexpr int kFixed = 7;
    const int across = std::min((room.width + dot) / (least + dot), kFixed + ui::kQuickSlots);
    const Size tile{std::min(m.pt(56), column_width(room.width, across, dot)), m.pt(50)};
    const Bar bar(cx, hotbar, tile);
    Block all =
        row({bar.dial(tile), bar.slots(across - kFixed), bar.actions({Wait, Fight, Explore, Pack})},
            dot);
    return above(room, layout.place(std::move(all), room, Align::Centre, Align::End), m.gap());
  }
  const Bar bar(
      cx, hotbar,
      {m.caption().size * 46 / 10, m.icon() + (2 * m.caption().line_height()) + (3 * dot)});
  const Rect dial = layout.place(bar.large_dial(), room, {}, Align::End);
  Block slots = bar.slots(ui::kQuickSlots);
  Block actions = bar.actions({Wait, Guard, Heave, Fight, Explore, Rest, Pack, Menu});
  const Rect rest = between({dial.right() + m.gap(), room.y}, {room.right(), room.bottom()});
  if (slots.size.width + actions.size.width + m.pt(16) > rest.width) {
    Block both = column({std::move(slots), std::move(actions)}, dot, Align::End);
    return above(room, layout.place(std::move(both), rest, Align::End, Align::End), m.gap());
  }
  const Rect right = layout.place(std::move(actions), rest, Align::End, Align::End);
  layout.place(std::move(slots), between(rest.corner(), {right.x, rest.bottom()}), Align::Centre,
               Align::End);
  return between({room.x, room.y}, {room.right(), right.y - m.gap()});
}

}  // namespace emberdeep::window
