#include "content/content_schema.hpp"

#include "codec/schema.hpp"
#include "content/loading/sections.hpp"
#include "content/loading/tables.hpp"
#include "content/manifest.hpp"

namespace emberdeep {

Node content_schema(const Content& content) {
  SchemaWriter writer(content.lexicon);
  Node sections = Node::table();
  sections.set(kModSection, writer.table(Manifest{}));
  sections.set(kDungeonSection, writer.table(DungeonDef{}));

  const auto add = [&](std::string_view section, const auto& blank, const auto& table,
                       const auto& belongs) {
    std::vector<std::string> ids;
    for (const auto kind : table.kinds_where(belongs)) ids.push_back(table[kind].id);
    sections.set(section, schema::table_by_id(ids, writer.define(section, writer.table(blank))));
  };
  for_each_table(content, [&]<class K, class Def>(const Table<K, Def>& table) {
    if constexpr (std::is_same_v<Def, ItemDef>) {
      // Items are written under their categories: [potion.healing].
      for (const Category category : kAll<Category>) {
        ItemDef blank;
        blank.category = category;
        add(name_of(category), blank, table,
            [&](const ItemDef& item) { return item.category == category; });
      }
    } else {
      add(kNounOf<K>, Def{}, table, [](const Def& /*any*/) { return true; });
    }
  });

  Node whole(
      Node::Members{{"$schema", Node(std::string("http://json-schema.org/draft-07/schema#"))},
                    {"title", Node(std::string("Emberdeep content"))}});
  Node body = schema::closed_table(std::move(sections));
  for (auto& [key, value] : *body.as<Node::Members>()) whole.set(key, std::move(value));
  whole.set("definitions", writer.take_definitions());
  return whole;
}

}  // namespace emberdeep
