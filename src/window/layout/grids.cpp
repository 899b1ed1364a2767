// Menus of things that are known by their pictures: the pack, and the chapters of the codex.

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/scene/icons.hpp"
#include "window/layout/dialog.hpp"
#include "window/layout/rows.hpp"
#include "window/layout/screens.hpp"

namespace emberdeep::window {
namespace {

// The side of a tile, so that a whole number of them fill the width.
int tile_across(const Metrics& m, int width) {
  const int least = m.is_small() ? m.touch() : m.pt(56);
  const int columns = std::max(1, (width + m.dot()) / (least + m.dot()));
  return column_width(width, columns, m.dot());
}

int picture_side(const Metrics& m, int tile) {
  return 16 * std::max(1, (tile - (3 * m.dot())) / 16);
}

Block thing_tile(const LayoutContext& cx, const ui::MenuPanel& panel, int index, int side) {
  const ui::Row& entry = panel.rows[index];
  Block tile = backed(sized(art(*entry.face.icon, picture_side(cx.metrics, side)), {side, side}),
                      piece::Plate{index == panel.selected ? Skin::Selected : Skin::Button});
  stamp(cx, tile, ui::plain(entry.face.count), Align::End, Align::End);
  if (cx.device <= ui::Device::Mouse) stamp(cx, tile, ui::quiet(key_of_row(entry)), {}, {});
  Hotspot hotspot = row_hotspot(panel, index, Hotspot::Role::Tile);
  hotspot.tip = {entry.face.name};
  return pressable(std::move(tile), std::move(hotspot));
}

// The hero, beside a slot for each thing that can be worn.
Block paper_doll(const LayoutContext& cx, const ui::MenuPanel& panel, int width, int side) {
  const Metrics& m = cx.metrics;
  std::vector<Block> slots;
  for (const Category category : kAll<Category>) {
    int free = equipment_slots(category);
    for (int index = 0; index < count_of(panel.rows); ++index) {
      if (panel.rows[index].face.worn_as != category) continue;
      slots.push_back(thing_tile(cx, panel, index, side));
      --free;
    }
    for (; free > 0; --free) {
      Block ghost =
          art(ui::emblem(name_of(category)), picture_side(m, side), piece::Art::Look::Ghost);
      slots.push_back(
          pressable(backed(sized(std::move(ghost), {side, side}), piece::Plate{Skin::Well}),
                    {.role = Hotspot::Role::Tip, .tip = {"No " + std::string(name_of(category))}}));
    }
  }
  const int two = (2 * side) + m.dot();
  const ui::Hud& hud = *cx.model.hud;
  Block hero = backed(art(hud.dashboard->portrait, two), piece::Halo{Palette::kBrass});
  hero = pressable(backed(std::move(hero), piece::Plate{Skin::Well, Palette::kBrass}),
                   {.role = Hotspot::Role::Tip, .tip = {hud.name, {hud.stats}}});
  const int room = std::min(width - two - m.dot(), 4 * (side + m.dot()));
  return row({std::move(hero), flow(std::move(slots), room, m.dot())}, m.dot(), Align::Start);
}

Block pack_grid(const LayoutContext& cx, const ui::MenuPanel& panel, int width) {
  const Metrics& m = cx.metrics;
  const int side = tile_across(m, width);
  std::vector<Block> tiles;
  for (int index = 0; index < count_of(panel.rows); ++index) {
    if (!panel.rows[index].face.worn_as) tiles.push_back(thing_tile(cx, panel, index, side));
  }
  for (int free = kPackSlots - count_of(panel.rows); free > 0; --free)
    tiles.push_back(filled({side, side}, piece::Plate{Skin::Well}));
  return column({paper_doll(cx, panel, width, side), flow(std::move(tiles), width, m.dot())},
                m.pt(m.is_small() ? 6 : 12));
}

}  // namespace

void add_pack(const LayoutContext& cx, Layout& layout, const ui::MenuPanel& panel) {
  Dialog dialog{.title = panel.title, .width = 740, .body = [&](Size room) {
                  return with_details(cx, panel, room,
                                      [&](int width) { return pack_grid(cx, panel, width); });
                }};
  for (const ui::Row& side : panel.side_actions) {
    dialog.footer.push_back({.id = side.id,
                             .label = name_of_row(side),
                             .skin = dialog.footer.empty() ? Skin::Primary : Skin::Button,
                             .refusal = side.refusal});
  }
  // Close lies where the button that opens the pack did, so a double tap cannot drop an item.
  dialog.footer.push_back({.id = ui::kBack, .label = "Close"});
  add_dialog(cx, layout, dialog);
}

void add_gallery(const LayoutContext& cx, Layout& layout, const ui::MenuPanel& panel) {
  const auto grid = [&](int width) {
    std::vector<Block> tiles;
    tiles.reserve(panel.rows.size());
    for (int index = 0; index < count_of(panel.rows); ++index)
      tiles.push_back(thing_tile(cx, panel, index, tile_across(cx.metrics, width)));
    return flow(std::move(tiles), width, cx.metrics.dot());
  };
  add_dialog(cx, layout, {.title = panel.title, .width = 940, .body = [&](Size room) {
                            return with_details(cx, panel, room, grid);
                          }});
}

}  // namespace emberdeep::window
