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

// These two do what the keys F5 and F9 do.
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

struct Legal : NoFields {
  static constexpr std::string_view kName = "legal";
};

struct Foresee {
  static constexpr std::string_view kName = "forecast";
  Command command;

  static void fields(auto& self, auto& field) { field("request", self.command, Required{}); }
};

// These four play many turns, as their keys do.
struct Explore : NoFields {
  static constexpr std::string_view kName = "explore";
};

struct Rest : NoFields {
  static constexpr std::string_view kName = "rest";
};

struct Fight : NoFields {
  static constexpr std::string_view kName = "fight";
};

struct Travel {
  static constexpr std::string_view kName = "travel";
  Point target;
  static void fields(auto& self, auto& field) { field("target", self.target, Required{}); }
};

struct Describe : NoFields {
  static constexpr std::string_view kName = "describe";
};

// Chooses the form of this observation and of those after it: see compact.hpp.
struct Compact {
  static constexpr std::string_view kName = "compact";
  bool on = true;
  static void fields(auto& self, auto& field) { field("on", self.on); }
};

}  // namespace request

// The codes of the errors that are the protocol's own. The rules' are in protocol/refusal.hpp.
enum class RequestError : std::uint8_t { BadRequest, TooLong, NoCheckpoint, NotSaved, NotStarted };
constexpr auto names(RequestError /*tag*/) {
  return words("bad_request", "too_long", "no_checkpoint", "not_saved", "not_started");
}

using Request = std::variant<Command, request::Look, request::Bot, request::SaveRun,
                             request::LoadCheckpoint, request::New, request::Legal,
                             request::Foresee, request::Describe, request::Explore, request::Rest,
                             request::Fight, request::Travel, request::Compact>;

Result<Request> parse_request(std::string_view line, const Lexicon& lexicon);

// The next line that is not blank, or nothing at the end of input. A line over the limit is
// skipped without being kept, and gives an error.
std::optional<Result<std::string>> read_request_line(std::istream& input);

}  // namespace emberdeep::agent
