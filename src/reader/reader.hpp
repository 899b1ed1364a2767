#pragma once

#include <deque>
#include <memory>

#include "reader/announcer.hpp"
#include "reader/console.hpp"
#include "reader/questions.hpp"
#include "ui/ui.hpp"

namespace emberdeep::reader {

// The game as plain lines and typed commands. It is a front end like any other, but it reads the
// interface's outline where they paint its frame, and turns words into their keys and clicks.
class Reader : public ui::FrontEnd {
 public:
  Reader(ui::Ui& ui, std::unique_ptr<Console> console) : ui_(&ui), console_(std::move(console)) {
    ui.expect_typing();
  }

  Size size() const override { return ui::kSmallestScreen; }
  void present(const ui::Frame& frame) override;
  ui::Input wait(ui::Patience patience) override;

 private:
  void announce(const ui::Outline& outline);
  bool read_command(const ui::Outline& outline);
  Reply interpret(const ui::Outline& outline);
  std::optional<Reply> command(const ui::Outline& outline);
  void teach();
  void say(const Lines& lines);

  const ui::Ui* ui_;
  std::unique_ptr<Console> console_;
  Announcer announcer_;
  Questions questions_;
  Phrase phrase_;                 // What is left of the line.
  bool phrase_is_fresh_ = false;  // None of it has been acted on.
  bool unwinding_ = false;
  std::deque<ui::Input> inputs_;
  Lines prompt_;  // As it was last put.
  Lines reply_;   // All that has been said since the last line was read.
  Lines last_reply_;
  std::string lesson_;
  std::string chapter_;
  std::string banner_;
  int beginnings_ = 0;
  int refusals_ = 0;
};

}  // namespace emberdeep::reader
