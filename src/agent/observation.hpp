#pragma once

#include <string>

#include "base/result.hpp"
#include "codec/lexicon.hpp"
#include "codec/node.hpp"
#include "protocol/catalogue.hpp"
#include "protocol/event.hpp"
#include "protocol/message.hpp"
#include "protocol/view.hpp"

namespace emberdeep::agent {

inline constexpr int kProtocolVersion = 1;

struct Observation {
  const View& view;

  const Result<Events>& outcome;  // Of the last request.
  const std::vector<Message>& messages;
  const std::optional<Node::Member>& answer;  // What the request asked for, under its own key.
};

// One line of the agent protocol, without its newline.
std::string to_json_line(const Observation& observation, std::uint64_t hash,
                         const Catalogue& catalogue, const Lexicon& lexicon);

// The parts that a compact line shares with a full one.
Node::Members outcome_members(const Result<Events>& outcome);
Node events_node(const Result<Events>& outcome, const Lexicon& lexicon);
// All that the hero knows except the map's rows, with null for what is absent. If `before` is
// given, the hero and most parts that have not changed since then are left out, to save time.
Node::Members state_members(const View& view, const View* before, const Catalogue& catalogue,
                            const Lexicon& lexicon);

}  // namespace emberdeep::agent
