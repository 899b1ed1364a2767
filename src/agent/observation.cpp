#include "agent/observation.hpp"

#include "agent/answers.hpp"
#include "base/algorithms.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "narration/naming.hpp"

namespace emberdeep::agent {
namespace {

// It names a creature as "by": "goblin", with "by_id" and "by_at" beside that.
Node event_node(const Event& event, const Lexicon& lexicon) {
  Node node = encode(event, lexicon);
  for (const std::string key : {"by", "target", "who"}) {
    const Node* found = node.find(key);
    if (!found) continue;
    const Node who = *found;
    const std::int64_t id = *who.find("id")->as<std::int64_t>();
    const Node* kind = who.find("kind");
    node.set(key, kind ? *kind : Node(std::string(id == kHeroId.number ? "hero" : "unseen")));
    if (id == 0) continue;
    node.set(key + "_id", Node(id));
    node.set(key + "_at", *who.find("at"));
    if (const Node* ally = who.find("ally")) node.set(key + "_ally", *ally);
  }
  return node;
}

Node rows_node(std::vector<std::string> rows) {
  Node::List list;
  list.reserve(rows.size());
  for (std::string& row : rows) list.emplace_back(std::move(row));
  return Node(std::move(list));
}

std::vector<std::string> visible_rows(const View& view) {
  std::vector<std::string> rows(view.map.size().height, std::string(view.map.size().width, '0'));
  view.visible.for_each([&](Point cell) { rows[cell.y][cell.x] = '1'; });
  return rows;
}

Node named_items(const auto& entries, const Catalogue& catalogue, const Lexicon& lexicon) {
  Node::List list;
  for (const auto& entry : entries) {
    list.push_back(encode(entry, lexicon));
    list.back().set("name", Node(item_name(entry.item, catalogue)));
  }
  return Node(std::move(list));
}

Node allies_node(const View& view, const Lexicon& lexicon) {
  Node allies = encode(view.allies, lexicon);
  for (Node& ally : *allies.as<Node::List>()) {
    ally.erase("odds");
    ally.erase("threat");
  }
  return allies;
}

}  // namespace

std::string to_json_line(const Observation& observation, const Catalogue& catalogue,
                         const Lexicon& lexicon) {
  const auto& [view, hash, outcome, said, answer] = observation;
  FieldWriter field(lexicon);
  field("protocol", kProtocolVersion);
  field("ok", static_cast<bool>(outcome));
  if (!outcome) {
    field("error", outcome.error().message);
    field("code", std::string(outcome.error().code));
  }
  field("seed", view.seed);
  field("rules", view.rules);
  field("turn", view.turn);
  field("depth", view.depth);
  field("state", view.state);
  field("score", view.score);
  field("vow", view.vow);
  if (view.killer) field("cause", view.killer->id);
  field("ending", view.ending);
  field("hash", to_hex(hash));
  field("hero", view.hero);
  field.put("map", rows_node(view.map.rows()));
  field.put("visible", rows_node(visible_rows(view)));
  field.put("pack", named_items(view.pack, catalogue, lexicon));
  field.put("items", named_items(view.items, catalogue, lexicon));
  field("marks", view.windups);

  Node::List monsters;
  for (const MonsterView& monster : view.monsters) {
    monsters.push_back(encode(monster, lexicon));
    for (const std::string_view key : {"odds", "threat", "shot", "heave", "guarded"})
      restate_odds(monsters.back(), key);
  }
  field.put("monsters", Node(std::move(monsters)));

  field.put("allies", allies_node(view, lexicon));
  field("heard", view.heard);
  field("ways", view.ways);
  field("rooms", view.rooms);
  field("vaults", view.vaults);
  field.put("fixtures", fixtures_node(view.map, view.fixtures, lexicon));

  Node::List events;
  std::vector<std::string> messages;
  if (outcome) {
    for (const Event& event : *outcome) events.push_back(event_node(event, lexicon));
    for (const Message& message : said) messages.push_back(message.text);
  }
  field.put("events", Node(std::move(events)));
  field.put("messages", rows_node(std::move(messages)));

  if (answer) field.put(answer->key, answer->value);

  Node line = field.finish();
  line.set("route", encode(view.route, lexicon));
  line.set("choice", encode(view.choice, lexicon));
  return to_json(line);
}

}  // namespace emberdeep::agent
