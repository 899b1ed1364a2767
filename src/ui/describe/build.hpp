#pragma once

// The hero's kit, vows, boons and gear, in words.

#include <string>

#include "ui/model/panels.hpp"
#include "ui/model/prose.hpp"
#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

// "Name. Its sentences."
Line entry_line(const std::string& name, const Entry& entry);

// An entry's sentences, and then a line to explain each status that it names, causes or needs.
Prose explained(const Catalogue& catalogue, const Entry& entry, const Gist& gist = {});

// "Tidecaller (ground family, you have 2)".
Line boon_heading(const Knowledge& known, BoonKind boon);

// A boon as a card, which names the parts of the hero's build that it works with.
Face boon_face(const Knowledge& known, BoonKind boon);

// What a kit starts with, under its motto.
Prose describe_kit(const Catalogue& catalogue, const KitEntry& kit);

// A section for the kit, the vows, each family of boons, the wick and the gear in use.
Prose describe_build(const Knowledge& known, bool pictured = false);

// "Berserker kit, vow 2. Boons: blood 4, flame 1."
std::string build_in_brief(const Knowledge& known);

}  // namespace emberdeep::ui
