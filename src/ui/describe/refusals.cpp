#include "ui/describe/refusals.hpp"

#include "base/text.hpp"

namespace emberdeep::ui {

std::string as_sentence(const Error& reason) {
  const bool whole = reason.message.ends_with('.') || reason.message.ends_with('!');
  return capitalised(reason.message) + (whole ? "" : ".");
}

std::string refusal_of(const Knowledge& known, const Command& command) {
  const Failure refusal = known.queries.check(command);
  return refusal ? as_sentence(*refusal) : "";
}

}  // namespace emberdeep::ui
