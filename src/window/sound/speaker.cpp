#include "window/sound/speaker.hpp"

namespace emberdeep::window {

void Speaker::open() {
  constexpr SDL_AudioSpec kSpec{SDL_AUDIO_F32, 1, kSampleRate};
  if (works() || !SDL_InitSubSystem(SDL_INIT_AUDIO)) return;
  // SDL 3.2 prints the size of ALSA's buffer as if it were an error.
  SDL_SetLogPriority(SDL_LOG_CATEGORY_AUDIO, SDL_LOG_PRIORITY_CRITICAL);
  // Unlike a device that is opened along with a stream, this one starts unpaused.
  device_ = SDL_OpenAudioDevice(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &kSpec);
  if (!works()) return;
  for (Voice& voice : voices_.values) {
    voice.stream.reset(SDL_CreateAudioStream(&kSpec, nullptr));
    SDL_BindAudioStream(device_, voice.stream.get());
  }
}

Speaker::~Speaker() {
  if (works()) SDL_CloseAudioDevice(device_);
}

void Speaker::play(EnumSet<Sound> sounds, int volume) {
  if (!works() || sounds.empty() || volume == 0) return;
  // The ear hears loudness roughly as the square root of the gain.
  SDL_SetAudioDeviceGain(device_, static_cast<float>(volume * volume) / 10'000);
  std::vector<SDL_AudioStream*> starting;
  for (const Sound sound : kAll<Sound>) {
    if (!sounds.has(sound)) continue;
    auto& [stream, samples] = voices_[sound];
    if (samples.empty()) samples = synthesise(sound);
    starting.push_back(stream.get());
    SDL_UnbindAudioStream(stream.get());
    // A sound that is still playing starts again, so that none falls behind a held key.
    SDL_ClearAudioStream(stream.get());
    SDL_PutAudioStreamData(stream.get(), samples.data(),
                           static_cast<int>(samples.size() * sizeof(float)));
    SDL_FlushAudioStream(stream.get());
  }
  // Streams that are bound in one call start on the same sample.
  SDL_BindAudioStreams(device_, starting.data(), static_cast<int>(starting.size()));
}

}  // namespace emberdeep::window
