#pragma once

// Lays a screen model out as a grid of character cells.
//
//   +--------------------------+---------+
//   | map                      | sidebar |    A panel lies over these: a menu in the middle,
//   |                          |         |    a question in place of the log, a card at one side.
//   +--------------------------+---------+
//   | log                                |
//   | buttons                            |
//   +------------------------------------+

#include "cells/camera.hpp"
#include "cells/frame.hpp"

namespace emberdeep::cells {

class GridLayout {
 public:
  Frame lay_out(ui::ScreenModel model, Size screen);

 private:
  SteadyCamera camera_;
  SteadyCamera replay_camera_;  // So that watching a replay leaves the run's where it was.
};

}  // namespace emberdeep::cells
