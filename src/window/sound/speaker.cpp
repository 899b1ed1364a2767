#include "window/sound/speaker.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace emberdeep::window {
namespace {

void SDLCALL feed_stream(void* mixer, SDL_AudioStream* stream, int bytes, int /*total*/) {
  constexpr std::size_t kFrameBytes = sizeof(music::Frame);
  std::array<music::Frame, 512> buffer;
  std::size_t wanted = (static_cast<std::size_t>(bytes) + kFrameBytes - 1) / kFrameBytes;
  while (wanted > 0) {
    const std::span frames = std::span(buffer).first(std::min(wanted, buffer.size()));
    static_cast<music::Mixer*>(mixer)->render(frames);
    SDL_PutAudioStreamData(stream, frames.data(), static_cast<int>(frames.size_bytes()));
    wanted -= frames.size();
  }
}

}  // namespace

bool Speaker::open() {
  constexpr SDL_AudioSpec kSpec{SDL_AUDIO_F32, 2, music::kSampleRate};
  if (is_open()) return true;
  if (!SDL_InitSubSystem(SDL_INIT_AUDIO)) return false;
  // SDL 3.2 prints the size of ALSA's buffer as if it were an error.
  SDL_SetLogPriority(SDL_LOG_CATEGORY_AUDIO, SDL_LOG_PRIORITY_CRITICAL);
  stream_.reset(
      SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &kSpec, feed_stream, &mixer_));
  if (is_open()) {
    SDL_ResumeAudioStreamDevice(stream_.get());
  } else {
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }
  return is_open();
}

void Speaker::close() {
  if (!is_open()) return;
  stream_.reset();
  // With ALSA, one thread goes on looking for new devices until this is called.
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

}  // namespace emberdeep::window
