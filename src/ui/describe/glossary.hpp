#pragma once

#include "protocol/catalogue.hpp"
#include "ui/model/prose.hpp"

namespace emberdeep::ui {

// A paragraph on each number, state of mind and status that the screen can show.
Prose glossary(const Catalogue& catalogue, RulesKind rules);

}  // namespace emberdeep::ui
