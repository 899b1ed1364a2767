#pragma once

#include <vector>

#include "game/state/world.hpp"
#include "protocol/queries.hpp"

namespace emberdeep {

// The functions behind Queries, where each is described.

// legal.cpp
std::vector<Command> legal_commands(const World& world);

// forecast.cpp
bool uses_unknown_item(const World& world, const Command& command);
Forecast forecast_of(const World& world, const Command& command);

// peril.cpp
Peril peril_of(const World& world, const Command& command);

// stranding.cpp: the hazard in which the command would strand the hero. `known` is a known_world.
std::optional<Hazard> stranding_of(const World& known, const Command& command);

// own_catalogue.cpp
std::optional<Catalogue> own_catalogue_of(const World& world);

// epilogue.cpp
std::optional<Epilogue> epilogue_of(const World& world);

// hazards.cpp
std::vector<Hazard> hazards_at(const World& world, Point cell, Protection protection);
BitGrid passable_cells(const World& world, Danger tolerated, Protection protection);

// equip_preview.cpp: it tries the item on a copy of the hero, so that the answer is the rules' own.
EquipPreview equip_preview_of(const World& world, const SeenItem& item);

// view.cpp
std::vector<WayDown> ways_seen(const Floor& floor);
std::vector<Room> rooms_seen(const Floor& floor);

// known_world.cpp
// The world as the hero believes it to be. Whatever is worked out on it can give nothing away.
World known_world(const World& world);
// Shallowest first.
std::vector<FloorMemory> other_floors_of(const World& world);

}  // namespace emberdeep
