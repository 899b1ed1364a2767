#include "narration/roster.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"

namespace emberdeep {
namespace {

std::vector<Who> creatures_in(const Event& happened) {
  return match(
      happened, [](const event::Attacked& attack) { return std::vector{attack.by, attack.target}; },
      [](const auto& other) {
        if constexpr (requires { other.who; }) return std::vector{other.who};
        return std::vector<Who>();
      });
}

}  // namespace

void Roster::observe(const View& view, const Events& events) {
  for (const Member& member : members_) {
    if (member.gone) labels_.erase(member.id);
  }
  std::erase_if(members_, [](const Member& member) { return member.gone; });

  // The nearest come first, and then any that the step has already taken out of view.
  for (const auto* side : {&view.monsters, &view.allies}) {
    for (const MonsterView& monster : *side) enrol(monster.id, monster.kind, view.depth);
  }
  for (const Event& happened : events) {
    for (const Who& who : creatures_in(happened)) {
      if (who.kind && !who.is_hero() && find_by(members_, &Member::id, who.id) == nullptr)
        enrol(who.id, *who.kind, view.depth);
    }
    const auto* befell = std::get_if<event::Befell>(&happened);
    Member* member = befell != nullptr ? find_by(members_, &Member::id, befell->who.id) : nullptr;
    if (member != nullptr)
      member->gone |=
          befell->what == event::Happening::Dies || befell->what == event::Happening::Falls;
  }
}

bool Roster::lives(CreatureId id) const {
  const Member* member = find_by(members_, &Member::id, id);
  return member != nullptr && !member->gone;
}

// One that changes its kind or its floor keeps its number, unless that is taken.
void Roster::enrol(CreatureId id, MonsterKind kind, int depth) {
  Member* self = find_by(members_, &Member::id, id);
  if (self != nullptr && self->kind == kind && self->depth == depth) return;
  if (self == nullptr) self = &members_.emplace_back(Member{id});
  self->kind = kind;
  self->depth = depth;

  std::vector<int> taken;
  for (const Member& other : members_) {
    if (other.id == id || other.kind != kind || other.depth != depth) continue;
    taken.push_back(other.number);
    labels_[other.id] = other.number;
  }
  if (self->number == 0 || contains(taken, self->number))
    self->number = taken.empty() ? 1 : std::ranges::max(taken) + 1;
  if (!taken.empty()) labels_[id] = self->number;
}

std::string ordinal(int number) {
  constexpr auto kInWords = words("first", "second", "third", "fourth", "fifth", "sixth", "seventh",
                                  "eighth", "ninth", "tenth", "eleventh", "twelfth");
  if (number >= 1 && number <= count_of(kInWords)) return std::string(kInWords[number - 1]);
  constexpr auto kEndings = words("th", "st", "nd", "rd");
  const int last = number / 10 % 10 == 1 ? 0 : number % 10;
  return fmt::format("{}{}", number, kEndings[last > 0 && last < count_of(kEndings) ? last : 0]);
}

std::string labelled(CreatureId id, MonsterKind kind, const Catalogue& catalogue,
                     const Labels* labels) {
  constexpr std::string_view kArticle = "the ";
  const std::string& name = catalogue.monsters[kind].name;
  if (labels == nullptr || !labels->contains(id)) return name;
  return ordinal(labels->at(id)) + " " +
         name.substr(name.starts_with(kArticle) ? kArticle.size() : 0);
}

}  // namespace emberdeep
