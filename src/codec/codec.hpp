#pragma once

// `encode` turns any value into a Node (see node.hpp), and `decode` turns one back. The value's
// type picks a specialisation of Codec, and those of containers and structs call the ones of their
// parts:
//
//   std::vector<Torch>         a list     Codec<std::vector<T>>
//     Torch                    a table    Codec<T>, which walks its `fields` (see base/fields.hpp)
//       int fuel               40         Codec<int>, in scalars.hpp
//
// So a new struct needs only its `fields`. A type that should look different in a file, as Dice
// do, gets a specialisation of its own. Reading trusts nothing: see decoder.hpp.

#include <deque>
#include <optional>
#include <variant>
#include <vector>

#include "base/enums.hpp"
#include "base/handle.hpp"
#include "codec/scalars.hpp"

namespace emberdeep {

template <class T>
Node encode(const T& value, const Lexicon& lexicon) {
  return Codec<T>::write(value, lexicon);
}

template <class T>
void decode(const Node& node, T& value, Decoder& decoder) {
  Codec<T>::read(node, value, decoder);
}

template <class T>
Result<T> decoded(const Node& node, const Lexicon& lexicon) {
  Problems problems;
  Decoder decoder(lexicon, problems);
  T value{};
  decode(node, value, decoder);
  if (!problems.empty()) return problems.error();
  return value;
}

class FieldWriter {
 public:
  explicit FieldWriter(const Lexicon& lexicon) : lexicon_(lexicon) {}

  void operator()(std::string_view key, const auto& value, auto... /*rules*/) {
    put(key, encode(value, lexicon_));
  }

  template <class T>
  void operator()(std::string_view key, const T& value, OmitIfEmpty /*rule*/,
                  Between /*range*/ = {}) {
    if (value != T{}) (*this)(key, value);
  }

  // Writes a variant's tag and fields into this same table.
  template <class Variant>
  void variant(const Variant& value) {
    std::visit(
        [this]<class T>(const T& held) {
          put(kTagKey<Variant>, Node(std::string(T::kName)));
          T::fields(held, *this);
        },
        value);
  }

  void put(std::string_view key, Node node) {
    if (!node.is_null()) table_.add(key, std::move(node));
  }
  Node finish() { return std::move(table_); }

 private:
  const Lexicon& lexicon_;
  Node table_ = Node::table();
};

class FieldReader {
 public:
  FieldReader(const Node& table, Decoder& decoder) : keys_(table, decoder), decoder_(decoder) {}

  void operator()(std::string_view key, auto& value, Between range = {}) {
    read(keys_.take(key, false), key, value, range);
  }
  void operator()(std::string_view key, auto& value, Required /*rule*/, Between range = {}) {
    read(keys_.take(key, true), key, value, range);
  }
  void operator()(std::string_view key, auto& value, OmitIfEmpty /*rule*/, Between range = {}) {
    (*this)(key, value, range);
  }

  template <class... Options>
  void variant(std::variant<Options...>& value) {
    static constexpr auto kTags = words(Options::kName...);
    constexpr std::string_view kKey = kTagKey<std::variant<Options...>>;
    std::optional<int> chosen;
    if (const Node* tag = keys_.take(kKey, true)) {
      const Decoder::Scope scope(decoder_, kKey);
      chosen = decoder_.word(*tag, kTags);
    }
    if (!chosen) keys_.forgive_leftovers();
    int index = 0;
    ((chosen == index++ ? Options::fields(value.template emplace<Options>(), *this) : void()), ...);
  }

  // For a value that the caller reads itself. Null if it is not there.
  const Node* take(std::string_view key, bool required) { return keys_.take(key, required); }

  void finish() { keys_.finish(); }

 private:
  void read(const Node* node, std::string_view key, auto& value, Between range) {
    if (!node) return;
    const Decoder::Scope scope(decoder_, key, range);
    decode(*node, value, decoder_);
  }

  TableKeys keys_;
  Decoder& decoder_;
};

// Structs with `fields`, as tables.
template <class T>
struct Codec {
  static Node write(const T& value, const Lexicon& lexicon) {
    FieldWriter writer(lexicon);
    T::fields(value, writer);
    return writer.finish();
  }
  static void read(const Node& node, T& value, Decoder& decoder) {
    FieldReader reader(node, decoder);
    T::fields(value, reader);
    reader.finish();
  }
};

template <class... Options>
struct Codec<std::variant<Options...>> {
  static Node write(const std::variant<Options...>& value, const Lexicon& lexicon) {
    FieldWriter writer(lexicon);
    writer.variant(value);
    return writer.finish();
  }
  static void read(const Node& node, std::variant<Options...>& value, Decoder& decoder) {
    FieldReader reader(node, decoder);
    reader.variant(value);
    reader.finish();
  }
};

template <NamedEnum E>
struct Codec<E> {
  static Node write(E value, const Lexicon& /*lexicon*/) {
    return Node(std::string(name_of(value)));
  }
  static void read(const Node& node, E& value, Decoder& decoder) {
    if (const auto index = decoder.word(node, kNames<E>)) value = static_cast<E>(*index);
  }
};

template <ContentKind K>
struct Codec<K> {
  static Node write(K kind, const Lexicon& lexicon) { return Node(lexicon.id_of(kind)); }
  static void read(const Node& node, K& kind, Decoder& decoder) {
    if (const auto index = decoder.content_id(node, kNounOf<K>)) kind = kind_at<K>(*index);
  }
};

template <class Tag>
struct Codec<Handle<Tag>> {
  static Node write(Handle<Tag> handle, const Lexicon& lexicon) {
    return encode(handle.number, lexicon);
  }
  static void read(const Node& node, Handle<Tag>& handle, Decoder& decoder) {
    decode(node, handle.number, decoder);
  }
};

template <class T>
struct Codec<std::optional<T>> {
  static Node write(const std::optional<T>& value, const Lexicon& lexicon) {
    return value ? encode(*value, lexicon) : Node();
  }
  static void read(const Node& node, std::optional<T>& value, Decoder& decoder) {
    if (!node.is_null()) decode(node, value.emplace(), decoder);
  }
};

template <class Sequence>
struct SequenceCodec {
  static Node write(const Sequence& values, const Lexicon& lexicon) {
    Node::List list;
    list.reserve(values.size());
    for (const auto& value : values) list.push_back(encode(value, lexicon));
    return Node(std::move(list));
  }
  static void read(const Node& node, Sequence& values, Decoder& decoder) {
    const auto* list = decoder.expect<Node::List>(node, "a list");
    if (!list) return;
    values.clear();
    for (const Node& element : *list) decode(element, values.emplace_back(), decoder);
  }
};

template <class T>
struct Codec<std::vector<T>> : SequenceCodec<std::vector<T>> {};
template <class T>
struct Codec<std::deque<T>> : SequenceCodec<std::deque<T>> {};

// As a list of names.
template <class E>
struct Codec<EnumSet<E>> {
  static Node write(EnumSet<E> set, const Lexicon& lexicon) {
    std::vector<E> members;
    for (const E member : kAll<E>) {
      if (set.has(member)) members.push_back(member);
    }
    return encode(members, lexicon);
  }
  static void read(const Node& node, EnumSet<E>& set, Decoder& decoder) {
    std::vector<E> members;
    decode(node, members, decoder);
    set = {};
    for (const E member : members) set.add(member);
  }
};

// As a table keyed by name, without the entries that are zero or empty.
template <class E, class T>
struct Codec<EnumMap<E, T>> {
  static Node write(const EnumMap<E, T>& map, const Lexicon& lexicon) {
    FieldWriter writer(lexicon);
    for (const E key : kAll<E>) {
      if (map[key] != T{}) writer(name_of(key), map[key]);
    }
    return writer.finish();
  }
  static void read(const Node& node, EnumMap<E, T>& map, Decoder& decoder) {
    TableKeys keys(node, decoder);
    for (const E key : kAll<E>) {
      const Decoder::Scope scope(decoder, name_of(key));
      if (const Node* entry = keys.take(name_of(key), false)) decode(*entry, map[key], decoder);
    }
    keys.finish();
  }
};

// As a table keyed by id, with a row for every id in the lexicon.
template <class K, class T>
struct Codec<Table<K, T>> {
  static Node write(const Table<K, T>& table, const Lexicon& lexicon) {
    FieldWriter writer(lexicon);
    for (const K kind : table.kinds()) writer(lexicon.id_of(kind), table[kind]);
    return writer.finish();
  }
  static void read(const Node& node, Table<K, T>& table, Decoder& decoder) {
    table = {};
    FieldReader reader(node, decoder);
    for (const std::string& id : decoder.lexicon().ids(kNounOf<K>)) {
      T row{};
      reader(id, row, Required{});
      table.add(std::move(row));
    }
    reader.finish();
  }
};

// As a list of ids.
template <class K>
struct Codec<KindSet<K>> {
  static Node write(const KindSet<K>& set, const Lexicon& lexicon) {
    return encode(set.kinds(), lexicon);
  }
  static void read(const Node& node, KindSet<K>& set, Decoder& decoder) {
    std::vector<K> members;
    decode(node, members, decoder);
    set = {};
    for (const K member : members) set.add(member);
  }
};

// As a table keyed by id.
template <class K, class T>
struct Codec<KindMap<K, T>> {
  static Node write(const KindMap<K, T>& map, const Lexicon& lexicon) {
    FieldWriter writer(lexicon);
    for (const auto& [kind, value] : map) writer(lexicon.id_of(kind), value);
    return writer.finish();
  }
  static void read(const Node& node, KindMap<K, T>& map, Decoder& decoder) {
    map = {};
    TableKeys keys(node, decoder);
    for (const std::string& id : decoder.lexicon().ids(kNounOf<K>)) {
      const Decoder::Scope scope(decoder, id);
      const Node* entry = keys.take(id, false);
      if (!entry) continue;
      T value{};
      decode(*entry, value, decoder);
      if (const auto index = decoder.index_meant(*entry, kNounOf<K>, id))
        map.set(kind_at<K>(*index), value);
    }
    keys.finish();
  }
};

}  // namespace emberdeep
