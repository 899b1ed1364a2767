#include "ui/ui.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/coaching/coaching.hpp"
#include "ui/scene/scene.hpp"
#include "ui/screens/common/pages.hpp"

namespace emberdeep::ui {

Ui::Ui(UiSetup setup)
    : catalogue_(std::move(setup.catalogue)),
      queries_(std::move(setup.queries)),
      settings_(std::move(setup.settings)),
      themes_(std::move(setup.themes)),
      lobby_(std::move(setup.lobby)),
      run_{std::move(setup.hero_name)} {
  screens_.push_back(title_screen());
}

Knowledge Ui::known() const {
  const bool in_lobby = !screens_.empty() && !shows_run();
  return {.catalogue = own_catalogue_ && !in_lobby ? *own_catalogue_ : catalogue_,
          .view = view_,
          .queries = queries_,
          .labels = &roster_.labels(),
          .recalled = run_.still.all()};
}

Context Ui::context() const {
  return {
      .known = known(),
      .wording = {settings_.keys, typing_, typing_ && settings_.manner == Manner::Brief, device_},
      .settings = settings_,
      .themes = themes_,
      .lobby = lobby_,
      .run = run_,
      .log = log_,
      .auto_play = auto_play_,
      .tutor = tutor_ ? &*tutor_ : nullptr};
}

ScreenModel Ui::model() const {
  const Context now = context();
  ScreenModel model{.banner = banner_,
                    .controls = top().controls(now),
                    .takes_text = top().text().has_value(),
                    .step = step_,
                    .theme = chosen_theme(settings_, themes_),
                    .ambience = settings_.ambience,
                    .text_size = settings_.text_size,
                    .own_letters = settings_.keys.letters_beyond_ascii()};
  if (top().shows_run()) {
    model.map = map_of(now.known, top().overlay(now));
    model.map->visit = {visits_};
    model.hud = hud_of(now.known, run_.hero_name, log_);
    if (device_) model.hud->dashboard = dashboard_of(now.known);
    if (tutor_) model.lesson = lesson_card(*tutor_, now.wording);
  }
  for (const Direction way : kAll<Direction>)
    append(model.move_keys, settings_.keys[step_action(way)].keys);
  if (device_ && shows_run()) model.atmosphere = atmosphere_of(now.known, run_.boss);
  top().describe(now, model);
  // A window has room to show the floor behind a page.
  if (device_ && shows_run() && !model.map && !std::holds_alternative<ReplayPanel>(model.panel)) {
    model.map = map_of(now.known, {});
    model.map->visit = {visits_};
  }
  return model;
}

void Ui::alert(std::string title, const Error& error) {
  screens_.push_back(alert_screen(std::move(title), error));
  repeat_guard_.raise(RepeatGuard::Level::Strict);
}

void Ui::watch(Replay replay, Showing showing) {
  screens_.push_back(replay_screen(std::move(replay), showing));
}

void Ui::change_content(Catalogue catalogue, RunChoices choices, std::vector<std::string> mods) {
  screens_.clear();
  catalogue_ = std::move(catalogue);
  own_catalogue_.reset();
  view_ = {};
  lobby_.choices = choices;
  lobby_.mods = std::move(mods);
  run_ = {std::move(run_.hero_name)};
  auto_play_ = {};
  tutor_.reset();
  roster_ = {};
  step_ = {.serial = step_.serial};
  screens_.push_back(title_screen());
}

void Ui::show_mods(std::string_view selected) {
  screens_.resize(1);
  screens_.push_back(mods_screen(context(), selected));
}

void Ui::say(std::vector<Message> messages) {
  for (Message& message : messages) {
    message.turn = view_.turn;
    log_.add(std::move(message));
  }
}

}  // namespace emberdeep::ui
