#pragma once

// The game as plain lines and typed commands, for a screen reader.
//
// Speech cannot be glanced over, so the reader never repeats a screen. It says any danger, then
// what has changed, then any question that is open, and answers the rest on request. A typed line
// is used up word by word, and each part may answer the screen that the last one opened:
//
//   "throw dart goblin"  ->  Action::Throw,  the row named "dart",  the cell of the goblin

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "reader/announcer.hpp"
#include "reader/last_order.hpp"
#include "reader/questions.hpp"
#include "ui/ui.hpp"

namespace emberdeep::reader {

class Reader {
 public:
  using Speak = std::function<void(std::string_view line)>;

  // A script's empty lines mean nothing, but a person's repeat the last order.
  enum class Typist : std::uint8_t { Script, Person };

  Reader(ui::Ui& ui, Typist typist, Speak speak);

  // The next input for the interface, which must have it before this is called again.
  // Nothing means that all the news has been told, and a line is wanted.
  std::optional<ui::Input> next();
  // A line that the player typed, or why it was refused.
  void hear(const Result<std::string>& line);

 private:
  void catch_up();
  void announce(const ui::ScreenModel& model, const Prompt& prompt);
  void repeat_order();
  void take_words(const Prompt& prompt);
  Reply interpret(const Prompt& prompt);
  std::optional<Reply> command(const Prompt& prompt);
  void say(const Lines& lines);

  const ui::Ui* ui_;
  Typist typist_;
  Speak speak_;
  LastOrder last_order_;
  Announcer announcer_;
  Questions questions_;
  Phrase phrase_;                 // What is left of the line.
  bool phrase_is_fresh_ = false;  // None of it has been acted on.
  bool repeating_ = false;        // The phrase is the last order over again.
  bool counting_ = false;         // The inputs are one order, several times.
  bool unwinding_ = false;
  Wanted wanted_ = Wanted::Nothing;  // What the last prompt asked for.
  bool introduced_ = false;
  std::deque<ui::Input> inputs_;
  Lines prompt_;  // The prompt as it was last read out.
  Lines reply_;   // All that has been said since the last line was read.
  Lines last_reply_;
  std::string lesson_;
  std::string chapter_;
  std::string banner_;
  int beginnings_ = 0;
  int refusals_ = 0;
  int steps_ = 0;
  int depth_ = 0;
};

}  // namespace emberdeep::reader
