#pragma once

// Someone who writes a mod wants to hear of all their mistakes at once, each with its place. So
// reading never stops at one. The decoder notes it, the value keeps its default, and reading goes
// on:
//
//   bees.toml:12: monster.bee.hp: 0 is out of range: it must be from 1 to 99
//   '----------'  '------------'
//   the node's    the keys of the Scopes that are alive
//   origin
//
// Going on has a price: a later check may trip over the default, and blame the author for what they
// never wrote. So the decoder remembers which nodes it doubts, and such checks ask first.

#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/dice.hpp"
#include "base/fields.hpp"
#include "codec/lexicon.hpp"
#include "codec/node.hpp"
#include "codec/problems.hpp"

namespace emberdeep {

// The checks behind reading a Node into a value. One that fails reports why, and returns nothing.
class Decoder {
 public:
  // Gives the id to look up, for one whose meaning depends on where it was written.
  using IdMeant = std::function<std::string(const Node&, std::string_view noun, std::string id)>;

  Decoder(const Lexicon& lexicon, Problems& problems, IdMeant id_meant = {})
      : lexicon_(lexicon), problems_(problems), id_meant_(std::move(id_meant)) {}

  // While one of these lives, errors name its key, and numbers must lie in its range.
  class Scope {
   public:
    Scope(Decoder& decoder, std::string_view key, std::optional<Between> range = {});
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    Decoder& decoder_;
    Between outer_range_;
  };

  const Lexicon& lexicon() const { return lexicon_; }

  // Call this to read dice that the rules have added bonuses to, since those may be larger than an
  // author is allowed to write.
  void allow_any_dice_bonus() { largest_dice_bonus_ = kLargestStored; }
  int largest_dice_bonus() const { return largest_dice_bonus_; }

  void fail(const Node& node, std::string_view cause) { fail_at(node, node.origin(), cause); }
  void fail_at(const Node& node, const Origin& origin, std::string_view cause);

  // What was read from a node in doubt may be a default, so later checks should not judge it.
  // With a key, the doubt is about a key that the table lacks by mistake.
  void doubt(const Node& node, std::string_view key = "") { doubted_.emplace(&node, key); }
  bool doubts(const Node& node, std::string_view key = "") const {
    return doubted_.contains({&node, std::string(key)});
  }

  // Reports a word that is not among `known`. Returns the one that was meant, if any is near.
  std::string_view fail_unknown(const Node& node, std::string_view what, std::string_view word,
                                std::span<const std::string_view> known);

  template <class T>
  const T* expect(const Node& node, std::string_view wanted) {
    const T* value = node.as<T>();
    if (!value) fail_type(node, wanted);
    return value;
  }

  std::optional<int> number(const Node& node);

  // These ignore letter case, and give the place of the word among the choices.
  std::optional<int> word(const Node& node, std::span<const std::string_view> choices);
  std::optional<int> content_id(const Node& node, std::string_view noun);

  // Looks up an id in lower case, and reports nothing. `written` says where it stands.
  std::optional<int> index_meant(const Node& written, std::string_view noun, std::string id) const;

 private:
  void fail_type(const Node& node, std::string_view wanted);

  const Lexicon& lexicon_;
  Problems& problems_;
  IdMeant id_meant_;
  std::vector<std::string_view> path_;
  Between range_;
  int largest_dice_bonus_ = Dice::kLargestWritten;
  std::set<std::pair<const Node*, std::string>> doubted_;
};

// The keys of one table, as a struct asks for them. Letter case is ignored.
class TableKeys {
 public:
  TableKeys(const Node& table, Decoder& decoder);

  // Null if the key is absent or holds null.
  const Node* take(std::string_view key, bool required);

  // Keeps `finish` silent. When a variant's tag is wrong, there is no telling which keys belong.
  void forgive_leftovers() { members_ = nullptr; }

  // Reports each key that nothing took.
  void finish();

 private:
  const Node& table_;
  const Node::Members* members_;
  Decoder& decoder_;
  std::vector<std::string_view> known_;
  std::size_t taken_ = 0;
};

}  // namespace emberdeep
