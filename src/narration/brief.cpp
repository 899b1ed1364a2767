#include "narration/brief.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/narration.hpp"
#include "narration/roster.hpp"

namespace emberdeep {
namespace {

bool dies_in(const Events& events, CreatureId id) {
  return std::ranges::any_of(events, [&](const Event& happened) {
    const auto* befell = std::get_if<event::Befell>(&happened);
    return befell && befell->what == event::Happening::Dies && befell->who.id == id;
  });
}

std::string bare_name(const Who& who, const Knowledge& known) {
  return who.kind ? labelled(who.id, *who.kind, known.catalogue, known.labels) : "something";
}

bool is_enemy(const Who& who) {
  return !who.is_hero() && !who.ally;
}

// Gives the health that an enemy has left, which matters more than the damage dealt.
std::string wound_words(const Who& who, int damage, const Events& events, const Knowledge& known) {
  if (dies_in(events, who.id)) return "";
  const MonsterView* monster = find_by(known.view.monsters, &MonsterView::id, who.id);
  return fmt::format(
      "Hit {}{}.", bare_name(who, known),
      monster ? fmt::format(", {} left", monster->hp) : fmt::format(" for {}", damage));
}

std::string blow_words(const event::Attacked& attack, const Events& events,
                       const Knowledge& known) {
  const bool hit = attack.outcome == Outcome::Hit;
  if (attack.by.is_hero()) {
    if (attack.repaid > 0) return "It parries.";
    if (hit) return wound_words(attack.target, attack.damage, events, known);
    return attack.outcome == Outcome::Miss ? "Missed." : "It dodges.";
  }
  if (!attack.target.is_hero()) return "";
  if (attack.repaid > 0) return "Parried.";
  // A miss is the only sign of what attacks from afar or unseen.
  if (!hit && !attack.ranged && attack.by.kind) return "";
  const std::string by = capitalised(bare_name(attack.by, known));
  if (!hit) return by + (attack.ranged ? " shoots wide." : " misses.");
  return fmt::format("{} {} for {}.", by, attack.ranged ? "shoots" : "hits", attack.damage);
}

// Gives nothing if the usual words should be used, and an empty string if the event is left out.
std::optional<std::string> short_words(const Event& happened, const Events& events,
                                       const Knowledge& known) {
  using Words = std::optional<std::string>;
  return match(
      happened,
      [&](const event::Attacked& attack) -> Words { return blow_words(attack, events, known); },
      [&](const event::Hurt& hurt) -> Words {
        if (!is_enemy(hurt.who) || hurt.ongoing || hurt.damage == 0) return std::nullopt;
        return wound_words(hurt.who, hurt.damage, events, known);
      },
      [&](const event::Befell& befell) -> Words {
        using enum event::Happening;
        if (befell.who.is_hero() && befell.what == Guards && events.size() > 1) return "";
        if (!is_enemy(befell.who)) return std::nullopt;
        if (befell.what == Dies) return capitalised(bare_name(befell.who, known)) + " dies.";
        if (!contains(std::array{Wakes, Notices, Flees, Pants, Tires, Rallies, Struggles},
                      befell.what))
          return std::nullopt;
        return "";
      },
      [&](const event::AbilityUsed& used) -> Words {
        return used.who.is_hero() && &happened != &events.back() ? Words("") : std::nullopt;
      },
      [](const auto& /*other*/) -> Words { return std::nullopt; });
}

}  // namespace

std::vector<Message> narrate_briefly(const Events& events, const Knowledge& known) {
  std::vector<Message> messages;
  Events usual;  // These are narrated together, since one event may make another redundant.
  const auto tell_usual = [&] {
    append(messages,
           narrate(std::exchange(usual, {}), known.catalogue, PackLetters::Hidden, known.labels));
  };
  for (const Event& happened : events) {
    std::optional<std::string> text = short_words(happened, events, known);
    if (!text) usual.push_back(happened);
    if (!text || text->empty()) continue;
    tell_usual();
    messages.push_back({std::move(*text)});
  }
  tell_usual();
  return messages;
}

}  // namespace emberdeep
