#pragma once

// The world holds no pointers. A pointer would dangle when its monster died, lead back to the
// original when the world was copied, and mean nothing in a save. Two sorts of number stand in:
//
//   a Handle names an individual    "creature 17"     found by a search; once it is gone, not found
//   a Kind names a definition       "monster row 3"   an index into a Table of the content
//
// So a goblin has a handle of its own, and shares its kind with every other goblin. Each sort takes
// a tag, an empty type that exists only to make `Kind<Monster>` differ from `Kind<Item>`. Looking
// one up in the other's table then fails to compile, though both are just an int.
//
// A kind's index changes when a mod adds a row, so files hold ids instead: see codec/lexicon.hpp.

#include <algorithm>
#include <bitset>
#include <compare>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace emberdeep {

// Names one entity for the whole of a run. Numbers are never reused.
template <class Tag>
struct Handle {
  int number = 0;
  auto operator<=>(const Handle&) const = default;
};

// Names one definition, as its place in a Table. Files hold the definition's id instead.
// `Tag::kNoun` says what it names.
template <class Tag>
struct Kind {
  using Of = Tag;
  int index = 0;
  auto operator<=>(const Kind&) const = default;
};

// Where the code must name a few of the definitions, an enum serves as the kind. It lists those
// few, which come first in the table, and content numbers the rest after them. Such an enum
// declares itself a kind by giving its noun here.
template <class K>
inline constexpr std::string_view kNounOf;
template <class Tag>
inline constexpr std::string_view kNounOf<Kind<Tag>> = Tag::kNoun;

template <class K>
concept ContentKind = !kNounOf<K>.empty();

template <ContentKind K>
constexpr int index_of(K kind) {
  if constexpr (std::is_enum_v<K>) {
    return static_cast<int>(kind);
  } else {
    return kind.index;
  }
}

template <ContentKind K>
constexpr K kind_at(int index) {
  if constexpr (std::is_enum_v<K>) {
    return static_cast<K>(index);
  } else {
    return {index};
  }
}

// A list that only the matching kind can index.
template <class K, class T>
class Table {
 public:
  Table() = default;
  explicit Table(std::vector<T> rows) : rows_(std::move(rows)) {}

  T& operator[](K kind) { return rows_[index_of(kind)]; }
  const T& operator[](K kind) const { return rows_[index_of(kind)]; }
  int size() const { return static_cast<int>(rows_.size()); }
  auto begin() const { return rows_.begin(); }
  auto end() const { return rows_.end(); }
  void add(T row) { rows_.push_back(std::move(row)); }

  std::vector<K> kinds_where(auto&& wanted) const {
    std::vector<K> found;
    for (int index = 0; index < size(); ++index) {
      if (wanted(rows_[index])) found.push_back(kind_at<K>(index));
    }
    return found;
  }
  std::vector<K> kinds() const {
    return kinds_where([](const T& /*row*/) { return true; });
  }
  bool operator==(const Table&) const = default;

 private:
  std::vector<T> rows_;
};

// The most definitions that a table may have if its kinds go in one byte, or in a KindSet.
inline constexpr int kMostSmallKinds = 255;

template <class K>
class KindSet {
 public:
  bool has(K kind) const { return bits_[index_of(kind)]; }
  bool empty() const { return bits_.none(); }
  void add(K kind) { bits_[index_of(kind)] = true; }
  void add(const KindSet& others) { bits_ |= others.bits_; }

  std::vector<K> kinds() const {
    std::vector<K> members;
    const std::size_t count = bits_.count();
    for (int index = 0; members.size() < count; ++index) {
      if (bits_[index]) members.push_back(kind_at<K>(index));
    }
    return members;
  }
  bool operator==(const KindSet&) const = default;

 private:
  std::bitset<kMostSmallKinds> bits_;
};

// A value for a few kinds, in their order. Every other kind has `T{}`, which takes no room.
template <class K, class T>
class KindMap {
 public:
  struct Entry {
    K kind;
    T value;
    bool operator==(const Entry&) const = default;
  };

  T operator[](K kind) const {
    const auto found = std::ranges::find(entries_, kind, &Entry::kind);
    return found == entries_.end() ? T{} : found->value;
  }
  void set(K kind, T value) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.kind == kind; });
    if (value == T{}) return;
    entries_.insert(std::ranges::upper_bound(entries_, kind, {}, &Entry::kind), {kind, value});
  }

  bool empty() const { return entries_.empty(); }
  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }
  bool operator==(const KindMap&) const = default;

 private:
  std::vector<Entry> entries_;
};

}  // namespace emberdeep
