#pragma once

#include "content/content.hpp"

namespace emberdeep {

// Calls `visit` with each table of a Content.
void for_each_table(auto& content, auto&& visit) {
  visit(content.abilities);
  visit(content.acts);
  visit(content.boons);
  visit(content.classes);
  visit(content.elements);
  visit(content.endings);
  visit(content.factions);
  visit(content.families);
  visit(content.fixtures);
  visit(content.items);
  visit(content.kits);
  visit(content.looks);
  visit(content.monsters);
  visit(content.offers);
  visit(content.prefabs);
  visit(content.routes);
  visit(content.rules);
  visit(content.runes);
  visit(content.statuses);
  visit(content.terrains);
  visit(content.traps);
  visit(content.vaults);
  visit(content.vows);
}

}  // namespace emberdeep
