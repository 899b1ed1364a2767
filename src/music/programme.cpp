#include "music/programme.hpp"

#include <cstddef>
#include <initializer_list>

#include "base/hash.hpp"

namespace emberdeep::music {
namespace {

template <class Map>
const Map::mapped_type* first_of(const Map& map, std::initializer_list<std::string_view> ids) {
  for (const std::string_view id : ids) {
    if (const auto found = map.find(id); found != map.end()) return &found->second;
  }
  return nullptr;
}

std::string_view stand_in_for(std::string_view act, const Library& library) {
  if (library.first_acts.empty()) return {};
  return library.first_acts[static_cast<std::size_t>(hash_text(act) % library.first_acts.size())];
}

}  // namespace

bool Mood::calls_for(Layer layer) const {
  constexpr EnumMap<Layer, Flame> kLeast{
      {Flame::Shuttered, Flame::Low, Flame::Open, Flame::High, Flame::Shuttered}};
  return flame >= kLeast[layer] && (hunted || layer != Layer::Hunted);
}

Programme programme_for(const Situation& situation, const Library& library) {
  const auto& shelves = library.shelves;
  const std::string_view act = situation.act_id;
  const std::string_view stand_in = stand_in_for(act, library);
  const auto in_play = [&](const Piece* piece, bool resumes) {
    const Murmurs* murmurs = first_of(library.ambiences, {act, stand_in});
    return Programme{piece, murmurs ? *murmurs : Murmurs{}, situation.mood, resumes};
  };
  switch (situation.occasion) {
    case Occasion::Title:
      return {first_of(shelves[Shelf::Stage], {"title"})};
    case Occasion::Floor:
      return in_play(first_of(shelves[Shelf::Act], {act, stand_in}), true);
    case Occasion::Boss:
      return in_play(first_of(shelves[Shelf::Boss], {situation.boss_id, act, stand_in}), false);
    case Occasion::Escape:
      return in_play(first_of(shelves[Shelf::Stage], {"escape"}), false);
    case Occasion::Victory:
      return {first_of(shelves[Shelf::Ending], {situation.ending_id, "dawn"})};
    case Occasion::Death:
      return {first_of(shelves[Shelf::Stage], {"death"})};
  }
  return {};
}

}  // namespace emberdeep::music
