#pragma once

// A JSON Schema tells an editor which keys a table may have, so that it can complete and check
// them. One written by hand would soon drift from the loader. This is instead a fourth visitor of
// `fields` (see base/fields.hpp), so it knows exactly the keys and ranges that the reader knows:
//
//   field("hp", self.hp, Between{1, 99})  ->  "hp": {"type": "integer", "minimum": 1, ...}
//
// Each struct is described once, under "definitions", and referred to from wherever it is used.
// That is also what lets an effect hold effects.

#include <map>
#include <string>
#include <typeindex>

#include "codec/codec.hpp"

namespace emberdeep {

// The small parts of a schema.
namespace schema {

Node typed(std::string_view type);
Node whole_number(Between range);
Node one_of_words(std::span<const std::string_view> choices);
// It offers the ids that are known, but takes any, since the file may define more.
Node any_id(std::string_view noun, const Lexicon& lexicon);
Node list_of(Node element);
// A table with these keys and no others.
Node closed_table(Node properties);
// A table keyed by id.
Node table_by_id(std::span<const std::string> known, const Node& entry);

Node of_scalar(bool value);
Node of_scalar(char value);
Node of_scalar(const std::string& value);
Node of_scalar(const Dice& value);
Node of_scalar(Point value);

}  // namespace schema

class SchemaWriter {
 public:
  explicit SchemaWriter(const Lexicon& lexicon) : lexicon_(lexicon) {}

  // A mod gives only the keys of a table that it changes, so here none is required.
  template <class T>
  Node table(const T& defaults) {
    Fields fields{*this};
    T::fields(defaults, fields);
    return fields.finish(false);
  }

  // Adds a schema to the definitions, and returns a reference to it. If the name is taken, a number
  // is added to it.
  Node define(std::string_view name, Node described);
  Node take_definitions() { return std::move(definitions_); }

 private:
  // Where a value stands.
  struct Spot {
    std::string_view key;
    Between range;
    bool in_list = false;  // A list is replaced whole, so its tables must be complete.
  };

  struct Fields {
    SchemaWriter& writer;
    Node properties = Node::table();
    Node::List required;
    std::vector<Fields> alternatives;  // One for each alternative, if it is a variant.

    template <class T, class... Rules>
    void operator()(std::string_view key, const T& value, Rules... rules) {
      Spot spot{key};
      (narrow(spot.range, rules), ...);
      Node property = writer.of(value, spot);
      if constexpr ((std::is_same_v<Rules, Required> || ...)) {
        required.emplace_back(std::string(key));
      } else if constexpr (std::is_arithmetic_v<T> || NamedEnum<T> || std::is_same_v<T, Dice>) {
        property.set("default", encode(value, writer.lexicon_));
      }
      properties.set(key, std::move(property));
    }

    template <class... Options>
    void variant(const std::variant<Options...>& /*value*/) {
      const auto add = [this]<class Option>(const Option& option) {
        Fields own = tagged(kTagKey<std::variant<Options...>>, Option::kName);
        Option::fields(option, own);
        alternatives.push_back(std::move(own));
      };
      (add(Options{}), ...);
    }

    static void narrow(Between& range, Between rule) { range = rule; }
    static void narrow(Between& /*range*/, auto /*other_rule*/) {}
    Fields tagged(std::string_view key, std::string_view tag) const;
    Node finish(bool complete);
  };

  template <class T>
  Node of(const T& value, Spot spot) {
    if constexpr (std::is_same_v<T, int>) {
      return schema::whole_number(spot.range);
    } else if constexpr (ContentKind<T>) {
      return id_of(kNounOf<T>);
    } else if constexpr (NamedEnum<T>) {
      return schema::one_of_words(kNames<T>);
    } else if constexpr (requires { T::kIsWrittenAsText; }) {
      return schema::typed("string");
    } else if constexpr (requires(Fields& fields) { T::fields(value, fields); }) {
      return of_struct<T>(spot);
    } else {
      return schema::of_scalar(value);
    }
  }

  template <class T>
  Node of(const std::optional<T>& /*value*/, Spot spot) {
    return of(T{}, spot);
  }
  template <class T>
  Node of(const std::vector<T>& /*values*/, Spot spot) {
    return schema::list_of(of(T{}, {spot.key, spot.range, true}));
  }
  template <class E>
  Node of(const EnumSet<E>& /*set*/, Spot spot) {
    return schema::list_of(of(E{}, spot));
  }
  template <class K>
  Node of(const KindSet<K>& /*set*/, Spot spot) {
    return schema::list_of(of(K{}, spot));
  }
  template <class K, class T>
  Node of(const KindMap<K, T>& /*map*/, Spot spot) {
    return schema::table_by_id(lexicon_.ids(kNounOf<K>), of(T{}, spot));
  }
  template <class E, class T>
  Node of(const EnumMap<E, T>& map, Spot spot) {
    Node properties = Node::table();
    for (const E key : kAll<E>) properties.set(name_of(key), of(map[key], spot));
    return schema::closed_table(std::move(properties));
  }

  template <class T>
  Node of_struct(Spot spot) {
    const auto [known, is_new] = names_.try_emplace({typeid(T), spot.in_list});
    if (!is_new) return reference_to(known->second);
    // It is named before it is described, since it may hold more of itself.
    known->second = reserve_name(spot.key);
    Fields fields{*this};
    const T defaults{};
    T::fields(defaults, fields);
    definitions_.set(known->second, fields.finish(spot.in_list));
    return reference_to(known->second);
  }

  Node id_of(std::string_view noun);
  std::string reserve_name(std::string_view name);
  static Node reference_to(const std::string& name);

  const Lexicon& lexicon_;
  Node definitions_ = Node::table();
  std::map<std::pair<std::type_index, bool>, std::string> names_;
};

}  // namespace emberdeep
