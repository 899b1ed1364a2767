#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/bit_grid.hpp"
#include "base/grid.hpp"
#include "content/checks/checks.hpp"

namespace emberdeep::checks {
namespace {

constexpr Size kLargestPrefab{30, 18};

// The generator alone places these.
bool is_never_drawn(Terrain terrain) {
  return terrain == Terrain::Unknown || terrain == Terrain::StairsUp || terrain == Terrain::Exit;
}

// What the checks need to know of a mark.
struct Meaning {
  bool known = false;  // An unknown mark is reported once, and then passes every check.
  bool wall = false;
  bool safe = true;
  bool item = false;
  bool goal = false;
  bool prize = false;
};

Meaning meaning_of(Terrain terrain, const TerrainTable& terrains) {
  return {.known = !is_never_drawn(terrain),
          .wall = terrain == Terrain::Wall,
          .safe = is_never_drawn(terrain) || terrains.is_safe({terrain}),
          .goal = terrain == Terrain::StairsDown};
}

Meaning built_in_meaning(char mark, const TerrainTable& terrains) {
  if (const std::optional<Terrain> terrain = terrain_of(mark))
    return meaning_of(*terrain, terrains);
  if (mark == Tile::kTrapSymbol || mark == Tile::kGasSymbol) return {.known = true, .safe = false};
  if (mark == '!' || mark == '$') return {.known = true, .item = true};
  return {.known = mark == 'm'};
}

class PrefabCheck {
 public:
  PrefabCheck(const Audit& audit, const PrefabDef& prefab, Place place)
      : audit_(audit), prefab_(prefab), place_(std::move(place)) {}

  // Checks the prefab, and returns how many '>' it has. Nothing if its drawing could not be read.
  std::optional<int> run() {
    read_legend();
    if (!place_["map"].sound()) return std::nullopt;
    const Size size = prefab_.map.size();
    place_["map"].require(
        size.width <= kLargestPrefab.width && size.height <= kLargestPrefab.height,
        fmt::format("the drawing is {}x{}, over the limit of {}x{}", size.width, size.height,
                    kLargestPrefab.width, kLargestPrefab.height));
    read_cells();
    check_reach(entrances());
    const auto goals = std::ranges::count(cells_.cells(), true, &Meaning::goal);
    place_["map"].require(goals <= 1, fmt::format("it has {} '>', but an arena has one", goals));
    return static_cast<int>(goals);
  }

  // Call `run` first.
  int prizes() const {
    return static_cast<int>(std::ranges::count(cells_.cells(), true, &Meaning::prize));
  }

 private:
  const TerrainTable& terrains() const { return *audit_.content.terrain_facts; }

  void read_legend() {
    whole_legend_ = !prefab_.legend.empty() || place_["legend"].sound();
    for (int i = 0; i < count_of(prefab_.legend); ++i) {
      const LegendEntry& entry = prefab_.legend[i];
      const Place place = place_["legend"][i];
      check_entry(entry, place);
      Meaning meaning = meaning_of(audit_.content.terrain_under(entry), terrains());
      meaning.known = meaning.known && place["terrain"].sound();
      meaning.safe = meaning.safe && !entry.trap;
      meaning.goal = false;
      meaning.item = entry.item || entry.any_of;
      meaning.prize = entry.fixture && place["fixture"].sound() &&
                      audit_.content.fixtures[*entry.fixture].holds_prize();
      if (!place["mark"].sound()) {
        whole_legend_ = false;
      } else if (!legend_.emplace(entry.mark, meaning).second) {
        place["mark"].fail(fmt::format("the mark '{}' is given twice", entry.mark));
      }
    }
  }

  void check_entry(const LegendEntry& entry, const Place& place) const {
    place["mark"].require(!built_in_meaning(entry.mark, terrains()).known,
                          fmt::format("the mark '{}' has a meaning already", entry.mark));
    place["terrain"].require(
        !is_never_drawn(entry.terrain),
        fmt::format("a prefab cannot hold {}", audit_.content.lexicon.id_of(entry.terrain)));
    place["terrain"].require(
        terrains().can_stand_on(entry.terrain) || !(entry.monster || entry.trap) ||
            is_never_drawn(entry.terrain),
        fmt::format("nothing can stand in a {}", audit_.content.lexicon.id_of(entry.terrain)));
    place["terrain"].require(entry.terrain != Terrain::StairsDown, "draw the way on as '>'");
    place["fixture"].require(
        !entry.fixture || !(entry.monster || entry.item || entry.any_of || entry.trap),
        "a fixture needs its cell to itself");
    place["any"].require(!entry.item || !entry.any_of, "give `item` or `any`, not both");
    place["item"].require(!entry.item || !is_ember(audit_, *entry.item),
                          "the Ember lies at the last arena's '>', and nowhere else");
  }

  void read_cells() {
    cells_ = Grid<Meaning>(prefab_.map.size());
    std::string reported;
    bounds(cells_.size()).for_each([&](Point p) {
      const char mark = prefab_.map[p];
      const auto entry = legend_.find(mark);
      cells_[p] = entry == legend_.end() ? built_in_meaning(mark, terrains()) : entry->second;
      if (cells_[p].known || entry != legend_.end() || !whole_legend_) return;
      if (!contains(reported, mark)) fail(p, "is an unknown mark: add it to `legend`");
      reported += mark;
    });
  }

  std::vector<Point> entrances() const {
    std::vector<Point> found;
    bool spoilt = false;
    const Size size = cells_.size();
    bounds(size).for_each([&](Point p) {
      const bool at_side = p.x == 0 || p.x == size.width - 1;
      const bool at_end = p.y == 0 || p.y == size.height - 1;
      if (!(at_side || at_end) || cells_[p].wall) return;
      if (cells_[p].known && cells_[p].safe && at_side != at_end) {
        found.push_back(p);
        return;
      }
      spoilt = true;
      if (!cells_[p].known) return;
      fail(p, at_side && at_end ? "is in a corner, which must be wall"
                                : "is on the edge, which must be wall or a safe entrance");
    });
    place_["map"].require(spoilt || !found.empty(),
                          "the room is sealed: put a '+' or '.' on its edge, as an entrance");
    return found;
  }

  void check_reach(const std::vector<Point>& ways_in) const {
    if (ways_in.empty()) return;
    const BitGrid reached = reached_from(ways_in.front());
    bounds(cells_.size()).for_each([&](Point p) {
      if (reached.has(p) || !(cells_[p].item || cells_[p].goal || contains(ways_in, p))) return;
      fail(p,
           "is sealed off: no safe steps north, south, east and west lead there from the first "
           "entrance");
    });
  }

  BitGrid reached_from(Point start) const {
    BitGrid reached(cells_.size());
    for (std::vector<Point> pending{start}; !pending.empty();) {
      const Point p = pending.back();
      pending.pop_back();
      if (!cells_.contains(p) || !cells_[p].safe || reached.has(p)) continue;
      reached.add(p);
      for (const Point way : kFourWays) pending.push_back(p + way);
    }
    return reached;
  }

  void fail(Point p, std::string_view cause) const {
    place_["map"].fail_at(prefab_.map.origin_of(p),
                          fmt::format("'{}' in column {} {}", prefab_.map[p], p.x + 1, cause));
  }

  const Audit& audit_;
  const PrefabDef& prefab_;
  Place place_;
  std::map<char, Meaning> legend_;
  bool whole_legend_ = true;
  Grid<Meaning> cells_;
};

void check_solution(const VaultDef& vault, const Solution& solution, const Place& place) {
  place.require(!solution.steps.empty(), "a solution needs at least one step");
  for (int i = 0; i < count_of(solution.steps); ++i) {
    const VaultStep& step = solution.steps[i];
    const auto has_mark = [&](const std::string& row) { return contains(row, step.at); };
    place[i]["at"].require(std::ranges::any_of(vault.map.rows, has_mark),
                           fmt::format("the mark '{}' is not in the drawing", step.at));
    place[i].require(step.terrain.has_value() == (step.needs == Need::Ground),
                     "`terrain` goes with needs = \"ground\", and with nothing else");
  }
}

void check_vault(const Audit& audit, const VaultDef& vault, const Place& place) {
  PrefabCheck drawing(audit, vault, place);
  const std::optional<int> goals = drawing.run();
  check_prizes(audit, vault.prizes, place["prizes"]);
  place["stands_in_for"].require(!vault.stands_in_for, "only an arena can stand in for another");
  place["solutions"].require(!vault.solutions.empty(), "a vault needs at least one solution");
  if (!goals) return;
  place["map"].require(*goals == 0, "a vault is optional, so it cannot hold the way on");
  place["legend"].require(drawing.prizes() > 0,
                          "a vault needs a fixture that gives a prize, such as a pedestal");
  for (int i = 0; i < count_of(vault.solutions); ++i)
    check_solution(vault, vault.solutions[i], place["solutions"][i]["steps"]);
}

}  // namespace

void check_prefabs(const Audit& audit) {
  const Content& content = audit.content;
  Table<PrefabKind, std::optional<int>> goals;
  for (const PrefabKind kind : content.prefabs.kinds())
    goals.add(PrefabCheck(audit, content.prefabs[kind], audit.place_of(kind)).run());
  for (const VaultKind kind : content.vaults.kinds())
    check_vault(audit, content.vaults[kind], audit.place_of(kind));

  for (const PrefabKind kind : content.prefabs.kinds()) {
    audit.place_of(kind)["stands_in_for"].require(
        !content.prefabs[kind].stands_in_for || goals[kind] != 0,
        "only an arena, with one '>', can stand in for another");
  }
  for (const ActKind act : content.acts.kinds()) {
    const std::optional<PrefabKind> arena = content.acts[act].arena;
    const Place place = audit.place_of(act)["arena"];
    if (!arena || !place.sound() || goals[*arena] != 0) continue;
    const Place drawing = audit.place_of(*arena)["map"];
    (drawing.pack() > place.pack() ? drawing : place)
        .fail(fmt::format("'{}' is an arena, so it needs one '>'", content.prefabs[*arena].id));
  }
}

}  // namespace emberdeep::checks
