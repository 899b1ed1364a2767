#pragma once

#include <gmock/gmock.h>

#include <string>

#include "run/active_run.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

Storage& real_storage();

const ModdedContent& plain_content();
// Heroes who outlast any test, however the content is tuned.
const ModdedContent& hardy_content();
// The same, as if the game had since gained what is in `toml`.
ModdedContent hardy_content_with(std::string toml);
// The built-in content with one more file laid over it, as if the game itself had changed.
ModdedContent content_with(const std::string& toml);

// A lantern that holds less than a run starts with, and the lines that would make it so.
int small_lantern();
std::string with_small_lantern();

Save fresh_run(const ModdedContent& modded, std::uint64_t seed, Mode mode = Mode::Permadeath,
               ClassKind hero_class = {}, RulesKind rules = {});

// Written to bytes, and read back.
Save reloaded(const Save& save, Encoding encoding, const ModdedContent& modded);

// Lets the bot make that many moves, or as many as the run has left.
void play_on(ActiveRun& run, int moves);

template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return std::move(*result);
}

template <class T>
std::string refusal(const Result<T>& result) {
  return result ? "(it was accepted)" : result.error().message;
}
inline std::string refusal(const Failure& failure) {
  return failure ? failure->message : "";
}

struct WithFiles : testing::Test {
  ActiveRun start(Mode mode = Mode::Permadeath) const {
    return must(ActiveRun::open(real_storage(), hardy_content(), files,
                                fresh_run(hardy_content(), 7, mode)));
  }
  ActiveRun resume() const {
    return must(ActiveRun::resume(real_storage(), hardy_content(), files));
  }

  // Plays, and then drops the run as a crash would. Returns the hash after each move.
  std::vector<std::uint64_t> crash_after(int moves) const;

  TempDir dir;
  RunFiles files{dir / "run", dir / "film"};
};

}  // namespace emberdeep
