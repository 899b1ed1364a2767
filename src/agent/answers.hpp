#pragma once

#include <vector>

#include "codec/node.hpp"
#include "content/content.hpp"
#include "protocol/catalogue.hpp"
#include "protocol/command.hpp"
#include "protocol/forecast.hpp"

namespace emberdeep::agent {

// The rules' answers as the protocol gives them. docs/bots.md has the keys.

// The protocol gives chances as fractions of 1. This restates any Odds under `key` so.
void restate_odds(Node& table, std::string_view key);

Node forecast_node(const Forecast& forecast, const Lexicon& lexicon);

// Each definition's words from the catalogue, with every key that its file could give.
Node catalogue_node(const Content& content, const Catalogue& catalogue);

}  // namespace emberdeep::agent
