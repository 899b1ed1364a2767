#pragma once

#include <vector>

#include "codec/node.hpp"
#include "content/content.hpp"
#include "protocol/catalogue.hpp"
#include "protocol/command.hpp"
#include "protocol/forecast.hpp"
#include "protocol/view.hpp"

namespace emberdeep::agent {

// The rules' answers, in the form that the protocol gives them. docs/forecasts.md has the keys of a
// forecast.

// The rules count odds in whole ways, but the protocol gives fractions of 1. This converts the Odds
// under `key`, if there are any.
void restate_odds(Node& table, std::string_view key);

Node forecast_node(const Forecast& forecast, const Peril& peril, const Lexicon& lexicon);

// Lists the fixtures, and every cell whose terrain has no symbol of its own. The map's rows show
// such terrain by the symbol of a similar one, so a program learns its real id here.
Node fixtures_node(const TileMap& map, const std::vector<FixtureView>& fixtures,
                   const Lexicon& lexicon);

// Each definition's words from the catalogue, with every key that its file could give.
Node catalogue_node(const Content& content, const Catalogue& catalogue);

}  // namespace emberdeep::agent
