#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "content/checks/checks.hpp"
#include "content/checks/effect_lists.hpp"

// Abilities and monsters are the vertices of one graph, and each kind of endless recursion is a
// cycle through certain of its links.

namespace emberdeep::checks {
namespace {

enum class Relation : std::uint8_t { Uses, Invokes, Summons, Becomes };
constexpr auto names(Relation /*tag*/) {
  return words("uses", "invokes", "summons", "becomes");
}

struct Link {
  int from;
  int to;
  Relation relation;
  bool follows_death;  // It can be part of what a death sets off at once.
  Place place;
};

class LinkGraph {
 public:
  explicit LinkGraph(const Audit& audit) : content_(audit.content) {
    for (const EffectList& list : effect_lists(audit)) {
      if (!list.ability && !list.monster) continue;
      for (int i = 0; i < count_of(list.effects); ++i) add_effect(list, i);
    }
    for (const MonsterKind kind : content_.monsters.kinds()) {
      const std::vector<AbilityKind>& abilities = content_.monsters[kind].perks.abilities;
      for (int i = 0; i < count_of(abilities); ++i) {
        add({vertex(kind), abilities[i].index, Relation::Uses, false,
             audit.place_of(kind)["abilities"][i]});
      }
    }
  }

  // Reports the cycles of `usable` links that have a link of the relation `key`.
  void report_cycles(Relation key, auto usable, std::string_view cause) const {
    Exits exits(content_.abilities.size() + content_.monsters.size());
    for (const Link& link : links_) {
      if (usable(link)) exits[link.from].push_back(&link);
    }
    std::set<const Link*> reported;
    std::map<int, std::vector<const Link*>> arrivals;
    for (const Link& link : links_) {
      if (link.relation != key || !usable(link) || reported.contains(&link)) continue;
      auto& arrival = arrivals[link.to];
      if (arrival.empty()) arrival = arrivals_from(link.to, exits);
      if (link.from != link.to && !arrival[link.from]) continue;

      std::vector<const Link*> cycle{&link};
      while (cycle.back()->from != link.to) cycle.push_back(arrival[cycle.back()->from]);
      std::reverse(cycle.begin() + 1, cycle.end());  // It was traced backwards from `link`.
      reported.insert(cycle.begin(), cycle.end());
      report(std::move(cycle), cause);
    }
  }

 private:
  using Exits = std::vector<std::vector<const Link*>>;

  int vertex(MonsterKind kind) const { return content_.abilities.size() + kind.index; }

  const std::string& id_of(int number) const {
    const int abilities = content_.abilities.size();
    return number < abilities ? content_.abilities[AbilityKind{number}].id
                              : content_.monsters[MonsterKind{number - abilities}].id;
  }

  void add(Link link) {
    if (link.place.sound()) links_.push_back(std::move(link));
  }

  void add_effect(const EffectList& list, int index) {
    const int from = list.ability ? list.ability->index : vertex(*list.monster);
    const bool follows_death = list.ability || list.trigger == Trigger::Death;
    const Verb& word = list.effects[index].verb;
    const Place place = list.place[index];
    if (const auto* invoke = std::get_if<verb::Invoke>(&word)) {
      add({from, invoke->ability.index, Relation::Invokes, follows_death, place["ability"]});
    } else if (const auto* summon = std::get_if<verb::Summon>(&word)) {
      add({from, vertex(summon->monster), Relation::Summons, false, place["monster"]});
    } else if (const auto* become = std::get_if<verb::Become>(&word)) {
      add({from, vertex(become->monster), Relation::Becomes, follows_death, place["monster"]});
    }
  }

  // For each vertex, the last link of a shortest way to it. Null where there is none.
  static std::vector<const Link*> arrivals_from(int start, const Exits& exits) {
    std::vector<const Link*> arrival(exits.size());
    std::vector<int> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const Link* link : exits[queue[next]]) {
        if (arrival[link->to] || link->to == start) continue;
        arrival[link->to] = link;
        queue.push_back(link->to);
      }
    }
    return arrival;
  }

  void report(std::vector<const Link*> cycle, std::string_view cause) const {
    constexpr std::size_t kMostLinksShown = 12;
    const auto pack_of = [](const Link* link) { return link->place.pack(); };
    std::ranges::rotate(cycle, std::ranges::max_element(cycle, {}, pack_of));
    std::vector<std::string> steps;
    for (const Link* link : std::span(cycle).first(std::min(cycle.size(), kMostLinksShown))) {
      steps.push_back(fmt::format("{} {}", name_of(link->relation), id_of(link->to)));
    }
    if (cycle.size() > kMostLinksShown) steps.emplace_back("leads back to the start");
    cycle.front()->place.fail(
        fmt::format("{}: {} {}", cause, id_of(cycle.front()->from), joined(steps, ", which ")));
  }

  const Content& content_;
  std::vector<Link> links_;
};

}  // namespace

void check_recursion(const Audit& audit) {
  const LinkGraph graph(audit);
  graph.report_cycles(
      Relation::Invokes, [](const Link& link) { return link.relation == Relation::Invokes; },
      "this effect calls itself without end");
  graph.report_cycles(
      Relation::Summons, [](const Link& /*link*/) { return true; },
      "this summons itself without end");
  graph.report_cycles(
      Relation::Becomes, [](const Link& link) { return link.follows_death; },
      "this comes back from death without end");
}

}  // namespace emberdeep::checks
