#pragma once

#include <optional>
#include <string>

#include "base/result.hpp"
#include "pilot/fight.hpp"
#include "ui/input/key_map.hpp"
#include "ui/model/prose.hpp"
#include "ui/state/knowledge.hpp"

// Names and descriptions of what the hero can see.
namespace emberdeep::ui {

// With its article: the creature in a cell, or else the item, or else the ground.
std::string cell_name(const Knowledge& known, Point at);
std::string ground_name(const Knowledge& known, Point at);
std::string sound_name(const Heard& sound);

// The fire, trap or gas on a tile, or else its terrain.
std::string tile_label(const Catalogue& catalogue, const Tile& tile);

// The action that takes the stairs underfoot, if there are any.
std::optional<Action> stairs_action(const Knowledge& known);

// Whether a status keeps the hero from every other command.
bool can_only_wait(const Knowledge& known);

// Why the rules refuse something, with a capital and a full stop.
std::string as_sentence(const Error& reason);
// The same of a command, to grey out what offers it. Empty if it would be accepted.
std::string refusal_of(const Knowledge& known, const Command& command);

// "32.5%": exact, since odds come in 400ths.
std::string percentage(int ways);

// "1-6".
std::string damage_text(const Odds& odds);

// "hit 32.5% (1-6), dodge 27.5%, miss 40%".
std::string odds_text(const Odds& odds);

// "hit", "shoot" or "cast".
std::string_view attack_verb(const pilot::Attack& attack);

// "3 north, 2 east".
std::string bearing(Point from, Point to);

// From the hero, as a screen reader says it and a player types it: "3 north 2 east".
std::string position(const View& view, Point at);

// An entry's sentences, as one paragraph.
Line about(const Entry& entry);

Prose describe_item(const Knowledge& known, const SeenItem& item, bool in_use = false);
Prose describe_monster(const Knowledge& known, const MonsterView& monster);
Prose describe_statuses(const Knowledge& known, const Statuses& statuses);
Prose describe_cell(const Knowledge& known, Point at);

// The kinds of a category that have not been identified.
std::vector<std::string> unknown_kinds(const Knowledge& known, Category category);

}  // namespace emberdeep::ui
