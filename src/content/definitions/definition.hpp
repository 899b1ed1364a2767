#pragma once

#include <optional>
#include <string>

#include "base/fields.hpp"
#include "base/handle.hpp"
#include "codec/node.hpp"

namespace emberdeep {

inline constexpr Between kDepthRange{1, 99};
inline constexpr Between kPercentRange{0, 100};

// What every definition has. The loader fills in `id`, and a missing `name`.
struct Definition {
  std::string id;

  std::string name;
  // See base/nouns.hpp. Only what is counted or introduced reads these keys.
  std::string plural;
  std::optional<std::string> article;

  static void fields(auto& self, auto& field) { field("name", self.name); }
  static void noun_fields(auto& self, auto& field) {
    fields(self, field);
    field("plural", self.plural);
    field("article", self.article);
  }
};

// Where something turns up by chance, and how often beside the others that could.
struct Rarity {
  int min_depth = 1;
  int max_depth = kDepthRange.high;
  int weight = 10;  // 0: only where something else places it.

  int weight_at(int depth) const { return depth >= min_depth && depth <= max_depth ? weight : 0; }

  // An act may list its `own` monsters or rooms, and then only those turn up in it, whatever their
  // depths. So a weight of 0 keeps a thing out of every act but those that list it.
  template <class K>
  int weight_at(int depth, K kind, const KindSet<K>& own) const {
    if (own.empty()) return weight_at(depth);
    if (!own.has(kind)) return 0;
    return weight > 0 ? weight : Rarity().weight;
  }

  static void fields(auto& self, auto& field) {
    field("min_depth", self.min_depth, kDepthRange);
    field("max_depth", self.max_depth, kDepthRange);
    field("weight", self.weight, Between{0, 10'000});
  }
};

}  // namespace emberdeep
