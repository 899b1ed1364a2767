#include "codec/schema.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/limits.hpp"

namespace emberdeep {
namespace {

Node word_node(std::string_view word) {
  return Node(std::string(word));
}

Node with_keys(Node table, Node::Members more) {
  for (auto& [key, value] : more) table.set(key, std::move(value));
  return table;
}

Node any_of(Node::List choices) {
  return Node(Node::Members{{"anyOf", Node(std::move(choices))}});
}

Node matching(std::string_view pattern) {
  return with_keys(schema::typed("string"), {{"pattern", word_node(pattern)}});
}

Node id_shape() {
  return matching(fmt::format("^[a-z0-9_]{{1,{}}}$", limits::kNameLength));
}

}  // namespace

namespace schema {

Node typed(std::string_view type) {
  return Node(Node::Members{{"type", word_node(type)}});
}

Node whole_number(Between range) {
  return with_keys(typed("integer"), {{"minimum", Node(std::int64_t{range.low})},
                                      {"maximum", Node(std::int64_t{range.high})}});
}

Node one_of_words(std::span<const std::string_view> choices) {
  Node::List list;
  list.reserve(choices.size());
  for (const std::string_view word : choices) list.push_back(word_node(word));
  return with_keys(typed("string"), {{"enum", Node(std::move(list))}});
}

Node any_id(std::string_view noun, const Lexicon& lexicon) {
  const std::vector<std::string_view> known(lexicon.ids(noun).begin(), lexicon.ids(noun).end());
  return with_keys(known.empty() ? id_shape() : any_of({one_of_words(known), id_shape()}),
                   {{"description", word_node(fmt::format("The id of any {}.", noun))}});
}

Node list_of(Node element) {
  return with_keys(typed("array"), {{"items", std::move(element)}});
}

Node closed_table(Node properties) {
  return with_keys(typed("object"),
                   {{"properties", std::move(properties)}, {"additionalProperties", Node(false)}});
}

Node table_by_id(std::span<const std::string> known, const Node& entry) {
  Node properties = Node::table();
  for (const std::string& id : known) properties.set(id, entry);
  return with_keys(closed_table(std::move(properties)),
                   {{"propertyNames", id_shape()}, {"additionalProperties", entry}});
}

Node of_scalar(bool /*value*/) {
  return typed("boolean");
}

Node of_scalar(char /*value*/) {
  return matching("^[!-~]$");
}

Node of_scalar(const std::string& /*value*/) {
  return typed("string");
}

Node of_scalar(const Dice& /*value*/) {
  return with_keys(any_of({whole_number({0, Dice::kLargestWritten}),
                           matching(R"(^ *([0-9]+|[0-9]* *[dD] *[0-9]+( *[-+] *[0-9]+)?) *$)")}),
                   {{"description", word_node(R"(Dice, such as "2d6+1", or a number.)")}});
}

Node of_scalar(Point /*value*/) {
  const Node two(std::int64_t{2});
  return with_keys(list_of(typed("integer")), {{"minItems", two}, {"maxItems", two}});
}

}  // namespace schema

SchemaWriter::Fields SchemaWriter::Fields::tagged(std::string_view key,
                                                  std::string_view tag) const {
  Fields fields{writer};
  fields.properties.set(key, schema::one_of_words({&tag, 1}));
  fields.required.push_back(word_node(key));
  return fields;
}

Node SchemaWriter::Fields::finish(bool complete) {
  if (!alternatives.empty()) {
    Node::List choices;
    choices.reserve(alternatives.size());
    // The tags are listed together too, so that an editor can offer them before one is chosen.
    Node::Member tags = alternatives.front().properties.as<Node::Members>()->front();
    Node::List& all = *tags.value.find("enum")->as<Node::List>();
    all.clear();
    for (Fields& own : alternatives) {
      append(all, *own.properties.find(tags.key)->find("enum")->as<Node::List>());
      append(*own.properties.as<Node::Members>(), *properties.as<Node::Members>());
      append(own.required, required);
      choices.push_back(own.finish(complete));
    }
    return with_keys(any_of(std::move(choices)), {{"properties", Node(Node::Members{tags})}});
  }
  if (required.empty()) return schema::closed_table(std::move(properties));
  if (complete) {
    return with_keys(schema::closed_table(std::move(properties)),
                     {{"required", Node(std::move(required))}});
  }
  std::string keys;
  for (const Node& key : required) keys += (keys.empty() ? "" : ", ") + *key.as<std::string>();
  return with_keys(schema::closed_table(std::move(properties)),
                   {{"description", word_node("A new one must give: " + keys + ".")}});
}

Node SchemaWriter::define(std::string_view name, Node described) {
  const std::string free = reserve_name(name);
  definitions_.set(free, std::move(described));
  return reference_to(free);
}

Node SchemaWriter::id_of(std::string_view noun) {
  const std::string name = fmt::format("{}_id", noun);
  return definitions_.find(name) ? reference_to(name)
                                 : define(name, schema::any_id(noun, lexicon_));
}

std::string SchemaWriter::reserve_name(std::string_view name) {
  std::string free(name);
  for (int number = 2; definitions_.find(free); ++number) free = fmt::format("{}_{}", name, number);
  definitions_.set(free, Node::table());
  return free;
}

Node SchemaWriter::reference_to(const std::string& name) {
  return Node(Node::Members{{"$ref", word_node("#/definitions/" + name)}});
}

}  // namespace emberdeep
