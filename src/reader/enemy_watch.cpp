#include "reader/enemy_watch.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "reader/reports.hpp"
#include "ui/describe/demeanour.hpp"

namespace emberdeep::reader {
namespace {

// In brief, an enemy that appears is hunting unless it is said to be otherwise.
std::string where_and_how(const View& view, Thing enemy, Manner manner) {
  if (manner == Manner::Brief && enemy.remark == name_of(Mind::Hunting)) enemy.remark.clear();
  return mention(view, enemy);
}

// In the full manner an enemy's place has a line to itself, because scripts look for that line.
Lines with_figures(std::string place, const MonsterView& monster, const std::string& odds,
                   Manner manner) {
  const std::string then_odds = odds.empty() ? "" : " " + odds;
  if (manner == Manner::Brief)
    return {fmt::format("{}, health {}.{}", place, monster.hp, then_odds)};
  return {std::move(place),
          fmt::format("It has {} of {} health.{}", monster.hp, monster.max_hp, then_odds)};
}

}  // namespace

EnemyNews EnemyWatch::news(const Knowledge& known, const Roster& roster, Manner manner) {
  const View& view = known.view;
  std::vector<Told> before = std::exchange(told_, {});
  if (std::exchange(depth_, view.depth) != view.depth) {
    before.clear();
    odds_.clear();
  }
  EnemyNews news;
  for (Thing& enemy : enemies(known)) {
    const MonsterView& monster = *view.monster_at(enemy.at);
    const Told& now =
        told_.emplace_back(Told{std::move(enemy), monster.id, monster.at - view.hero.at, monster.hp,
                                monster.mind, ui::invites_heave(monster)});
    if (const Told* was = find_by(before, &Told::id, now.id)) {
      const bool roused = was->mind != Mind::Hunting && now.mind == Mind::Hunting;
      append(roused ? news.threats : news.other, change(known, *was, now, manner));
    } else {
      append(monster.mind == Mind::Asleep ? news.other : news.threats,
             sighting(known, now, manner));
    }
  }
  std::vector<std::string> lost;
  for (const Told& was : before) {
    if (find_by(told_, &Told::id, was.id) == nullptr && roster.lives(was.id))
      lost.push_back(was.thing.name);
  }
  if (told_.empty() && !before.empty()) {
    news.other.emplace_back(manner == Manner::Brief ? "None in view." : "No enemy is in view now.");
  } else if (!lost.empty()) {
    news.other.push_back(fmt::format("Out of view: {}.", listed(lost)));
  }
  return news;
}

Lines EnemyWatch::sighting(const Knowledge& known, const Told& enemy, Manner manner) {
  const MonsterView& monster = *known.view.monster_at(enemy.thing.at);
  return with_figures(where_and_how(known.view, enemy.thing, manner), monster,
                      fresh_odds(known, monster, manner), manner);
}

Lines EnemyWatch::change(const Knowledge& known, const Told& was, const Told& now, Manner manner) {
  const MonsterView& monster = *known.view.monster_at(now.thing.at);
  const bool full = manner == Manner::Full;
  const bool beside = distance(now.offset, {}) == 1;
  // A sleeper stays put, and in brief only the nearest of a crowd is followed from afar.
  const bool followed = monster.mind != Mind::Asleep && (full || now.id == told_.front().id);
  const bool moved = was.offset != now.offset && (beside || followed);
  // In brief, its statuses are left to the messages.
  const bool altered = was.thing.name != now.thing.name ||
                       (full ? was.thing.remark != now.thing.remark : was.mind != now.mind);
  Lines lines;
  if (altered) {
    lines = {mention(known.view, now.thing)};
    // Fatigue shifts the odds nearly every turn, which is too often to hear them.
    if (was.mind != now.mind) lines.push_back(fresh_odds(known, monster, manner));
  } else if (moved) {
    lines = {mention(known.view, full ? now.thing : Thing{now.thing.name, now.thing.at})};
  }
  if (now.spent && !was.spent && monster.heave) {
    lines.push_back(full ? fmt::format("A heave hits it {}.", chance_report(*monster.heave, manner))
                         : capitalised(now.thing.name) + " exhausted.");
  }
  if (full && now.hp < was.hp)
    lines.push_back(fmt::format("{}, health {} of {}", now.thing.name, now.hp, monster.max_hp));
  return lines;
}

// Three rats have the same odds, so they are said only when they differ from the last of that
// kind. In brief they are said once on each floor, of one that is awake.
std::string EnemyWatch::fresh_odds(const Knowledge& known, const MonsterView& monster,
                                   Manner manner) {
  if (manner == Manner::Brief && (monster.mind == Mind::Asleep || odds_.contains(monster.kind)))
    return "";
  const std::string odds = odds_report(known, monster, manner);
  return std::exchange(odds_[monster.kind], odds) == odds ? "" : odds;
}

}  // namespace emberdeep::reader
