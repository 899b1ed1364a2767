#include "music/performance.hpp"

#include <cmath>

#include "music/synth/instruments.hpp"

namespace emberdeep::music {

Performance::Performance(const Piece& piece, Mood mood, int place, int rate)
    : piece_(&piece), mood_(mood), place_(place == 0 ? -kLeadIn : place), rate_(rate) {
  sounding_.reserve(kMostVoices);
  for (const Layer layer : kAll<Layer>) faders_[layer] = mood.calls_for(layer) ? 1 : 0;
  for (const Note& note : piece.notes) {
    if (note.start >= place) break;
    ++next_note_;
    const int left = note.start + note.length - place;
    if (note.instrument == Instrument::Pad && left > 0) start(note, left);
  }
}

void Performance::follow(Mood mood) {
  mood_ = mood;
  leaving_ = false;
}

bool Performance::is_over() const {
  return (leaving_ && presence_ == 0) || (place_ >= piece_->length && sounding_.empty());
}

void Performance::start(const Note& note, int ticks) {
  constexpr float kFullNote = 0.16F;
  // No player strikes two notes quite alike.
  const Stroke stroke{.hertz = 440 * std::exp2((note.pitch - 69) / 12.0),
                      .ticks = ticks,
                      .loudness = kFullNote * note.loudness * random_.between(0.88F, 1),
                      .pan = note.pan};
  for (const Timbre& timbre : timbres_of(note.instrument)) {
    if (sounding_.size() == kMostVoices) return;
    sounding_.push_back({Voice(timbre, stroke, rate_), note.layer});
  }
}

EnumMap<Layer, float> Performance::next_gains() {
  presence_ = leaving_ ? approach(presence_, 0, 2.5F) : approach(presence_, 1, 0.9F);
  for (const Layer layer : kAll<Layer>) {
    // Danger ebbs slowly, so that a hunter who slips in and out of sight is one long scare.
    const float ebb = layer == Layer::Hunted ? 5 : 2;
    float& fader = faders_[layer];
    fader = mood_.calls_for(layer) ? approach(fader, 1, 1.2F) : approach(fader, 0, ebb);
  }
  const float swell = 1 + (0.2F * eased(faders_[Layer::Hunted]));
  EnumMap<Layer, float> gains;
  for (const Layer layer : kAll<Layer>) {
    gains[layer] = eased(presence_) * swell * eased(faders_[layer]);
  }
  return gains;
}

void Performance::add_to(Block block) {
  const std::vector<Note>& notes = piece_->notes;
  for (; next_note_ < notes.size() && notes[next_note_].start <= place_; ++next_note_) {
    start(notes[next_note_], notes[next_note_].length);
  }
  if (place_ < piece_->length) ++place_;
  if (place_ == piece_->length && piece_->loops) {
    place_ = 0;
    next_note_ = 0;
  }
  const EnumMap<Layer, float> gains = next_gains();
  for (auto& [voice, layer] : sounding_) voice.add_to(block, gains[layer]);
  std::erase_if(sounding_, [](const Sounding& one) { return one.voice.is_over(); });
}

}  // namespace emberdeep::music
