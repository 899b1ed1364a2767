#pragma once

// Every screen of the game, as it comes up in a run that the bot wins.

#include <string>
#include <vector>

#include "content/content.hpp"
#include "sprites/sprites.hpp"
#include "ui/model/screen_model.hpp"

namespace emberdeep::window {

struct Stop {
  std::string name;
  ui::ScreenModel model;
};

std::shared_ptr<const Content> base_content();
const Sprites& base_sprites();

std::vector<Stop> tour(ui::Device device);

}  // namespace emberdeep::window
