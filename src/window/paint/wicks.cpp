#include "window/paint/wicks.hpp"

#include "base/algorithms.hpp"
#include "window/layout/palette.hpp"

namespace emberdeep::window {
namespace {

struct NamedWick {
  std::string_view id;
  WickLook look;
};

// A theme has too few hues to tell all the wicks apart, so they have colours of their own.
constexpr auto kWicks = [] {
  using enum Motes::Path;
  using enum Motes::Shape;
  return std::to_array<NamedWick>({{"searing_wick", {ui::rgb(0xff3818), Rising, Streak}},
                                   {"balm_wick", {ui::rgb(0x70e858), Rising, Cross}},
                                   {"smoke_wick", {ui::rgb(0xa88868), Rising, Speck}},
                                   {"poppy_wick", {ui::rgb(0xff68b8), Falling, Speck}},
                                   {"frost_wick", {ui::rgb(0x78c8ff), Falling, Cross}},
                                   {"black_wick", {ui::rgb(0x6830c8), Falling, Streak}},
                                   {"ghost_wick", {ui::rgb(0x48f0c8), Circling, Speck}},
                                   {"siren_wick", {ui::rgb(0xd850ff), Circling, Cross}},
                                   {"grave_wick", {ui::rgb(0xb8d020), Circling, Streak}},
                                   {"mirror_wick", {ui::rgb(0xc8c0ff), Fleeing, Cross}},
                                   {"storm_wick", {ui::rgb(0x4058ff), Fleeing, Streak}},
                                   {"bullseye_wick", {ui::rgb(0xfff080), Fleeing, Speck}}});
}();

}  // namespace

// A mod's wick takes its colour from the theme, and borrows the sparks of a built-in one.
WickLook look_of_wick(const ui::Theme& theme, const ui::Icon& wick) {
  const std::string_view id = wick.picture ? std::string_view(wick.picture->id) : "";
  if (const NamedWick* known = find_by(kWicks, &NamedWick::id, id)) return known->look;
  WickLook look = kWicks[id.size() % kWicks.size()].look;
  look.colour = on_dark(theme, theme.hues[wick.symbol.hue]);
  return look;
}

}  // namespace emberdeep::window
