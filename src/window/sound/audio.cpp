#include "window/sound/audio.hpp"

#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "mods/loading.hpp"
#include "window/sound/cues.hpp"

namespace emberdeep::window {
namespace {

// Opening a device takes a moment, so it stays open between the blows of a fight.
constexpr std::chrono::seconds kDeviceLingers{3};
constexpr std::chrono::milliseconds kSilenceCheckGap{500};

}  // namespace

std::optional<Click> click_between(const ui::ScreenModel& before, const ui::ScreenModel& next) {
  // The first screen opens in silence, and a step has sounds of its own.
  if (before.controls.empty() || next.step.serial != before.step.serial) return std::nullopt;
  if (before.panel.index() != next.panel.index())
    return next.offers(ui::kBack) ? Click::Open : Click::Back;
  const auto* from = std::get_if<ui::MenuPanel>(&before.panel);
  const auto* to = std::get_if<ui::MenuPanel>(&next.panel);
  if (from == nullptr || to == nullptr) return std::nullopt;
  if (from->title != to->title) return Click::Accept;
  return from->selected != to->selected ? std::optional(Click::Move) : std::nullopt;
}

bool wants_sample(const ui::Ambience& before, const ui::Ambience& now) {
  return now.volume != before.volume || (before.mute && !now.mute);
}

void Audio::open() {
  if (works_) return;
  // The device starts at once, and must not be heard before the player's volumes are set.
  speaker_.with_mixer([](music::Mixer& mixer) { mixer.set_volumes({0, 0}); });
  if (!speaker_.open()) return;
  works_ = true;
  has_worked_ = true;
  if (library_.first_acts.empty()) library_ = music_with({}).value_or(music::Library{});
  update({});
}

void Audio::set_music(music::Library library) {
  // The mixer points at the pieces that it is playing, so it starts afresh.
  speaker_.with_mixer([](music::Mixer& mixer) { mixer = music::Mixer(); });
  library_ = std::move(library);
  update({});
}

bool Audio::works() const {
  return works_;
}

void Audio::follow(const ui::ScreenModel& model) {
  using Stage = ui::Atmosphere::Stage;
  const bool stepped = serial_ != model.step.serial;
  if (!stepped && model.atmosphere == atmosphere_ && model.ambience == ambience_) return;
  std::vector<music::Cue> cues;
  if (stepped) cues = cues_of(model, atmosphere_.flame);
  if (serial_ && model.atmosphere.stage == Stage::Boss && atmosphere_.stage != Stage::Boss) {
    cues.push_back({music::Sound::Boss});
  }
  if (serial_ && wants_sample(ambience_, model.ambience)) cues.push_back({music::Sound::Pickup});
  // A device that went away is looked for again when the player reaches for the volume.
  if (has_worked_ && !works_ && model.ambience != ambience_) works_ = speaker_.open();
  serial_ = model.step.serial;
  atmosphere_ = model.atmosphere;
  ambience_ = model.ambience;
  update(cues);
}

void Audio::click(Click click) {
  using enum music::Sound;
  constexpr std::array kSounds{MenuMove, MenuAccept, MenuBack, MenuRefuse, MenuOpen};
  update(std::array{music::Cue{kSounds.at(static_cast<std::size_t>(click))}});
}

void Audio::set_focused(bool focused) {
  if (std::exchange(focused_, focused) != focused) update({});
}

void Audio::update(std::span<const music::Cue> cues) {
  if (!works_) return;
  // Until the first model comes, the player's volumes are not known.
  const bool mute = ambience_.mute || !serial_;
  const music::Programme programme = music::programme_for(situation_in(atmosphere_), library_);
  const auto [silent, endless] = speaker_.with_mixer([&](music::Mixer& mixer) {
    mixer.set_volumes({mute ? 0 : ambience_.volume, mute ? 0 : ambience_.music});
    mixer.set_focused(focused_);
    mixer.follow(programme);
    for (const music::Cue cue : cues) mixer.play(cue);
    return std::pair(mixer.is_silent(), mixer.is_endless());
  });
  if (!silent) works_ = speaker_.open();
  if (endless || !speaker_.is_open()) {
    wake_at_.reset();
  } else if (!silent || !wake_at_) {
    wake_at_ = std::chrono::steady_clock::now() + kDeviceLingers;
  }
}

std::optional<std::chrono::steady_clock::time_point> Audio::next_wake() const {
  return wake_at_;
}

void Audio::wake() {
  if (!wake_at_) return;
  if (speaker_.with_mixer([](const music::Mixer& mixer) { return mixer.is_silent(); })) {
    speaker_.close();
    wake_at_.reset();
  } else {
    wake_at_ = std::chrono::steady_clock::now() + kSilenceCheckGap;
  }
}

}  // namespace emberdeep::window
