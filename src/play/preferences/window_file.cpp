#include "play/preferences/window_file.hpp"

#include "codec/codec.hpp"

namespace emberdeep::play {

WindowFile::WindowFile(const Host& host) : file_(host.storage, host.config_folder, "window.toml") {
  const Lexicon no_content;
  Decoder decoder(no_content, problems_);
  decode(file_.read(problems_), preferences_, decoder);
}

Failure WindowFile::save(const WindowPreferences& preferences) {
  if (preferences == preferences_) return std::nullopt;
  Failure failure = file_.write_changes(encode(preferences_, {}), encode(preferences, {}));
  if (!failure) preferences_ = preferences;
  return failure;
}

}  // namespace emberdeep::play
