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
    Node* found = node.find(key);
    if (!found) continue;
    const Node who = std::move(*found);
    const std::int64_t id = *who.find("id")->as<std::int64_t>();
    const Node* kind = who.find("kind");
    node.set(key, kind ? *kind : Node(std::string(id == kHeroId.number ? "hero" : "unseen")));
    if (id == 0) continue;
    node.add(key + "_id", Node(id));
    node.add(key + "_at", *who.find("at"));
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

// Whether the cells that `fixtures` lists have the same terrain in both.
bool has_same_named_ground(const View& view, const View& before) {
  const TileMap& map = view.map;
  if (map.size() != before.map.size()) return false;
  for (int y = 0; y < map.size().height; ++y) {
    if (map.has_same_row(before.map, y)) continue;
    for (Point cell{0, y}; cell.x < map.size().width; ++cell.x) {
      const Terrain now = map[cell].terrain;
      const Terrain was = before.map[cell].terrain;
      if (now != was &&
          (!symbol_of(now) || !symbol_of(was) || find_by(view.fixtures, &FixtureView::at, cell)))
        return false;
    }
  }
  return true;
}

Node monsters_node(const View& view, const Lexicon& lexicon) {
  Node monsters = encode(view.monsters, lexicon);
  for (Node& monster : *monsters.as<Node::List>()) {
    for (const std::string_view key : {"odds", "threat", "shot", "heave", "guarded"})
      restate_odds(monster, key);
  }
  return monsters;
}

}  // namespace

Node::Members outcome_members(const Result<Events>& outcome) {
  Node::Members members{{"protocol", Node(std::int64_t{kProtocolVersion})},
                        {"ok", Node(outcome.has_value())}};
  if (outcome) return members;
  members.push_back({"error", Node(outcome.error().message)});
  members.push_back({"code", Node(std::string(outcome.error().code))});
  return members;
}

Node events_node(const Result<Events>& outcome, const Lexicon& lexicon) {
  Node::List events;
  if (outcome) {
    for (const Event& event : *outcome) events.push_back(event_node(event, lexicon));
  }
  return Node(std::move(events));
}

Node::Members state_members(const View& view, const View* before, const Catalogue& catalogue,
                            const Lexicon& lexicon) {
  Node::Members members;
  const auto is_new = [&](auto part) { return !before || view.*part != before->*part; };
  const auto put = [&](const char* key, Node value) { members.push_back({key, std::move(value)}); };
  const auto put_plain = [&](const char* key, auto part) {
    if (is_new(part)) put(key, encode(view.*part, lexicon));
  };
  put_plain("seed", &View::seed);
  put_plain("rules", &View::rules);
  put_plain("turn", &View::turn);
  put_plain("depth", &View::depth);
  put_plain("state", &View::state);
  put_plain("score", &View::score);
  put_plain("vow", &View::vow);
  if (is_new(&View::killer)) put("cause", view.killer ? Node(view.killer->id) : Node());
  put_plain("ending", &View::ending);
  if (!before) put_plain("hero", &View::hero);
  if (is_new(&View::pack)) put("pack", named_items(view.pack, catalogue, lexicon));
  if (is_new(&View::items)) put("items", named_items(view.items, catalogue, lexicon));
  put_plain("marks", &View::windups);
  if (is_new(&View::monsters)) put("monsters", monsters_node(view, lexicon));
  if (is_new(&View::allies)) put("allies", allies_node(view, lexicon));
  put_plain("heard", &View::heard);
  put_plain("ways", &View::ways);
  put_plain("rooms", &View::rooms);
  put_plain("vaults", &View::vaults);
  if (is_new(&View::fixtures) || !has_same_named_ground(view, *before))
    put("fixtures", fixtures_node(view.map, view.fixtures, lexicon));
  put_plain("route", &View::route);
  put_plain("choice", &View::choice);
  return members;
}

std::string to_json_line(const Observation& observation, std::uint64_t hash,
                         const Catalogue& catalogue, const Lexicon& lexicon) {
  const auto& [view, outcome, said, answer] = observation;
  Node::Members line = outcome_members(outcome);
  for (Node::Member& member : state_members(view, nullptr, catalogue, lexicon)) {
    const bool is_always_there = member.key == "route" || member.key == "choice";
    if (is_always_there || !member.value.is_null()) line.push_back(std::move(member));
  }
  std::vector<std::string> messages;
  messages.reserve(said.size());
  for (const Message& message : said) messages.push_back(message.text);
  line.push_back({"hash", Node(to_hex(hash))});
  line.push_back({"map", rows_node(view.map.rows())});
  line.push_back({"visible", rows_node(visible_rows(view))});
  line.push_back({"events", events_node(outcome, lexicon)});
  line.push_back({"messages", rows_node(std::move(messages))});
  if (answer) line.push_back(*answer);
  return to_json(Node(std::move(line)));
}

}  // namespace emberdeep::agent
