#include "game/queries/queries.hpp"

#include "game/game.hpp"
#include "game/items/pack.hpp"

namespace emberdeep {
namespace {

template <class Answer, class... Arguments>
auto asking(const std::function<const World*()>& current,
            Answer (*answer)(const World&, Arguments...)) {
  return [current, answer](Arguments... arguments) {
    const World* world = current();
    return world ? answer(*world, arguments...) : Answer();
  };
}

}  // namespace

Queries queries_of(const std::function<const World*()>& current) {
  return {.check = asking<Failure, const Command&>(current, check),
          .legal = asking(current, legal_commands),
          .forecast = asking(current, forecast_of),
          .peril = asking(current, peril_of),
          .hazards = asking(current, hazards_at),
          .passable = asking(current, passable_cells),
          .has_room_for = asking(current, has_room_for),
          .other_floors = asking(current, other_floors_of),
          .equip_preview = asking(current, equip_preview_of),
          .own_catalogue = asking(current, own_catalogue_of),
          .epilogue = asking(current, epilogue_of)};
}

Queries queries_of(const World& world) {
  return queries_of([&world] { return &world; });
}

}  // namespace emberdeep
