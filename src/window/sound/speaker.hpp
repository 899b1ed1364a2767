#pragma once

#include "window/sdl.hpp"
#include "window/sound/synth.hpp"

namespace emberdeep::window {

// Plays sounds on the default device, or does nothing if there is none.
class Speaker {
 public:
  Speaker() = default;
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  // It is silent until this is called, which a browser allows only once the player has acted.
  void open();
  bool works() const { return device_ != 0; }

  // `volume` is from 0 to 100.
  void play(EnumSet<Sound> sounds, int volume);

 private:
  struct Voice {
    Owned<SDL_AudioStream, SDL_DestroyAudioStream> stream;
    std::vector<float> samples;
  };

  SDL_AudioDeviceID device_ = 0;
  // What is put on one stream queues, so each sound has its own, and the device mixes them.
  EnumMap<Sound, Voice> voices_;
};

}  // namespace emberdeep::window
