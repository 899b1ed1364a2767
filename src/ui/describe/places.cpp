#include "ui/describe/places.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/nouns.hpp"
#include "base/text.hpp"

namespace emberdeep::ui {
namespace {

std::string step_text(const StepEntry& step, const VaultTask& task) {
  std::string text = capitalised(step.about);
  const auto add_term = [&](std::string_view word, const std::string& term) {
    if (step.about.find(word) == std::string::npos) text += ", " + term;
  };
  if (step.lit == false) add_term("unlit", "unlit");
  if (step.flame) add_term(name_of(*step.flame), fmt::format("flame {}", name_of(*step.flame)));
  if (task.turns_to_hold > 0) text += ", for " + counted(task.turns_to_hold, "turn");
  if (task.turns_left) text += fmt::format(", {} left", counted(*task.turns_left, "turn"));
  return text;
}

Prose describe_shrine(const Knowledge& known, const FixtureView& shrine) {
  Prose prose;
  for (const OfferView& offer : shrine.offers) {
    const OfferEntry& entry = known.catalogue.offers[offer.kind];
    prose.push_back(
        {strong(capitalised(entry.name) + ": "),
         plain(price_text(known.view.hero, offer.price) + ". "),
         quiet(offer.useful ? joined(entry.about, " ") : "It is of no use to you now.")});
  }
  if (shrine.gem_oil > 0)
    prose.push_back({plain(fmt::format("It would give {} oil for your gems.", shrine.gem_oil))});
  return prose;
}

}  // namespace

const FixtureView* shrine_at(const View& view, Point cell) {
  const FixtureView* fixture = find_by(view.fixtures, &FixtureView::at, cell);
  const bool trades = fixture != nullptr && (!fixture->offers.empty() || fixture->gem_oil > 0);
  return trades ? fixture : nullptr;
}

const FixtureView* prize_at(const View& view, Point cell) {
  const FixtureView* fixture = find_by(view.fixtures, &FixtureView::at, cell);
  return fixture != nullptr && fixture->prize ? fixture : nullptr;
}

const RouteEntry* route_at(const Knowledge& known, Point cell) {
  const WayDown* way = find_by(known.view.ways, &WayDown::at, cell);
  return way != nullptr ? &known.catalogue.routes[way->route] : nullptr;
}

std::string route_summary(const RouteEntry& route) {
  return fmt::format("{} Prize: {}", route.twist, route.prize);
}

std::string route_label(const RouteEntry& route) {
  return fmt::format("{}. {}", capitalised(route.name), route_summary(route));
}

std::string closing_note(const View& view) {
  if (view.deepest > view.depth) return "";
  return view.ways.size() > 1 ? "Taking it closes the other way down."
                              : "Taking it closes any other way down.";
}

std::string offers_in_brief(const Catalogue& catalogue, const FixtureView& shrine) {
  std::vector<std::string> offers;
  offers.reserve(shrine.offers.size() + 1);
  for (const OfferView& offer : shrine.offers)
    offers.push_back(fmt::format("{} for {} oil", catalogue.offers[offer.kind].name, offer.price));
  if (shrine.gem_oil > 0)
    offers.push_back(fmt::format("give {} oil for your gems", shrine.gem_oil));
  return listed(offers, "or");
}

std::string price_text(const HeroView& hero, int price) {
  const int left = all_oil(hero) - price;
  return left < 0 ? fmt::format("{} oil, {} short", price, -left)
                  : fmt::format("{} oil, leaving {}", price, left);
}

const FixtureView* shrine_in(const View& view) {
  return find_by(view.fixtures, [](const FixtureView& it) { return !it.offers.empty(); }, true);
}

std::string use_text(const TerrainEntry& terrain) {
  std::string deed = terrain.use + " " + definite(terrain);
  if (terrain.use_oil == 0) return deed;
  return fmt::format("{} {} {} oil", deed, terrain.use_oil > 0 ? "for" : "to gain",
                     magnitude(terrain.use_oil));
}

std::string room_name(const Room& room) {
  constexpr EnumMap<RoomSort, std::string_view> kSorts{
      words("a guarded room", "an arena", "a vault")};
  const std::string name = room.name.starts_with("the ") ? room.name : "the " + room.name;
  const bool says_so = room.name.find(name_of(room.sort)) != std::string::npos;
  return says_so ? name : fmt::format("{}, {}", name, kSorts[room.sort]);
}

const VaultView* vault_at_hand(const View& view) {
  const auto is_at_hand = [&](const VaultView& vault) {
    return vault.state == VaultState::Sealed && vault.area.grown(1).contains(view.hero.at);
  };
  return find_by(view.vaults, is_at_hand, true);
}

std::vector<NextStep> next_steps(const Catalogue& catalogue, const VaultView& vault) {
  std::vector<NextStep> steps;
  for (int solution = 0; solution < count_of(vault.tasks); ++solution) {
    const VaultTask& task = vault.tasks[solution];
    if (const StepEntry* step = catalogue.vaults[vault.kind].step(solution, task.step)) {
      steps.push_back({solution, step_text(*step, task),
                       step->needs == Need::Clear ? std::vector<Point>() : task.cells});
    }
  }
  return steps;
}

Prose describe_place(const Knowledge& known, Point at) {
  const View& view = known.view;
  Prose prose;
  if (const FixtureView* shrine = shrine_at(view, at)) prose = describe_shrine(known, *shrine);
  if (const RouteEntry* route = route_at(known, at)) {
    prose.push_back(topic(route->name, joined(route->about, " ")));
    prose.push_back({quiet(closing_note(view))});
  }
  const TerrainEntry& terrain = known.catalogue.terrains[view.map[at].terrain];
  if (!terrain.use.empty()) prose.push_back({plain("You can " + use_text(terrain) + ".")});
  for (const VaultView& vault : view.vaults) {
    for (const NextStep& wanted : next_steps(known.catalogue, vault)) {
      if (contains(wanted.cells, at))
        prose.push_back({toned("The vault asks: " + wanted.text + ".", Tone::Notable)});
    }
  }
  return prose;
}

std::optional<Action> stairs_action(const Knowledge& known) {
  const View& view = known.view;
  const Terrain here = view.map.terrain(view.hero.at);
  if (here == Terrain::StairsDown) return Action::Descend;
  if (here == Terrain::StairsUp || here == Terrain::Exit) return Action::Ascend;
  return std::nullopt;
}

bool item_underfoot(const View& view) {
  return view.hero.lantern_at == view.hero.at ||
         find_by(view.items, &ItemView::at, view.hero.at) != nullptr;
}

}  // namespace emberdeep::ui
