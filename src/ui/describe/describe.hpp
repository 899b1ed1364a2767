#pragma once

#include <string>
#include <vector>

#include "ui/describe/odds.hpp"
#include "ui/model/prose.hpp"
#include "ui/state/knowledge.hpp"

// What the player reads on examining an item, a status or a cell of the map.
namespace emberdeep::ui {

// An entry's sentences, as one paragraph.
Line about(const Entry& entry);

Prose describe_item(const Knowledge& known, const SeenItem& item, bool in_use = false);
Prose describe_statuses(const Knowledge& known, const Statuses& statuses);
Prose describe_cell(const Knowledge& known, Point at);

// The kinds of a category that have not been identified.
std::vector<std::string> unknown_kinds(const Knowledge& known, Category category);

}  // namespace emberdeep::ui
