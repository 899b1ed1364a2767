#include "codec/checksum.hpp"

#include <bit>

#include "base/algorithms.hpp"
#include "base/hash.hpp"

namespace emberdeep {

std::uint64_t checksum_of(const Node& node) {
  Hasher hasher;
  hasher.add(node.value().index());
  match(
      node.value(), [](std::monostate) {}, [](const Node::Date& /*never in a save*/) {},
      [&](double number) { hasher.add(std::bit_cast<std::uint64_t>(number)); },
      [&](const std::string& text) { hasher.add(text); },
      [&](const Node::List& list) {
        for (const Node& element : list) hasher.add(checksum_of(element));
      },
      [&](const Node::Members& members) {
        // A sum is the same in any order, so an editor that sorts the keys does no harm.
        std::uint64_t sum = 0;
        for (const auto& [key, value] : members)
          sum += scramble(hash_text(key) ^ checksum_of(value));
        hasher.add(sum);
      },
      [&](std::integral auto number) { hasher.add(static_cast<std::uint64_t>(number)); });
  return hasher.value();
}

}  // namespace emberdeep
