#include "content/load.hpp"

#include <fmt/format.h>

#include <functional>

#include "base/nouns.hpp"
#include "base/text.hpp"
#include "codec/checksum.hpp"
#include "codec/codec.hpp"
#include "content/checks/checks.hpp"
#include "content/danger.hpp"
#include "content/loading/released_ids.hpp"
#include "content/loading/tables.hpp"

namespace emberdeep {
namespace {

void default_to(std::string& text, std::string fallback) {
  if (trimmed(text).empty()) text = std::move(fallback);
}

void fill_in_words(Definition& definition) {
  default_to(definition.name, spaced(definition.id));
}

void fill_in_words(AbilityDef& ability) {
  default_to(ability.name, spaced(ability.id));
  default_to(ability.verb, "uses " + ability.name);
  default_to(ability.windup_verb, "prepares " + ability.name);
}

void fill_in_words(MonsterDef& monster) {
  default_to(monster.name, spaced(monster.id));
  default_to(monster.plural, regular_plural(monster.name));
  if (monster.perks.traits.has(Trait::Boss) && !monster.article) monster.article = "the";
}

void fill_in_words(StatusDef& status) {
  default_to(status.name, spaced(status.id));
  default_to(status.began, "is " + status.name);
  default_to(status.ended, "is no longer " + status.name);
  default_to(status.noun, "being " + status.name);
}

void fill_in_words(ItemDef& item) {
  const std::string_view category = name_of(item.category);
  default_to(item.name, has_look(item.category) ? fmt::format("{} of {}", category, spaced(item.id))
                                                : spaced(item.id));
  default_to(item.plural, regular_plural(item.name));
}

void read_draft(const Draft& draft, auto& definition, Decoder& decoder) {
  if (draft.body.is_null()) return;
  const std::string label = draft.label();
  const Decoder::Scope scope(decoder, label);
  decode(draft.body, definition, decoder);
}

template <class K, class Def>
void read_table(const Drafts& drafts, Table<K, Def>& table, Decoder& decoder) {
  for (const std::string& id : decoder.lexicon().ids(kNounOf<K>)) {
    const Draft& draft = drafts.of(kNounOf<K>).at(id);
    Def definition;
    definition.id = draft.id;

    if constexpr (std::is_same_v<Def, ItemDef>) {
      definition.category = from_name<Category>(draft.section).value();
    }
    read_draft(draft, definition, decoder);
    fill_in_words(definition);
    // This differs from the written id only if it was displaced: see loading/displaced.hpp.
    definition.id = id;
    table.add(std::move(definition));
  }
}

std::uint64_t fingerprint_of(Content& content, const Drafts& drafts) {
  Hasher hasher;
  const auto add = [&](const Draft& draft) {
    hasher.add(draft.label());
    hasher.add(checksum_of(draft.body));
  };
  for_each_table(content, [&]<class K, class Def>(const Table<K, Def>& table) {
    for (const Def& definition : table) add(drafts.of(kNounOf<K>).at(definition.id));
  });
  add(drafts.of(kDungeonSection).at(""));
  return hasher.value();
}

Numbering numbering_of(Content& content, const Drafts& drafts, const auto& has_place) {
  Numbering numbering;
  for_each_table(content, [&]<class K, class Def>(const Table<K, Def>& table) {
    std::vector<std::uint64_t> numbers;
    numbers.reserve(table.size());
    std::uint64_t places = 0;
    for (const Def& definition : table) {
      numbers.push_back(has_place(drafts.of(kNounOf<K>).at(definition.id))
                            ? places++
                            : Numbering::from_id_hash(hash_text(definition.id)));
    }
    numbering.define<K>(std::move(numbers));
  });
  return numbering;
}

void number_kinds(Content& content, const Drafts& drafts) {
  const auto released = [](const Draft& draft) { return was_released(draft.section, draft.id); };
  content.numbering = numbering_of(content, drafts, released);
  content.released_numbering = numbering_of(
      content, drafts, [&](const Draft& draft) { return !draft.built_in || released(draft); });
}

}  // namespace

Result<Content> load_content(const std::vector<ContentPack>& packs) {
  Problems problems;
  const Drafts drafts(packs, problems);
  Content content{.lexicon = drafts.lexicon()};
  Decoder decoder(content.lexicon, problems,
                  std::bind_front(&Displaced::id_meant, &drafts.displaced()));

  for_each_table(content, [&](auto& table) { read_table(drafts, table, decoder); });
  for (const auto& [id, draft] : drafts.of(kDungeonSection)) {
    read_draft(draft, content.dungeon, decoder);
  }

  const checks::Audit audit{content, drafts, decoder, problems};
  if (!checks::has_built_ins(audit)) return problems.error();
  assess_terrain(content);
  checks::check_physics(audit);
  checks::check_definitions(audit);
  checks::check_dungeon(audit);
  checks::check_prefabs(audit);
  checks::check_effects(audit);
  checks::check_recursion(audit);
  if (!problems.empty()) return problems.error();
  content.fingerprint = fingerprint_of(content, drafts);
  number_kinds(content, drafts);
  return content;
}

}  // namespace emberdeep
