#include "agent/request.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"

namespace emberdeep {
namespace {

// Every command and every other request in one list, so that "do" is checked against them all.
template <class... Commands>
std::variant<Commands..., agent::request::Look, agent::request::Bot, agent::request::SaveRun,
             agent::request::LoadCheckpoint, agent::request::New, agent::request::Legal,
             agent::request::Foresee, agent::request::Describe, agent::request::Explore,
             agent::request::Rest, agent::request::Fight, agent::request::Travel,
             agent::request::Compact>
    with_requests(std::variant<Commands...>);
using AnyRequest = decltype(with_requests(Command{}));

// An editor shows neither of these causes, and the parser's own message would not name them.
std::string why_not_json(std::string_view line, const Error& error) {
  if (line.find('\0') != std::string_view::npos)
    return "it has zero bytes, as UTF-16 does; send UTF-8";
  if (line.find("}\r{") != std::string_view::npos)
    return "a carriage return does not end a line; put a line feed after each request";
  return error.message;
}

}  // namespace

template <>
inline constexpr std::string_view kTagKey<AnyRequest> = "do";

namespace agent {

Result<Request> parse_request(std::string_view line, const Lexicon& lexicon) {
  Result<Node> json = parse_json(line);
  if (!json)
    return coded_error(RequestError::BadRequest,
                       "The request is not valid JSON: " + why_not_json(line, json.error()));
  // A seed is text, since many JSON libraries round large numbers, but a plain number is taken too.
  if (Node* seed = json->find("seed"); seed && seed->as<std::int64_t>())
    *seed = Node(std::to_string(*seed->as<std::int64_t>()));
  const Result<AnyRequest> any = decoded<AnyRequest>(*json, lexicon);
  if (!any) return coded_error(RequestError::BadRequest, any.error().message);
  return std::visit([](const auto& request) { return Request(request); }, *any);
}

std::optional<Result<std::string>> read_request_line(std::istream& input) {
  std::streambuf& buffer = *input.rdbuf();
  std::string line;
  bool too_long = false;
  for (int next = buffer.sbumpc();; next = buffer.sbumpc()) {
    const bool at_end = next == std::char_traits<char>::eof();
    if (!at_end && next != '\n') {
      too_long = line.size() == limits::kRequestBytes;
      if (!too_long) line += static_cast<char>(next);
    } else if (too_long) {
      return coded_error(RequestError::TooLong,
                         fmt::format("The request is too long: the limit is {} KiB a line.",
                                     limits::kRequestBytes / limits::kKiB));
    } else if (!trimmed(without_byte_order_mark(line)).empty()) {
      return line;
    } else if (at_end) {
      return std::nullopt;
    } else {
      line.clear();
    }
  }
}

}  // namespace agent
}  // namespace emberdeep
