#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ui/input/input.hpp"
#include "ui/model/screen_model.hpp"

namespace emberdeep::reader {

using Lines = std::vector<std::string>;

// What a screen wants of the player.
enum class Wanted : std::uint8_t { Command, Choice, YesOrNo, Target, Nothing, Text };

// An entry of a menu, a target, or a page to read.
struct Answer {
  std::string label;
  std::vector<ui::Input> inputs;  // These choose it.
  Lines about;
};

// A screen as a question that can be read out. It is to the reader what a Frame is to a terminal.
struct Prompt {
  Wanted wanted = Wanted::Choice;
  std::string title;
  Lines text;
  std::vector<Answer> answers;
  bool in_full = false;    // The answers mean little without their descriptions.
  bool insistent = false;  // There is no going back from it.
};

Prompt prompt_for(const ui::ScreenModel& model);
Prompt prompt_for(const std::vector<ui::Page>& pages);

// A line for each paragraph that has words in it.
Lines read_out(const ui::Prose& prose);

}  // namespace emberdeep::reader
