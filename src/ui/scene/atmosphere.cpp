#include "pilot/errand.hpp"
#include "ui/scene/scene.hpp"

namespace emberdeep::ui {

Atmosphere atmosphere_of(const Knowledge& known, std::optional<MonsterKind> boss) {
  using Stage = Atmosphere::Stage;
  const Catalogue& catalogue = known.catalogue;
  const View& view = known.view;
  Atmosphere atmosphere{.stage = view.hero.has_ember ? Stage::Escape : Stage::Floor,
                        .act_id = catalogue.acts[view.act].id,
                        .flame = flame_of(view.hero)};
  if (view.state != RunState::Playing) {
    atmosphere.stage = view.state == RunState::Won ? Stage::Victory : Stage::Death;
    if (view.ending) atmosphere.ending_id = catalogue.endings[*view.ending].id;
    return atmosphere;
  }
  atmosphere.hunted = pilot::is_hunted(known);
  if (boss && !view.hero.has_ember) {
    atmosphere.stage = Stage::Boss;
    atmosphere.boss_id = catalogue.monsters[*boss].id;
  }
  return atmosphere;
}

}  // namespace emberdeep::ui
