#include "agent/compact.hpp"

#include <cstring>

#include "codec/json.hpp"

namespace emberdeep::agent {
namespace {

void note_change(Node& told, const std::string& key, Node now, Node::Members& patch);

// Both are tables. `told` becomes `now`.
Node::Members patch_table(Node& told, Node now) {
  Node::Members patch;
  for (const auto& [key, value] : *told.as<Node::Members>()) {
    if (!now.find(key)) patch.push_back({key, Node()});
  }
  for (const Node::Member& gone : patch) told.erase(gone.key);
  for (auto& [key, value] : *now.as<Node::Members>())
    note_change(told, key, std::move(value), patch);
  return patch;
}

void note_change(Node& told, const std::string& key, Node now, Node::Members& patch) {
  Node* before = told.find(key);
  if (before ? *before == now : now.is_null()) return;
  if (before && before->as<Node::Members>() && now.as<Node::Members>()) {
    patch.push_back({key, Node(patch_table(*before, std::move(now)))});
    return;
  }
  now.is_null() ? told.erase(key) : told.set(key, now);
  patch.push_back({key, std::move(now)});
}

std::string row_of(const TileMap& map, int y) {
  std::string row(map.size().width, ' ');
  for (int x = 0; x < map.size().width; ++x) row[x] = map.terrains().symbol(map[{x, y}]);
  return row;
}

Node::Members changed_rows(const TileMap& map, const TileMap* before) {
  const auto [width, height] = map.size();
  const bool comparable = before && before->size() == map.size();
  Node::Members rows;
  for (int y = 0; y < height; ++y) {
    if (comparable && std::memcmp(&map[{0, y}], &(*before)[{0, y}], width * sizeof(Tile)) == 0)
      continue;
    rows.push_back({std::to_string(y), Node(row_of(map, y))});
  }
  for (int y = height; before && y < before->size().height; ++y)
    rows.push_back({std::to_string(y), Node()});
  return rows;
}

}  // namespace

std::string CompactWriter::line(const Observation& observation, const Catalogue& catalogue,
                                const Lexicon& lexicon) {
  const View& view = observation.view;
  const View* before = last_view_ ? &*last_view_ : nullptr;
  Node::Members changes;
  for (auto& [key, value] : state_members(view, before, catalogue, lexicon))
    note_change(told_, key, std::move(value), changes);
  if (Node::Members rows = changed_rows(view.map, before ? &before->map : nullptr); !rows.empty())
    changes.push_back({"map", Node(std::move(rows))});
  last_view_ = view;

  Node::Members line = outcome_members(observation.outcome);
  line.push_back({"changes", Node(std::move(changes))});
  line.push_back({"events", events_node(observation.outcome, lexicon)});
  if (observation.answer) line.push_back(*observation.answer);
  return to_json(Node(std::move(line)));
}

}  // namespace emberdeep::agent
