#pragma once

#include <compare>
#include <cstdint>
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

// A list that only the matching Kind can index.
template <class K, class T>
class Table {
 public:
  T& operator[](K kind) { return rows_[kind.index]; }
  const T& operator[](K kind) const { return rows_[kind.index]; }

  int size() const { return static_cast<int>(rows_.size()); }
  auto begin() const { return rows_.begin(); }
  auto end() const { return rows_.end(); }
  void add(T row) { rows_.push_back(std::move(row)); }

  std::vector<K> kinds_where(auto&& wanted) const {
    std::vector<K> found;
    for (int index = 0; index < size(); ++index) {
      if (wanted(rows_[index])) found.push_back(K{index});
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

}  // namespace emberdeep
