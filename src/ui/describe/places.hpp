#pragma once

// Shrines, prizes, ways down and vaults, in words.

#include <optional>
#include <string>
#include <vector>

#include "ui/input/key_map.hpp"
#include "ui/model/prose.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

// Each is null unless the cell holds one.
const FixtureView* shrine_at(const View& view, Point cell);
const FixtureView* prize_at(const View& view, Point cell);
const RouteEntry* route_at(const Knowledge& known, Point cell);

// The floor's shrine, or null if none that still sells has been seen.
const FixtureView* shrine_in(const View& view);

// Whether there is an item or the lantern for the hero to pick up.
bool item_underfoot(const View& view);
// The action that takes the stairs underfoot, if there are any.
std::optional<Action> stairs_action(const Knowledge& known);

// "Water everywhere. Prize: a wand."
std::string route_summary(const RouteEntry& route);
// The same, after the route's name.
std::string route_label(const RouteEntry& route);
// A sentence to warn that taking one way down closes the other. It is empty once one is taken.
std::string closing_note(const View& view);

// "temper a weapon for 110 oil, or toughen you for 120 oil".
std::string offers_in_brief(const Catalogue& catalogue, const FixtureView& shrine);
// "110 oil, leaving 140", or "110 oil, 20 short".
std::string price_text(const HeroView& hero, int price);

// "light the cold brazier for 12 oil".
std::string use_text(const TerrainEntry& terrain);

// "the vault of three fires", or "the barracks, a guarded room".
std::string room_name(const Room& room);

// The sealed vault that the hero is in or beside, if there is one.
const VaultView* vault_at_hand(const View& view);

// What one solution of a vault wants next.
struct NextStep {
  int solution = 0;
  std::string text;  // "Stand on the sigil, for 2 turns"
  std::vector<Point> cells;
};
std::vector<NextStep> next_steps(const Catalogue& catalogue, const VaultView& vault);

// What there is to say of a shrine, a way down, a usable thing or a vault's step in this cell.
Prose describe_place(const Knowledge& known, Point at);

}  // namespace emberdeep::ui
