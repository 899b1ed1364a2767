#include "window/presenter.hpp"

#include "base/algorithms.hpp"
#include "window/input/own_keys.hpp"

namespace emberdeep::window {
namespace {

constexpr milliseconds kNoticeTime{1200};
constexpr milliseconds kAmbientFrameGap{66};
constexpr milliseconds kFadeTime{300};

// Tells one screen from another. A menu that is made anew with a changed value is the same one.
std::pair<std::size_t, std::string> identity_of(const ui::Panel& panel) {
  return {panel.index(),
          match(
              panel, [](const ui::MenuPanel& menu) { return menu.title; },
              [](const ui::PagesPanel& pages) { return pages.pages[pages.current].title; },
              [](const ui::ConfirmPanel& confirm) { return confirm.question; },
              [](const auto& /*other*/) { return std::string(); })};
}

bool is_play(const ui::ScreenModel& model) {
  return std::holds_alternative<ui::PlayPanel>(model.panel);
}

}  // namespace

LayoutContext Presenter::context() const {
  return {model_, font_, metrics_, device_, attention_.scrolls, moment_, notice_};
}

Shown Presenter::shown(Time now) const {
  std::optional<Viewport> view;
  if (model_.map) view = camera_.viewport(animator_.glide(kHeroId, now), now);
  return {model_, layout_, view, metrics_, preferences_.tiles};
}

void Presenter::open_screen(const ui::ScreenModel& next, Time now) {
  if (is_play(model_)) attention_in_play_ = {.focus = attention_.focus};

  // A place that was dragged into view stays there while it is examined.
  const Point pan = std::holds_alternative<ui::ExaminePanel>(next.panel) ? attention_.pan : Point{};
  attention_ = is_play(next) ? attention_in_play_ : Attention{.pan = pan};

  revealed_ = {};
  pages_scrolled_ = {};
  overview_zoom_ = 0;
  entrance_ = {};

  const auto* menu = std::get_if<ui::MenuPanel>(&next.panel);
  const bool unasked = !is_play(next) && next.step.serial != model_.step.serial;
  const bool sudden_question =
      std::holds_alternative<ui::ConfirmPanel>(next.panel) && device_ != ui::Device::Keyboard;
  if (unasked || sudden_question) grace_.begin(now);
  if (unasked && menu != nullptr && next.ambience.motion)
    entrance_ = {now, menu->mood == ui::Mood::Plain ? kFadeTime : 4 * kFadeTime};
}

void Presenter::present(ui::ScreenModel model, Time now) {
  if (identity_of(model.panel) != identity_of(model_.panel)) open_screen(model, now);
  if (!model.ambience.motion) {
    animator_ = {};
    ambient_time_ = 0;
  }
  if (model.step.serial != model_.step.serial) {
    attention_.pan = {};
    if (model.ambience.motion && model.map)
      animator_.begin(model.step.events, model.map->hero, now);
  }
  model_ = std::move(model);
  metrics_ = Metrics::of(metrics_.pixels, metrics_.density, model_.text_size);
  moments_.follow(model_, now);
  follow_pages();
  arrange(now);
}

void Presenter::resize(Size pixels, double density, Time now) {
  metrics_ = Metrics::of(pixels, density, model_.text_size);
  play_stage_ = {};
  revealed_ = {};
  arrange(now);
}

// Keys scroll a page by way of the model, and the wheel and fingers without it.
void Presenter::follow_pages() {
  const auto* pages = std::get_if<ui::PagesPanel>(&model_.panel);
  if (pages == nullptr) return;
  ui::Scroll total;
  for (const ui::Scroll move : pages->scrolls)
    total = {total.rows + move.rows, total.screenfuls + move.screenfuls};
  const ui::Scroll before = std::exchange(pages_scrolled_, total);
  const Scroller* scroller = layout_.scroller(Pane::Main);
  const std::int64_t line = 2 * std::int64_t{metrics_.body().line_height()};
  const std::int64_t screenful =
      scroller != nullptr ? std::max(line, scroller->area.height - line) : line;
  const std::int64_t by =
      ((total.rows - before.rows) * line) + ((total.screenfuls - before.screenfuls) * screenful);
  int& offset = attention_.scrolls[Pane::Main];
  offset = static_cast<int>(std::clamp<std::int64_t>(offset + by, 0, 1'000'000'000));
}

// Scrolls to a selection that has just moved, and says whether it had to.
bool Presenter::reveal_selection() {
  const Hotspot* hotspot =
      device_ == ui::Device::Gamepad ? focus_of(shown({}), attention_) : nullptr;
  if (const auto* menu = std::get_if<ui::MenuPanel>(&model_.panel))
    hotspot = layout_.hotspot_for(menu->rows[menu->selected].id);
  const auto* title = std::get_if<ui::TitlePanel>(&model_.panel);
  if (title != nullptr && device_ == ui::Device::Keyboard)
    hotspot = layout_.hotspot_for(title->classes.rows[title->classes.picked].id);
  const bool is_first = revealed_ == ui::ActionId{};
  if (hotspot == nullptr || std::exchange(revealed_, hotspot->id) == hotspot->id) return false;
  const bool had_side = title == nullptr && std::exchange(attention_.scrolls[Pane::Side], 0) != 0;
  const Scroller* scroller = hotspot->clip ? layout_.scroller_at(hotspot->clip->corner()) : nullptr;
  // What the mouse has selected is in sight, and must not slide from under it.
  if (scroller == nullptr || (device_ == ui::Device::Mouse && !is_first)) return had_side;
  // What stands above the first row, such as how the hero died, comes with it.
  const bool leads = hotspot == find_by(layout_.hotspots, &Hotspot::is_row, true);
  const int down = std::max(0, hotspot->area.bottom() - scroller->area.bottom());
  const int by = std::min(down, hotspot->area.y - scroller->area.y);
  attention_.scrolls[scroller->pane] = leads ? 0 : scroller->offset + by;
  return true;
}

void Presenter::arrange(Time now) {
  moment_ = moments_.at(now);
  if (now >= notice_ends_) notice_.clear();
  layout_ = lay_out(context());
  if (reveal_selection()) layout_ = lay_out(context());
  attention_.scrolls = {};
  for (const Scroller& scroller : layout_.scrollers)
    attention_.scrolls[scroller.pane] = scroller.offset;
  if (model_.map) aim_camera(now);
}

void Presenter::aim_camera(Time now) {
  const ui::MapModel& map = *model_.map;
  Framing framing{.window = bounds(metrics_.pixels),
                  .stage = layout_.stage,
                  .clear = layout_.clear,
                  .tile = tile_side(metrics_.pixels, metrics_.scale, preferences_.zoom),
                  .pan = attention_.pan,
                  .follows_cursor = (device_ != ui::Device::Mouse && !attention_.pointer) ||
                                    !std::holds_alternative<ui::AimPanel>(model_.panel),
                  .whole_floor = std::holds_alternative<ui::OverviewPanel>(model_.panel)};
  // The map stays where it is for a panel that leaves the hero room enough.
  if (is_play(model_)) play_stage_ = framing.stage;
  if (!framing.whole_floor && !is_empty(play_stage_) &&
      layout_.clear.grown(-2 * framing.tile).contains(play_stage_.centre()))
    framing.stage = play_stage_;
  if (framing.whole_floor) {
    const int tile = fitting_tile(map, layout_.clear, Sprite::kSide * metrics_.dot())
                     << overview_zoom_;
    framing.tile = tile > Sprite::kSide ? tile - (tile % Sprite::kSide) : tile;
  }
  const bool eases =
      model_.ambience.motion && std::exchange(visit_, map.visit.number) == map.visit.number;
  camera_.aim(map, framing, eases ? std::optional(now) : std::nullopt);
}

void Presenter::zoom_by(int step) {
  if (std::holds_alternative<ui::OverviewPanel>(model_.panel)) {
    overview_zoom_ = std::clamp(overview_zoom_ + step, 0, 3);
  } else {
    zoom(preferences_, step, metrics_.pixels, metrics_.scale);
  }
}

void Presenter::announce(std::string notice, Time now) {
  notice_ = std::move(notice);
  notice_ends_ = now + kNoticeTime;
}

Time Presenter::next_change(Time drawn_at) const {
  const bool motion = model_.ambience.motion;
  if (animator_.moving(drawn_at) || camera_.moving(drawn_at) || drawn_at < entrance_.end())
    return drawn_at + kFrameGap;
  Time next = notice_.empty() ? kNever : notice_ends_;
  if (moment_) next = std::min(next, motion ? drawn_at + (2 * kFrameGap) : moment_->interval.end());
  return motion && !is_resting(drawn_at) ? std::min(next, drawn_at + kAmbientFrameGap) : next;
}

std::optional<Box> Presenter::tooltip_now(const std::optional<Viewport>& view) const {
  const Hotspot* hotspot = attention_.pointer ? layout_.hotspot_at(*attention_.pointer) : nullptr;
  if (hotspot != nullptr && !hotspot->tip.title.empty() && !attention_.pressed)
    return tooltip(context(), hotspot->tip, hotspot->shown());
  const auto* play = std::get_if<ui::PlayPanel>(&model_.panel);
  if (play == nullptr || !play->tooltip || !view || attention_.pressed) return std::nullopt;
  const auto& [cell, text] = *play->tooltip;
  const ui::MapCell& there = model_.map->cells[cell];
  const bool is_plain = there.tile == Tile{Terrain::Floor} || there.tile.terrain == Terrain::Wall;
  if (is_plain && !there.creature && !there.item && !there.heard) return std::nullopt;
  return tooltip(context(), {text}, view->pixels_of(cell), cell.y > model_.map->hero.y);
}

Sketch Presenter::sketch(Time now) {
  if ((moment_ && !moment_->interval.covers(now)) || (!notice_.empty() && now >= notice_ends_))
    arrange(now);
  const bool motion = model_.ambience.motion;
  const auto elapsed =
      std::min<Clock::duration>(now - std::exchange(ambient_ticked_, now), 2 * kAmbientFrameGap);
  if (motion && !is_resting(now)) ambient_time_ += std::chrono::duration<double>(elapsed).count();

  const Shown seen = shown(now);
  Sketch sketch{model_,   layout_,       animator_,
                metrics_, seen.view,     preferences_.tiles,
                now,      ambient_time_, entrance_.progress(now)};
  if (moment_ && motion) {
    const Interval& span = moment_->interval;
    sketch.moment = std::min(Interval{span.start, kFadeTime}.progress(now),
                             1 - Interval{span.end() - kFadeTime, kFadeTime}.progress(now));
    if (moment_->kind == Moment::Kind::Ember)
      sketch.flash = 1 - eased(Interval{span.start, 4 * kFadeTime}.progress(now));
  }
  sketch.firm_focus = device_ == ui::Device::Gamepad;
  const std::optional<Point> pointer = attention_.pointer ? attention_.pointer : attention_.pressed;
  const Hotspot* focus = pointer ? layout_.hotspot_at(*pointer) : nullptr;
  if (sketch.firm_focus) focus = focus_of(seen, attention_);
  if (focus != nullptr &&
      (focus->role != Hotspot::Role::Tip || focus->id.verb == ui::ActionVerb::UseSlot))
    sketch.focus = focus->shown();
  sketch.tooltip = tooltip_now(seen.view);
  return sketch;
}

}  // namespace emberdeep::window
