#include "gym/picture.hpp"

#include <fmt/format.h>

#include "narration/narration.hpp"

namespace emberdeep::gym {

std::string picture_of(const View& view, const Events& events, const Catalogue& catalogue) {
  std::vector<std::string> rows = view.map.rows();
  const auto draw = [&](Point cell, char glyph) { rows[cell.y][cell.x] = glyph; };
  for (const ItemView& lying : view.items) draw(lying.at, glyph_of(lying.item.category));
  for (const Heard& sound : view.heard) draw(sound.at, '?');
  for (const auto* creatures : {&view.allies, &view.monsters}) {
    for (const MonsterView& one : *creatures) draw(one.at, catalogue.monsters[one.kind].glyph);
  }
  draw(view.hero.at, '@');

  std::size_t margin = std::string::npos;
  for (std::string& row : rows) {
    margin = std::min(margin, row.find_first_not_of(' '));
    row.erase(row.find_last_not_of(' ') + 1);
  }
  const auto is_drawn = [](const std::string& row) { return !row.empty(); };
  while (!is_drawn(rows.back())) rows.pop_back();
  rows.erase(rows.begin(), std::ranges::find_if(rows, is_drawn));
  std::string text;
  for (const std::string& row : rows) text += row.substr(std::min(margin, row.size())) + '\n';

  const HeroView& hero = view.hero;
  text += fmt::format("Floor {}  Turn {}  Health {}/{}  Fatigue {}/{}  Oil {}  Score {}\n",
                      view.depth, view.turn, hero.hp, hero.max_hp, hero.fatigue, hero.stamina,
                      hero.oil, view.score);
  constexpr std::size_t kMostMessages = 5;
  const std::vector<Message> said = narrate(events, catalogue, PackLetters::Hidden);
  for (const Message& message : std::span(said).last(std::min(said.size(), kMostMessages)))
    text += message.text + '\n';
  return text;
}

}  // namespace emberdeep::gym
