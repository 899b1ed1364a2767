#include "content/image.hpp"

#include <cstring>

#include "content/danger.hpp"
#include "content/loading/tables.hpp"

namespace emberdeep {
namespace {

// Its bytes are all of its value: it has no padding and points to nothing.
template <class T>
concept PlainBytes = std::has_unique_object_representations_v<T> && !std::ranges::view<T>;

template <class T, class Visitor>
concept HasFields = requires(T& value, Visitor& visitor) { T::fields(value, visitor); };

// The writer and the reader mirror each other, overload for overload.
class ImageWriter {
 public:
  void operator()(std::string_view /*key*/, const auto& value, auto... /*rules*/) { put(value); }
  void variant(const auto& value) {
    put(value.index());
    std::visit([this](const auto& held) { put(held); }, value);
  }

  template <class T>
  void put(const T& value) {
    if constexpr (PlainBytes<T>) {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (HasFields<T, ImageWriter>) {
      T::fields(value, *this);
    } else {
      put(static_cast<int>(std::ranges::distance(value)));
      for (const auto& element : value) put(element);
    }
  }
  template <class T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <class E, class T>
  void put(const EnumMap<E, T>& map) {
    for (const T& value : map.values) put(value);
  }
  template <class K, class T>
  void put(const KindMap<K, T>& map) {
    put(static_cast<int>(std::ranges::distance(map)));
    for (const auto& [kind, value] : map) {
      put(kind);
      put(value);
    }
  }
  void put(const Drawing& drawing) { put(drawing.rows); }

  std::string finish() { return std::move(bytes_); }

 private:
  std::string bytes_;
};

class ImageReader {
 public:
  explicit ImageReader(std::string_view image) : next_(image.data()) {}

  void operator()(std::string_view /*key*/, auto& value, auto... /*rules*/) { get(value); }
  template <class... Options>
  void variant(std::variant<Options...>& value) {
    const auto chosen = take<std::size_t>();
    std::size_t index = 0;
    ((chosen == index++ ? get(value.template emplace<Options>()) : void()), ...);
  }

  template <class T>
  void get(T& value) {
    if constexpr (PlainBytes<T>) {
      std::memcpy(&value, skip(sizeof value), sizeof value);
    } else if constexpr (HasFields<T, ImageReader>) {
      T::fields(value, *this);
    } else {
      value.resize(take<int>());
      for (auto& element : value) get(element);
    }
  }
  template <class T>
  void get(std::optional<T>& value) {
    if (take<bool>()) get(value.emplace());
  }
  template <class E, class T>
  void get(EnumMap<E, T>& map) {
    for (T& value : map.values) get(value);
  }
  template <class K, class T>
  void get(KindMap<K, T>& map) {
    for (int left = take<int>(); left > 0; --left) {
      const K kind = take<K>();
      map.set(kind, take<T>());
    }
  }
  void get(Drawing& drawing) { get(drawing.rows); }
  void get(std::string& text) {
    const int size = take<int>();
    text.assign(skip(size), size);
  }

  template <class T>
  T take() {
    T value{};
    get(value);
    return value;
  }

 private:
  const char* skip(std::size_t bytes) { return std::exchange(next_, next_ + bytes); }

  const char* next_;
};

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

Content from_image(std::string_view image) {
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
