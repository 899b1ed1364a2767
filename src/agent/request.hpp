#pragma once

#include <istream>
#include <optional>
#include <string>
#include <variant>

#include "base/result.hpp"
#include "codec/lexicon.hpp"
#include "protocol/command.hpp"

namespace emberdeep::agent {
namespace request {

struct Look : NoFields {
  static constexpr std::string_view kName = "look";
};
struct Bot : NoFields {
  static constexpr std::string_view kName = "bot";
};

// As F5 and F9.
struct SaveRun : NoFields {
  static constexpr std::string_view kName = "save";
};
struct LoadCheckpoint : NoFields {
  static constexpr std::string_view kName = "load";
};

struct New {
  static constexpr std::string_view kName = "new";
  std::optional<std::string> seed;
  static void fields(auto& self, auto& field) { field("seed", self.seed); }
};

}  // namespace request

using Request = std::variant<Command, request::Look, request::Bot, request::SaveRun,
                             request::LoadCheckpoint, request::New>;

Result<Request> parse_request(std::string_view line, const Lexicon& lexicon);

// The next line that is not blank, or nothing at the end of input. A line over the limit is
// skipped without being kept, and gives an error.
std::optional<Result<std::string>> read_request_line(std::istream& input);

}  // namespace emberdeep::agent
