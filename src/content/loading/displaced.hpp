#pragma once

// A mod written for release 0.1.0 may define a "honey" of its own, and a later game may gain a
// "honey" too. Laying one over the other would make a thing that neither author meant. So a mod
// with no [mod] table owns wholly each id that the release lacked, and the game's definition is
// displaced.
//
// The game may still depend on what it lost: a class that starts with three potions of honey cannot
// start with three of the mod's swords. Then its definition lives on under an id that no mod can
// define, and the game's own files are read as if they had named that:
//
//   the game's files:   gear = [{ kind = "honey" }]   ->   game:honey   the game's potion
//   the mod's files:    item = "honey"                ->   honey        the mod's sword

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/loading/draft.hpp"

namespace emberdeep {

// The game's definitions whose ids were taken by mods with no [mod] table.
class Displaced {
 public:
  using ByNoun = std::map<std::string, std::map<std::string, Draft>>;

  // For each draft of the game, or of a mod with a [mod] table: its author knew the game's ids.
  void note_informed(const Draft& draft);

  void add(std::string noun, Draft draft, int taken_by_pack);
  std::size_t count(std::string_view noun) const;

  // Puts those that are still needed among `drafts`, under their new ids.
  void restore_needed(ByNoun& drafts);

  // The id that was meant by `id`, where `written` stands.
  std::string id_meant(const Node& written, std::string_view noun, std::string id) const;

 private:
  struct Entry {
    std::string noun;
    std::string id;
    int taken_by_pack = 0;
    std::optional<Draft> draft;  // Until it is restored.
  };

  bool could_mean(const Node& written, const Entry& entry) const;
  bool mentions(const Node& node, const Entry& entry) const;
  bool is_needed(const Entry& entry, const ByNoun& drafts) const;

  std::vector<Entry> entries_;
  std::map<std::shared_ptr<const std::string>, int> informed_files_;  // Each with its pack.
};

}  // namespace emberdeep
