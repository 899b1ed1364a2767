#include "content/loading/spare_looks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "content/definitions/item_def.hpp"
#include "content/loading/released_ids.hpp"

namespace emberdeep {
namespace {

bool is_look_for(const Draft& look, Category category) {
  const Node* key = nullptr;
  if (const auto* members = look.body.as<Node::Members>()) {
    for (const auto& [name, value] : *members) key = spells(name, "for") ? &value : key;
  }
  const auto* word = key ? key->as<std::string>() : nullptr;
  return word && spells(trimmed(*word), name_of(category)) &&
         !look.id.starts_with(LookDef::kSpareMark);
}

// How many more kinds than looks there are, among the drafts that count.
int lack_of_looks(Category category, const Drafts::ById& items, const Drafts::ById& looks,
                  auto counts) {
  int lack = 0;
  for (const auto& [id, item] : items)
    lack += item.section == name_of(category) && counts(item) ? 1 : 0;
  for (const auto& [id, look] : looks) lack -= is_look_for(look, category) && counts(look) ? 1 : 0;
  return lack;
}

}  // namespace

void add_spare_looks(Category category, const Drafts::ById& items, Drafts::ById& looks) {
  const int wanted = std::max(
      lack_of_looks(category, items, looks, [](const Draft& draft) { return !draft.built_in; }),
      lack_of_looks(category, items, looks, [](const Draft& /*draft*/) { return true; }));
  for (int number = 1; number <= wanted; ++number) {
    Node body = Node::table();
    body.set("for", Node(std::string(name_of(category))));
    body.set("name", Node(fmt::format("{}-notched", number)));
    body.set("colour", Node(std::string(name_of(kAll<Hue>[number % kCount<Hue>]))));
    const std::string id = fmt::format("{}{}_{}", LookDef::kSpareMark, name_of(category), number);
    looks[id] = {.section = std::string(tag::Look::kNoun), .id = id, .body = std::move(body)};
  }
}

bool mods_owe_looks(Category category, const Drafts::ById& items, const Drafts::ById& looks) {
  const auto overdraw = [&](auto is_among_them) {
    return lack_of_looks(category, items, looks, [&](const Draft& draft) {
             return draft.built_in ? was_released(draft.section, draft.id)
                                   : is_among_them(draft.pack);
           }) > 0;
  };
  int last_pack = 0;
  for (const auto& [id, item] : items) last_pack = std::max(last_pack, item.pack);
  bool alone = false;
  for (int pack = 0; pack <= last_pack; ++pack)
    alone = alone || overdraw([&](int other) { return other == pack; });
  return alone && overdraw([](int /*pack*/) { return true; });
}

}  // namespace emberdeep
