#pragma once

// What lies under most screens: the map and the HUD.

#include <string>

#include "ui/model/atmosphere.hpp"
#include "ui/model/hud.hpp"
#include "ui/model/map.hpp"
#include "ui/scene/overlay.hpp"
#include "ui/state/knowledge.hpp"
#include "ui/state/message_log.hpp"

namespace emberdeep::ui {

// Leaves `visit` for the caller to set.
MapModel map_of(const Knowledge& known, const Overlay& overlay);
Hud hud_of(const Knowledge& known, const std::string& hero_name, const MessageLog& log);
Dashboard dashboard_of(const Knowledge& known);
Atmosphere atmosphere_of(const Knowledge& known, std::optional<MonsterKind> boss);

}  // namespace emberdeep::ui
