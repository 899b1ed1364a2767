#pragma once

#include <vector>

#include "codec/node.hpp"
#include "content/content.hpp"
#include "protocol/catalogue.hpp"
#include "protocol/command.hpp"
#include "protocol/forecast.hpp"
#include "protocol/view.hpp"

namespace emberdeep::agent {

// The rules' answers as the protocol gives them. docs/bots.md has the keys.

// The protocol gives chances as fractions of 1. This restates any Odds under `key` so.
void restate_odds(Node& table, std::string_view key);

Node forecast_node(const Forecast& forecast, const Peril& peril, const Lexicon& lexicon);

// A map's rows show terrain that has no symbol as something like it, so its real name is given
// here.
Node fixtures_node(const TileMap& map, const std::vector<FixtureView>& fixtures,
                   const Lexicon& lexicon);

// Each definition's words from the catalogue, with every key that its file could give.
Node catalogue_node(const Content& content, const Catalogue& catalogue);

}  // namespace emberdeep::agent
