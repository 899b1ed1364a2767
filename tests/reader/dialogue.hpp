#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "reader/keyboard.hpp"
#include "support/process.hpp"
#include "support/steady.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {

using testing::HasSubstr;
using testing::Not;

inline int times_in(std::string_view text, std::string_view part) {
  int times = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++times;
  return times;
}

enum class Typist : std::uint8_t { Script, Person };

// The real binary in reader mode, fed through a pipe or from a terminal. All that it says must be
// plain ASCII.
class Dialogue {
 public:
  Dialogue(const TempDir& home, std::vector<std::string> flags, Typist typist = Typist::Script)
      : keyboard_(typist == Typist::Person ? std::make_unique<Keyboard>() : nullptr),
        game_(with_binary(std::move(flags)), {{"EMBERDEEP_HOME", home.path()}}) {
    listen();
  }

  const std::string& ask(std::string_view line) {
    type(line);
    transcript_.append("> ").append(line) += '\n';
    return listen();
  }

  const std::string& reply() const { return reply_; }
  bool said(std::string_view words) const { return reply_.find(words) != std::string::npos; }
  const std::string& transcript() const { return transcript_; }
  // By asking for the status, which changes nothing.
  int turn() {
    const std::string& status = ask("status");
    return std::stoi(status.substr(status.find(", turn ") + 7));
  }
  Child& game() { return game_; }

 private:
  std::vector<std::string> with_binary(std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {EMBERDEEP_BINARY, "--reader"});
    if (keyboard_)
      flags.insert(flags.begin(), {"sh", "-c", R"(exec "$@" <"$0")", keyboard_->path()});
    return flags;
  }

  void type(std::string_view line) { keyboard_ ? keyboard_->type(line) : game_.send_line(line); }

  // There is no prompt, so a question that changes nothing marks where the reply ends.
  const std::string& listen() {
    type("help over");
    reply_.clear();
    while (const std::optional<std::string> line = game_.read_line()) {
      if (line->starts_with("There is no help on")) break;
      const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~'; };
      EXPECT_TRUE(!line->empty() && std::ranges::all_of(*line, is_plain)) << *line;
      reply_ += *line + '\n';
    }
    transcript_ += reply_;
    return reply_;
  }

  std::unique_ptr<Keyboard> keyboard_;
  Child game_;
  std::string reply_;
  std::string transcript_;
};

// Returns the mod's folder.
inline std::string write_steady_mod(const TempDir& home) {
  home.write("steady/mod.toml", steady_mod());
  return home / "steady";
}

inline std::vector<std::string> on_floor(const TempDir& home, std::string_view scenario) {
  return {"--seed",     "1",
          "--mod",      write_steady_mod(home),
          "--scenario", home.write("floor.toml", scenario)};
}

}  // namespace emberdeep
