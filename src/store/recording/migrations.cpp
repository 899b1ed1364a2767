#include "store/recording/migrations.hpp"

#include "base/text.hpp"
#include "codec/json.hpp"

namespace emberdeep {
namespace {

// Format 1 had one sentence for each terrain and status, and left the rest to the viewer's code.
// This is what that code knew. It describes old files, so it does not follow the content.
constexpr std::string_view kKnownInFormat1 = R"({
"terrains": {
 "unknown": {"name": "unexplored"},
 "wall": {"glyph": "#", "symbol": "#"},
 "floor": {"glyph": ".", "symbol": ".", "unicode": "·", "qualities": ["clear", "walkable", "bare"]},
 "door": {"glyph": "+", "symbol": "+", "colour": "brown", "qualities": ["walkable", "flammable"]},
 "open_door": {"glyph": "/", "symbol": "/", "colour": "brown",
  "qualities": ["clear", "walkable", "flammable"]},
 "stairs_down": {"glyph": ">", "symbol": ">", "colour": "white", "qualities": ["clear", "walkable"]},
 "stairs_up": {"glyph": "<", "symbol": "<", "colour": "white", "qualities": ["clear", "walkable"]},
 "exit": {"name": "way out", "glyph": "|", "symbol": "|", "unicode": "Ω", "colour": "yellow",
  "qualities": ["clear", "walkable"]},
 "moss": {"glyph": ",", "symbol": ",", "colour": "green",
  "qualities": ["clear", "walkable", "bare", "flammable"]},
 "web": {"glyph": "%", "symbol": "%", "colour": "white", "danger": "nuisance",
  "qualities": ["clear", "walkable", "flammable"]},
 "water": {"glyph": "~", "symbol": "~", "unicode": "≈", "colour": "blue", "danger": "nuisance",
  "qualities": ["clear", "walkable", "wet"]},
 "chasm": {"glyph": ":", "symbol": ":", "colour": "teal", "danger": "fall",
  "qualities": ["clear", "walkable", "pit", "swallows"]},
 "lava": {"glyph": "=", "symbol": "=", "colour": "red", "danger": "wounds", "light": 1,
  "qualities": ["clear", "walkable", "hot", "swallows"]},
 "brazier": {"glyph": "&", "symbol": "&", "colour": "orange", "light": 3, "qualities": ["clear", "hot"]},
 "ash": {"glyph": "`", "symbol": "`", "qualities": ["clear", "walkable", "bare"]}},
"statuses": {
 "poisoned": {}, "regenerating": {"helpful": true}, "burning": {}, "confused": {}, "slowed": {},
 "hasted": {"helpful": true}, "afraid": {}, "stuck": {},
 "levitating": {"helpful": true, "lifts": true}, "invisible": {"helpful": true, "hides": true},
 "blind": {}},
"elements": {
 "force": {}, "fire": {"colour": "orange"}, "poison": {"colour": "green"},
 "lightning": {"colour": "teal"}}})";

Node entries_from(Node known, const Node* sentences) {
  for (auto& [id, entry] : *known.as<Node::Members>()) {
    entry.set("id", Node(id));
    if (!entry.find("name")) entry.set("name", Node(spaced(id)));
    if (const Node* about = sentences ? sentences->find(id) : nullptr)
      entry.set("about", Node(Node::List{*about}));
  }
  return known;
}

void catalogue_from_format_1(Node& catalogue) {
  if (!catalogue.as<Node::Members>()) return;
  const Node known = parse_json(kKnownInFormat1).value();
  catalogue.set("terrains", entries_from(*known.find("terrains"), catalogue.find("terrain")));
  catalogue.set("statuses", entries_from(*known.find("statuses"), catalogue.find("statuses")));
  catalogue.set("elements", entries_from(*known.find("elements"), nullptr));
  catalogue.set("runes", Node::table());
  catalogue.erase("terrain");
}

void catalogue_from_format_2(Node& catalogue) {
  if (!catalogue.as<Node::Members>()) return;
  for (const char* key : {"offers", "routes", "vaults"}) catalogue.set(key, Node::table());
  catalogue.set("factions",
                entries_from(parse_json(R"({"dungeon": {}, "hero": {}})").value(), nullptr));
}

// The lantern had two flames then.
void view_from_format_2(Node& view) {
  Node* hero = view.find("hero");
  const Node* lantern = hero ? hero->find("lantern") : nullptr;
  const Node* oil = hero ? hero->find("oil") : nullptr;
  if (!lantern || !oil) return;
  const bool open = *lantern == Node(std::string("open"));
  hero->set("purse", Node(*oil));
  hero->set("flame", Node(std::string(open ? "open" : "shuttered")));
}

void catalogue_from_format_3(Node& catalogue) {
  if (!catalogue.as<Node::Members>()) return;
  for (const char* key : {"endings", "families", "kits", "vows"}) catalogue.set(key, Node::table());
}

}  // namespace

RecordingMigrations recording_migrations() {
  static constexpr std::array kSteps{
      RecordingMigration{.catalogue = catalogue_from_format_1},
      RecordingMigration{.catalogue = catalogue_from_format_2, .view = view_from_format_2},
      RecordingMigration{.catalogue = catalogue_from_format_3}};
  static_assert(kSteps.size() + 1 == kRecordingFormat);
  return kSteps;
}

}  // namespace emberdeep
