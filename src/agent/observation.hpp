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
  std::uint64_t hash = 0;
  const Result<Events>& outcome;  // Of the last request.
  const std::vector<Message>& messages;
  const std::optional<Node::Member>& answer;  // What the request asked for, under its own key.
};

// One line of the agent protocol, without its newline.
std::string to_json_line(const Observation& observation, const Catalogue& catalogue,
                         const Lexicon& lexicon);

}  // namespace emberdeep::agent
