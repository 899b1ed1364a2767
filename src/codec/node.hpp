#pragma once

// TOML, JSON and CBOR spell the same few things differently: numbers, text, truth, lists, and
// tables of named values. A Node is one such value, and so a whole document is a tree of them:
//
//   hp = 8                  table
//   at = [3, 4]               +- hp: 8
//                             +- at: list
//   {"hp":8,"at":[3,4]}              +- 3
//                                    +- 4
//
// Every file passes through this tree, in either direction:
//
//   bytes  <-- json.hpp, toml.hpp -->  Node  <-- codec.hpp -->  struct
//
// So the checks and their messages are written once for all formats. A mod can be laid over the
// game's content, and an old save brought up to date, by editing the tree before any struct exists.
// And the parsing libraries, which are slow to compile, stay out of every header.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace emberdeep {

// Where a value was written. Values that came from no file have an empty origin.
struct Origin {
  std::shared_ptr<const std::string> file;
  int line = 0;

  Origin lines_later(int lines) const { return {file, line + lines}; }
};

// One value of a document, with all that is inside it.
class Node {
 public:
  struct Member;
  using List = std::vector<Node>;
  using Members = std::vector<Member>;  // In the order written.
  // TOML alone has dates and times. No field takes one, so each is a mistake in its own place.
  struct Date {
    std::string written;
    bool operator==(const Date&) const = default;
  };
  using Value =
      std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Members, Date>;

  Node();
  explicit Node(Value value, Origin origin = {});
  Node(const Node& other);
  Node(Node&& other) noexcept;
  Node& operator=(const Node& other);
  Node& operator=(Node&& other) noexcept;
  ~Node();

  static Node table();

  template <class T>
  const T* as() const {
    return std::get_if<T>(&value_);
  }
  template <class T>
  T* as() {
    return std::get_if<T>(&value_);
  }
  const Value& value() const { return value_; }
  const Origin& origin() const { return origin_; }
  bool is_null() const { return value_.index() == 0; }

  // Null if this is not a table, or has no such key.
  const Node* find(std::string_view key) const;
  Node* find(std::string_view key);

  // These need a table. `set` replaces the value if the key is there already.
  void set(std::string_view key, Node value);
  void erase(std::string_view key);
  // Quicker than `set`, for a key that cannot be there yet.
  void add(std::string_view key, Node value);

  // "a list", "text": for error messages.
  std::string_view type_name() const;

  // Compares values, not origins. A NaN equals a NaN, so that every document equals itself.
  bool operator==(const Node& other) const;

 private:
  Value value_;
  Origin origin_;
};

struct Node::Member {
  std::string key;
  Node value;
  bool operator==(const Member&) const = default;
};

}  // namespace emberdeep
