#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe/describe.hpp"
#include "ui/scene/icons.hpp"
#include "ui/scene/landmarks.hpp"
#include "ui/scene/scene.hpp"

namespace emberdeep::ui {
namespace {

using Fill = Meter::Fill;

std::vector<Meter> hero_meters(const HeroView& hero) {
  constexpr EnumMap<Lantern, std::string_view> kOilLabels{
      words("Oil", "Oil, shuttered", "Oil, UNLIT")};
  const bool low = is_badly_hurt(hero);
  return {{low ? "Health LOW" : "Health", fmt::format("{}/{}", std::max(hero.hp, 0), hero.max_hp),
           hero.hp, hero.max_hp, low ? Fill::Danger : Fill::Health},
          {"Fatigue", fmt::format("{}/{}", hero.fatigue, hero.stamina), hero.fatigue, hero.stamina,
           hero.exhaustion() > 0 ? Fill::Danger : Fill::Fatigue},
          {std::string(kOilLabels[hero.lantern]), std::to_string(hero.oil), hero.oil, hero.max_oil,
           Fill::Oil}};
}

Line stats_line(const Stats& stats) {
  Line line;
  for (const Stat stat : kAll<Stat>) {
    line.push_back(quiet((line.empty() ? "" : " ") + uppercase(name_of(stat)) + " "));
    line.push_back(plain(std::to_string(stats[stat])));
  }
  return line;
}

Line conditions_line(const Catalogue& catalogue, const Vitals& vitals) {
  Line line;
  const auto add = [&](std::string_view name, int number, Tone tone) {
    line.push_back(toned(fmt::format("{}{}({})", line.empty() ? "" : " ", name, number), tone));
  };
  if (vitals.exhaustion() > 0) add("exhausted", vitals.exhaustion(), Tone::Warning);
  for (const auto& [kind, turns] : vitals.statuses) {
    const StatusEntry& status = catalogue.statuses[kind];
    add(status.name, turns, status.helpful ? Tone::Good : Tone::Warning);
  }
  return line;
}

// The odds of what auto-fight would do to it.
std::string attack_label(const Knowledge& known, const MonsterView& monster) {
  const std::optional<pilot::Attack> attack = pilot::attack_on(known, monster);
  return attack ? fmt::format("{} {}", attack_verb(*attack), percentage(attack->odds.hit))
                : "no attack";
}

CreatureEntry enemy_entry(const Knowledge& known, const MonsterView& monster) {
  const Catalogue& catalogue = known.catalogue;
  const Tone tone = monster.mind == Mind::Hunting ? Tone::Warning : Tone::Quiet;
  return {
      {monster.at, monster_icon(catalogue, monster), plain(catalogue.monsters[monster.kind].name)},
      monster.winding_up ? toned("winds up", Tone::Bad)
                         : toned(std::string(name_of(monster.mind)), tone),
      {fmt::format("{}/{}", monster.hp, monster.max_hp), attack_label(known, monster), monster.hp,
       monster.max_hp, Fill::Danger},
      conditions_line(catalogue, monster)};
}

CreatureEntry ally_entry(const Catalogue& catalogue, const MonsterView& ally) {
  return {{ally.at, ally_icon(catalogue, ally), plain(catalogue.monsters[ally.kind].name)},
          toned("ally", Tone::Good),
          {fmt::format("{}/{}", ally.hp, ally.max_hp), "", ally.hp, ally.max_hp, Fill::Health},
          conditions_line(catalogue, ally)};
}

std::optional<Landmark> marks_entry(const View& view) {
  if (view.windups.empty()) return std::nullopt;
  const bool underfoot = find_by(view.windups, &WindupCell::at, view.hero.at) != nullptr;
  return Landmark{underfoot ? view.hero.at : view.windups.front().at, mark_icon(),
                  toned(underfoot ? "YOU ARE MARKED: move" : "attack lands here", Tone::Bad)};
}

// Works backwards from the last message, so that a long log costs no more than a short one.
void add_log(Hud& hud, const MessageLog& log) {
  constexpr int kMostParagraphs = 16;
  const std::vector<Message>& messages = log.messages();
  const int first_fresh = count_of(messages) - log.fresh();
  const auto starts_paragraph = [&](int i) {
    return i == 0 || i == first_fresh || messages[i].turn != messages[i - 1].turn;
  };
  int first = count_of(messages);
  for (int paragraphs = 0; first > 0 && paragraphs < kMostParagraphs;) {
    if (starts_paragraph(--first)) ++paragraphs;
  }
  for (int i = first; i < count_of(messages); ++i) {
    const bool fresh = i >= first_fresh;
    Prose& prose = fresh ? hud.news : hud.history;
    if (starts_paragraph(i)) prose.emplace_back();
    const std::string gap = prose.back().empty() ? "" : " ";
    prose.back().push_back(
        toned(gap + folded_text(messages[i]), fresh ? messages[i].tone : Tone::Quiet));
  }
}

}  // namespace

Hud hud_of(const Knowledge& known, const std::string& hero_name, const MessageLog& log) {
  const Catalogue& catalogue = known.catalogue;
  const View& view = known.view;
  const HeroView& hero = view.hero;
  Hud hud{
      .name = hero_name.empty() ? capitalised(catalogue.classes[hero.hero_class].name) : hero_name,
      .act = capitalised(catalogue.acts[view.act].name),
      .turn = view.turn,
      .depth = view.depth,
      .meters = hero_meters(hero),
      .stats = stats_line(hero.stats),
      .conditions = conditions_line(catalogue, hero),
      .has_ember = hero.has_ember,
      .marks = marks_entry(view),
      .landmarks = landmarks(known, Scope::InView)};
  for (const MonsterView& monster : view.monsters)
    hud.creatures.push_back(enemy_entry(known, monster));
  for (const MonsterView& ally : view.allies) hud.creatures.push_back(ally_entry(catalogue, ally));
  add_log(hud, log);
  return hud;
}

}  // namespace emberdeep::ui
