#include "content/loading/drafts.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/suggestion.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "content/loading/excerpts.hpp"
#include "content/loading/released_ids.hpp"
#include "content/loading/spare_looks.hpp"
#include "content/manifest.hpp"
#include "model/creatures.hpp"
#include "model/element.hpp"
#include "model/terrain.hpp"

namespace emberdeep {
namespace {

constexpr std::size_t kMostIdsOfANoun = 4096;

// Their kinds are kept in one byte, or in a set of bits.
constexpr auto kNounsInWrittenOrder =
    words(kNounOf<Element>, kNounOf<Faction>, kNounOf<StatusKind>, kNounOf<Terrain>);

std::size_t most_ids_of(std::string_view noun) {
  return contains(kNounsInWrittenOrder, noun) ? kMostSmallKinds : kMostIdsOfANoun;
}

std::string noun_of(const std::string& section) {
  return from_name<Category>(section) ? std::string(tag::Item::kNoun) : section;
}

bool is_valid_id(std::string_view id) {
  return !id.empty() && id.size() <= limits::kNameLength &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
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

// Words that were written for the old numbers would be false of the new, so an override that brings
// none of its own gets the ones that are written from the data. A terrain's are about its looks
// too.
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

std::span<const std::string_view> content_sections() {
  static constexpr auto kSections = [] {
    using namespace tag;
    constexpr auto kOthers =
        words(Ability::kNoun, Act::kNoun, Boon::kNoun, Class::kNoun, Look::kNoun, Monster::kNoun,
              Prefab::kNoun, Rules::kNoun, Fixture::kNoun, Rune::kNoun, Status::kNoun, Trap::kNoun,
              Offer::kNoun, Route::kNoun, Vault::kNoun, Ending::kNoun, Family::kNoun, Kit::kNoun,
              Vow::kNoun, kNounOf<Element>, kNounOf<Faction>, kNounOf<Terrain>, kDungeonSection,
              kModSection);
    std::array<std::string_view, kOthers.size() + kCount<Category>> all{};
    std::ranges::copy(kNames<Category>, std::ranges::copy(kOthers, all.begin()).out);
    return all;
  }();
  return kSections;
}

bool has_ids(std::string_view section) {
  return section != kDungeonSection && section != kModSection;
}

Drafts::Drafts(const std::vector<ContentPack>& packs, Problems& problems) : problems_(problems) {
  for (const std::string_view section : content_sections()) {
    by_noun_.try_emplace(noun_of(std::string(section)));
  }
  for (const ContentPack& pack : packs) add_pack(pack);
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

// The whole pack is read before any of it is added, since [mod] may be in its last file.
void Drafts::add_pack(ContentPack pack) {
  // Only the wording of a mistake could depend on the order, but even that should not.
  std::ranges::sort(pack, {}, &SourceFile::name);
  for (const SourceFile& file : pack) read_file(file);
  const bool informed = pack_ == 0 || find_by(gathered_, &Draft::section, kModSection) != nullptr;
  for (Draft& draft : std::exchange(gathered_, {})) add(std::move(draft), informed);

  // Each pack has a [mod] of its own, which overrides no other.
  for (const auto& [id, table] : std::exchange(by_noun_.at(std::string(kModSection)), {})) {
    if (!table.body.is_null()) read_manifest(table.body, problems_);
  }
  ++pack_;
}

void Drafts::read_file(const SourceFile& file) {
  ++files_;
  Problems syntax;
  if (std::optional<Node> document = parse_toml(file, syntax)) {
    read_document(std::move(*document));
    return;
  }
  // The parser stops at its first error. Reading each definition by itself finds the rest, and
  // keeps the ids known, so that their users are not blamed.
  bool explained = false;
  for (const Excerpt& excerpt : excerpts_of(file.bytes)) {
    if (auto document = parse_toml({file.name, excerpt.text}, problems_, excerpt.lines_before)) {
      read_document(std::move(*document));
      continue;
    }
    explained = true;
    if (!excerpt.section.empty()) gather(excerpt.section, excerpt.id, Node());
  }
  if (!explained) problems_.add_all(syntax);
}

void Drafts::read_document(Node document) {
  for (auto& [key, body] : *document.as<Node::Members>()) {
    const std::string section = lowercase(key);
    if (!contains(content_sections(), section)) {
      problems_.add(body.origin(), fmt::format("unknown table {}; {}", in_quotes(key),
                                               suggestion(section, content_sections())));
    } else if (!body.as<Node::Members>()) {
      problems_.add(body.origin(), fmt::format("expected a table such as [{}], but found {}",
                                               has_ids(section) ? section + ".some_id" : section,
                                               body.type_name()));
    } else {
      read_section(section, std::move(body));
    }
  }
}

void Drafts::read_section(const std::string& section, Node body) {
  if (!has_ids(section)) {
    gather(section, "", std::move(body));
    return;
  }
  for (auto& [key, definition] : *body.as<Node::Members>()) {
    const std::string id = lowercase(key);
    if (!definition.as<Node::Members>()) {
      problems_.add(definition.origin(),
                    fmt::format("the key {} needs a header with an id above it: [{}.some_id]",
                                in_quotes(key), section));
      continue;
    }
    if (!is_valid_id(id)) {
      problems_.add(definition.origin(),
                    fmt::format("bad id {}: use 1 to {} letters a-z, digits and underscores",
                                in_quotes(key), limits::kNameLength));
    }
    gather(section, id, std::move(definition));
  }
}

void Drafts::gather(std::string section, std::string id, Node body) {
  const int line = body.origin().line;
  gathered_.push_back({.section = std::move(section),
                       .id = std::move(id),
                       .body = std::move(body),
                       .pack = pack_,
                       .written_at = {files_, line},
                       .built_in = pack_ == 0});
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
    if (displaces) displaced_.add(noun, std::move(before), pack_);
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
