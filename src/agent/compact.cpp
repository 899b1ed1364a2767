#include "agent/compact.hpp"

#include "codec/codec.hpp"
#include "codec/json.hpp"

namespace emberdeep::agent {
namespace {

void note_change(Node& told, const std::string& key, Node now, Node::Members& patch);

// Returns the patch that turns the table `told` into the table `now`, and applies it to `told`.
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

// Writes those fields of a struct that differ from the same fields of another. Both are walked in
// one order, so the nth field of each has the same type.
class ChangedFields {
 public:
  template <class T>
  static Node::Members between(const T& before, const T& now, const Lexicon& lexicon) {
    ChangedFields changed(lexicon);
    const auto note = [&](std::string_view /*key*/, const auto& value) {
      changed.before_.push_back(&value);
    };
    T::fields(before, note);
    T::fields(now, changed);
    return std::move(changed.members_);
  }

  template <class T>
  void operator()(std::string_view key, const T& value) {
    if (value != *static_cast<const T*>(before_[walked_++]))
      members_.push_back({std::string(key), encode(value, lexicon_)});
  }

 private:
  explicit ChangedFields(const Lexicon& lexicon) : lexicon_(lexicon) {
    constexpr int kUsualMost = 48;
    before_.reserve(kUsualMost);
  }

  const Lexicon& lexicon_;
  std::vector<const void*> before_;
  std::size_t walked_ = 0;
  Node::Members members_;
};

Node::Members changed_rows(const TileMap& map, const TileMap* before) {
  const int height = map.size().height;
  const bool comparable = before && before->size() == map.size();
  Node::Members rows;
  for (int y = 0; y < height; ++y) {
    if (comparable && map.has_same_row(*before, y)) continue;
    rows.push_back({std::to_string(y), Node(map.row(y))});
  }
  for (int y = height; before && y < before->size().height; ++y)
    rows.push_back({std::to_string(y), Node()});
  return rows;
}

}  // namespace

std::string CompactWriter::line(std::shared_ptr<const View> view, const Result<Events>& outcome,
                                const std::optional<Node::Member>& answer,
                                const Catalogue& catalogue, const Lexicon& lexicon) {
  const View* before = last_view_.get();
  Node::Members changes;
  for (auto& [key, value] : state_members(*view, before, catalogue, lexicon))
    note_change(told_, key, std::move(value), changes);
  // A few of the hero's many fields change on nearly every turn, so they are compared one by one.
  if (before) {
    Node& told = *told_.find("hero");
    Node::Members hero;
    for (auto& [key, value] : ChangedFields::between(before->hero, view->hero, lexicon))
      note_change(told, key, std::move(value), hero);
    if (!hero.empty()) changes.push_back({"hero", Node(std::move(hero))});
  }
  if (Node::Members rows = changed_rows(view->map, before ? &before->map : nullptr); !rows.empty())
    changes.push_back({"map", Node(std::move(rows))});
  last_view_ = std::move(view);

  Node::Members line = outcome_members(outcome);
  line.push_back({"changes", Node(std::move(changes))});
  line.push_back({"events", events_node(outcome, lexicon)});
  if (answer) line.push_back(*answer);
  return to_json(Node(std::move(line)));
}

}  // namespace emberdeep::agent
