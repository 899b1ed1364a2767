#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "protocol/message.hpp"
#include "ui/model/icon.hpp"

namespace emberdeep::ui {

// A run of text, and what it means. Its colour is left to the theme.
struct Span {
  std::string text;
  Tone tone = Tone::Plain;
  bool strong = false;       // A heading, or a key.
  std::optional<Icon> icon;  // Set if the text is this icon's letter.
  std::optional<Hue> hue;    // In place of the tone, for what content gives a colour.
};

// A paragraph, or one row of a paragraph that has been wrapped.
using Line = std::vector<Span>;
using Prose = std::vector<Line>;

struct Card {
  std::string title;
  Prose text;
};

inline Span toned(std::string text, Tone tone) {
  return {std::move(text), tone};
}

inline Span plain(std::string text) {
  return {std::move(text)};
}

inline Span quiet(std::string text) {
  return {std::move(text), Tone::Quiet};
}

inline Span strong(std::string text) {
  return {.text = std::move(text), .strong = true};
}

inline Span tinted(std::string text, Hue hue) {
  return {.text = std::move(text), .hue = hue};
}

Span as_span(Icon icon);
// "Term. Its meaning."
Line topic(std::string_view term, std::string_view meaning);
// The same line, with a picture before it.
Line illustrated(Icon icon, Line line);
// Under a heading, and after a blank line if it is not the first. An empty body adds nothing.
void add_section(Prose& prose, std::string heading, const Prose& body);
// A line's words, without its padding or an icon that leads it.
std::string words_of(const Line& line);

}  // namespace emberdeep::ui
