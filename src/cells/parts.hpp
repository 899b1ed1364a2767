#pragma once

// The parts of a frame, which GridLayout puts together.

#include "cells/canvas.hpp"

namespace emberdeep::cells {

struct Regions {
  Rect map;
  Rect sidebar;
  Rect log;
};

Regions regions_of(Size screen);

void draw_map(Canvas& canvas, const ui::MapModel& map, Rect area, Point origin);
// Shrinks the map until all of it fits the screen.
void draw_whole_map(Canvas& canvas, const ui::MapModel& map);
void draw_sidebar(Canvas& canvas, const ui::Hud& hud, Rect area);

// One for each kind of panel.
void draw(Canvas& canvas, const ui::PlayPanel& panel);
void draw(Canvas& canvas, const ui::MenuPanel& menu);
void draw(Canvas& canvas, const ui::ConfirmPanel& panel);
void draw(Canvas& canvas, const ui::AimPanel& panel);
void draw(Canvas& canvas, const ui::ExaminePanel& panel);
void draw(Canvas& canvas, const ui::PagesPanel& panel);
void draw(Canvas& canvas, const ui::TextPanel& panel);
void draw(Canvas& canvas, const ui::KeyPanel& panel);
void draw(Canvas& canvas, const ui::TitlePanel& title);
void draw(Canvas& canvas, const ui::OverviewPanel& panel);
void draw(Canvas& canvas, const ui::ReplayPanel& panel);

}  // namespace emberdeep::cells
