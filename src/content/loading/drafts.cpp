#include "content/loading/drafts.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "content/loading/draft_reader.hpp"
#include "content/loading/released_ids.hpp"
#include "content/loading/spare_looks.hpp"
#include "content/manifest.hpp"
#include "model/creatures.hpp"
#include "model/element.hpp"
#include "model/terrain.hpp"

namespace emberdeep {
namespace {

constexpr std::size_t kMostIdsOfANoun = 4096;

// These kinds are numbered in the order written. Each must fit in one byte, or in a KindSet.
constexpr auto kNounsInWrittenOrder =
    words(kNounOf<Element>, kNounOf<Faction>, kNounOf<StatusKind>, kNounOf<Terrain>);

std::size_t most_ids_of(std::string_view noun) {
  return contains(kNounsInWrittenOrder, noun) ? kMostSmallKinds : kMostIdsOfANoun;
}

std::string noun_of(const std::string& section) {
  return from_name<Category>(section) ? std::string(tag::Item::kNoun) : section;
}

// Tables combine key by key. Anything else, a list included, replaces what was there.
Node overlaid(Node under, Node over) {
  auto* const old_members = under.as<Node::Members>();
  auto* const new_members = over.as<Node::Members>();
  if (!old_members || !new_members) return over;

  std::map<std::string, Node> kept;
  for (auto& [key, value] : *old_members) kept[lowercase(key)] = std::move(value);
  for (auto& [key, value] : *new_members) {
    if (auto old = kept.extract(lowercase(key))) {
      value = overlaid(std::move(old.mapped()), std::move(value));
    }
  }
  for (auto& [key, value] : kept) new_members->push_back({key, std::move(value)});
  return over;
}

// An `about` that describes the old rules would be wrong once a mod changes them. So it is dropped,
// and the game writes one from the data unless the mod gives its own. A terrain keeps its text,
// which also describes how it looks.
void drop_stale_words(Draft& earlier, const Node& over) {
  constexpr auto kHarmless = words("name", "colour", "weight", "min_depth", "max_depth", "per_act");
  const auto changes_rules = [&](const Node::Member& member) {
    return !contains(kHarmless, lowercase(member.key));
  };
  if (earlier.section != kNounOf<Terrain> &&
      std::ranges::any_of(*over.as<Node::Members>(), changes_rules))
    earlier.body.erase("about");
}

// Whether a mod with no [mod] table, on defining this id, means a thing of its own.
bool is_open_to_old_mods(const Draft& draft) {
  return draft.built_in && has_ids(draft.section) && !was_released(draft.section, draft.id);
}

std::string place_of(const Origin& origin) {
  return fmt::format("{}:{}", *origin.file, origin.line);
}

}  // namespace

Drafts::Drafts(const std::vector<ContentPack>& packs, Problems& problems) : problems_(problems) {
  for (const std::string_view section : content_sections()) {
    by_noun_.try_emplace(noun_of(std::string(section)));
  }
  DraftReader reader(problems);
  for (const ContentPack& pack : packs) add_pack(reader.read(pack));
  displaced_.restore_needed(by_noun_);
  for (const Category category : kAll<Category>) {
    if (has_look(category))
      add_spare_looks(category, of(tag::Item::kNoun), by_noun_.at(std::string(tag::Look::kNoun)));
  }
}

Lexicon Drafts::lexicon() const {
  Lexicon lexicon;
  for (const auto& [noun, drafts] : by_noun_) {
    if (!has_ids(noun)) continue;
    std::vector<std::string> ids;
    for (const auto& [id, draft] : drafts) ids.push_back(id);
    if (contains(kNounsInWrittenOrder, noun)) {
      const ById& by_id = drafts;
      std::ranges::sort(ids, {}, [&](const std::string& id) {
        return std::tie(by_id.at(id).written_at, by_id.at(id).id);
      });
    }
    lexicon.define(noun, std::move(ids));
  }
  return lexicon;
}

void Drafts::add_pack(std::vector<Draft> pack) {
  const bool has_manifest = find_by(pack, &Draft::section, kModSection) != nullptr;
  for (Draft& draft : pack) {
    const bool informed = draft.built_in || has_manifest;
    add(std::move(draft), informed);
  }

  // Each pack has a [mod] of its own, which overrides no other.
  for (const auto& [id, table] : std::exchange(by_noun_.at(std::string(kModSection)), {})) {
    if (!table.body.is_null()) read_manifest(table.body, problems_);
  }
}

// A draft is `informed` if its author knew that the game's ids may grow: see displaced.hpp.
void Drafts::add(Draft draft, bool informed) {
  if (informed) displaced_.note_informed(draft);
  const std::string noun = noun_of(draft.section);
  ById& drafts = by_noun_.at(noun);
  const Origin origin = draft.body.origin();
  const auto found = drafts.find(draft.id);
  const bool displaces = found != drafts.end() && !informed && is_open_to_old_mods(found->second);
  if (found == drafts.end() || displaces) {
    // A displaced definition may come back, so it keeps its share of the limit.
    if (drafts.size() + displaced_.count(noun) >= most_ids_of(noun)) {
      problems_.add(origin,
                    fmt::format("over the limit of {} ids for '{}'", most_ids_of(noun), noun));
      return;
    }
    Draft& place = drafts[draft.id];
    Draft before = std::exchange(place, std::move(draft));
    if (displaces) displaced_.add(noun, std::move(before), place.pack);
    return;
  }
  Draft& earlier = found->second;
  if (earlier.body.is_null() || draft.body.is_null()) return;
  if (earlier.section != draft.section) {
    problems_.add(origin, fmt::format("{}: this id is taken by {} at {}", draft.label(),
                                      earlier.label(), place_of(earlier.body.origin())));
  } else if (earlier.pack == draft.pack) {
    problems_.add(origin, fmt::format("{}: defined twice; it is also at {}", draft.label(),
                                      place_of(earlier.body.origin())));
  } else {
    drop_stale_words(earlier, draft.body);
    earlier.body = overlaid(std::move(earlier.body), std::move(draft.body));
    earlier.pack = draft.pack;
  }
}

}  // namespace emberdeep
