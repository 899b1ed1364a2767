#include "content/image.hpp"

#include "codec/image.hpp"
#include "content/danger.hpp"
#include "content/loading/tables.hpp"

namespace emberdeep {
namespace {

// A file gives the id and an item's category in the table's header, so they are not fields.
template <class Def>
void whole_definition(Def& definition, auto& field) {
  field("id", definition.id);
  if constexpr (std::is_same_v<const Def, const ItemDef>) field("category", definition.category);
  Def::fields(definition, field);
}

}  // namespace

std::string image_of(const Content& content) {
  ImageWriter image;
  for_each_table(content, [&]<class K, class Def>(const Table<K, Def>& table) {
    image.put(table.size());
    for (const Def& definition : table) whole_definition(definition, image);
    image.put(content.numbering.all<K>());
    image.put(content.released_numbering.all<K>());
  });
  image.put(content.dungeon);
  image.put(content.fingerprint);
  return image.finish();
}

Content content_from_image(std::string_view image) {
  ImageReader reader(image);
  Content content;
  for_each_table(content, [&]<class K, class Def>(Table<K, Def>& table) {
    std::vector<Def> rows(reader.take<int>());
    std::vector<std::string> ids;
    ids.reserve(rows.size());
    for (Def& definition : rows) {
      whole_definition(definition, reader);
      ids.push_back(definition.id);
    }
    table = Table<K, Def>(std::move(rows));
    content.lexicon.define(kNounOf<K>, std::move(ids));
    content.numbering.define<K>(reader.take<std::vector<std::uint64_t>>());
    content.released_numbering.define<K>(reader.take<std::vector<std::uint64_t>>());
  });
  reader.get(content.dungeon);
  reader.get(content.fingerprint);
  assess_terrain(content);
  return content;
}

}  // namespace emberdeep
