#include "music/band.hpp"

#include <cstddef>

namespace emberdeep::music {

void Band::follow(const Programme& programme) {
  if (programme.piece != programme_.piece) waiting_ = programme.piece != nullptr;
  for (Performance& performance : performances_) {
    const Piece* piece = &performance.piece();
    if (piece == programme_.piece && programme_.resumes) places_[piece] = performance.place();
    if (piece == programme.piece) {
      performance.follow(programme.mood);
      waiting_ = false;
    } else {
      performance.fade_out();
    }
  }
  backdrop_.follow(programme.murmurs);
  programme_ = programme;
}

void Band::drop_fading_pieces() {
  std::erase_if(performances_,
                [&](const Performance& one) { return &one.piece() != programme_.piece; });
}

void Band::play(Block block) {
  // A new piece waits until an old one has faded out, since cutting that short would click.
  constexpr std::size_t kMostAtOnce = 3;
  if (waiting_ && performances_.size() < kMostAtOnce) {
    const Piece& piece = *programme_.piece;
    const auto left = places_.find(&piece);
    performances_.emplace_back(piece, programme_.mood, left == places_.end() ? 0 : left->second,
                               rate_);
    waiting_ = false;
  }
  if (is_playing()) echo_left_ = static_cast<int>(Reverb::kSeconds * kTicksPerSecond);
  if (echo_left_ == 0) return;
  --echo_left_;
  for (Performance& performance : performances_) performance.add_to(block);
  std::erase_if(performances_, [](const Performance& one) { return one.is_over(); });
  backdrop_.add_to(block);
  reverb_.apply(block);
}

bool Band::is_playing() const {
  return waiting_ || !performances_.empty() || !backdrop_.is_silent();
}

bool Band::is_endless() const {
  return (programme_.piece && programme_.piece->loops) || backdrop_.is_wanted();
}

bool Band::is_silent() const {
  return !is_playing() && echo_left_ == 0;
}

}  // namespace emberdeep::music
