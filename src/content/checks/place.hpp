#pragma once

#include <string>
#include <string_view>

#include "content/loading/drafts.hpp"

namespace emberdeep::checks {

// Where in the files a value was written, or would have been. Checks walk one of these beside
// the value, to name its line and to pass over what could not be read.
class Place {
 public:
  Place(const Draft& draft, const Decoder& decoder, Problems& problems);

  Place operator[](std::string_view key) const;
  Place operator[](int index) const;

  // False if the value, or any part of it, is a default that stands in for a mistake.
  bool sound() const;

  // Where two definitions conflict, checks blame the one from the later pack.
  int pack() const { return draft_->pack; }

  // These stay silent about a value that is not sound, whose mistake is known already.
  void require(bool holds, std::string_view cause) const;
  void require_between(Dice dice, int lowest, int highest) const;

  void fail(std::string_view cause) const;
  void fail_at(const Origin& origin, std::string_view cause) const;

 private:
  bool has_doubts(const Node& node) const;

  const Draft* draft_;
  const Decoder* decoder_;
  Problems* problems_;
  std::string path_;
  const Node* node_;  // If the value is absent, the nearest that encloses it.
  bool absent_ = false;
  bool missed_ = false;  // The key is absent because of a mistake, such as a misspelling.
};

// Content as it was read, mistakes and all, with the way back to its files.
struct Audit {
  const Content& content;
  const Drafts& drafts;
  const Decoder& decoder;
  Problems& problems;

  Place place_of(std::string_view noun, const std::string& id) const {
    return {drafts.of(noun).at(id), decoder, problems};
  }
  template <ContentKind K>
  Place place_of(K kind) const {
    return place_of(kNounOf<K>, content.lexicon.id_of(kind));
  }
};

}  // namespace emberdeep::checks
