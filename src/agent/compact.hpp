#pragma once

// From one turn to the next, nearly all of an observation stays the same. A compact one gives only
// what changed, as a JSON Merge Patch (RFC 7386), which any language can apply in a few lines:
//
//   known     {"turn":7,"hero":{"x":4,"hp":9,"lantern_at":[3,3]}}
//   changes   {"turn":8,"hero":{"x":3,"lantern_at":null}}
//   known     {"turn":8,"hero":{"x":3,"hp":9}}
//
// A patch replaces a list whole, so the map is a table here, keyed by the number of each row.

#include <memory>

#include "agent/observation.hpp"

namespace emberdeep::agent {

// It remembers what the program has been told. Its first line tells everything.
class CompactWriter {
 public:
  // `view` is kept, to compare the next with.
  std::string line(std::shared_ptr<const View> view, const Result<Events>& outcome,
                   const std::optional<Node::Member>& answer, const Catalogue& catalogue,
                   const Lexicon& lexicon);

 private:
  std::shared_ptr<const View> last_view_;
  Node told_ = Node::table();
};

}  // namespace emberdeep::agent
