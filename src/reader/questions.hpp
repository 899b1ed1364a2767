#pragma once

#include <optional>
#include <string_view>

#include "reader/phrase.hpp"
#include "reader/reply.hpp"
#include "reader/survey.hpp"
#include "ui/state/context.hpp"

namespace emberdeep::reader {

// Answers the commands that only ask, and so take no time. It remembers the last list that it
// gave, so that later commands can name a thing by its number.
class Questions {
 public:
  // Nothing if the words ask for nothing.
  std::optional<Reply> ask(const ui::Context& context, Phrase& phrase);

  // A place by its position, its number in the last list, or the name of what is there.
  Result<Point> take_place(const Knowledge& known, Phrase& phrase) const;

  Reply examine(const Knowledge& known, Phrase& phrase) const;
  void forget() { listed_.clear(); }

 private:
  Reply measure(const Knowledge& known, Phrase& phrase) const;
  Reply list(const View& view, Things things, std::string_view if_none);

  Things listed_;
  int listed_depth_ = 0;
};

}  // namespace emberdeep::reader
