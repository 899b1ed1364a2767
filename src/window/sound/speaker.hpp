#pragma once

#include "music/mixer.hpp"
#include "window/sdl.hpp"

namespace emberdeep::window {

// Feeds a mixer to the default device. SDL asks for sound on a thread of its own, except in a
// browser, so the mixer can be reached only through `with_mixer`.
class Speaker {
 public:
  Speaker() = default;
  ~Speaker() { close(); }
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  // False if there is no device.
  bool open();
  // Ends every thread of SDL's audio. A paused device would still be fed silence.
  void close();
  bool is_open() const { return stream_ != nullptr; }

  // Calls `use` with the audio thread locked out, so all that it starts begins on the same sample.
  auto with_mixer(const auto& use) {
    if (stream_) SDL_LockAudioStream(stream_.get());
    const Owned<SDL_AudioStream, SDL_UnlockAudioStream> locked(stream_.get());
    return use(mixer_);
  }

 private:
  music::Mixer mixer_;
  Owned<SDL_AudioStream, SDL_DestroyAudioStream> stream_;
};

}  // namespace emberdeep::window
