#pragma once

#include <string>
#include <utility>

#include "protocol/message.hpp"
#include "terms/appearance.hpp"
#include "ui/prose.hpp"

namespace emberdeep::ui {

// Every colour on screen comes from here.
struct Theme {
  Rgb background = rgb(0x0c0a0a);
  Rgb accent = rgb(0xffaf5f);  // Headings and keys.
  Rgb border = rgb(0x875f5f);
  Rgb selection = rgb(0x875f00);
  Rgb bright = rgb(0xffffff);  // Text on coloured paper, and the hero.

  // In the order of Tone.
  EnumMap<Tone, Rgb> tones{
      {rgb(0x8a8a8a), rgb(0xdadada), rgb(0x87d787), rgb(0x87d7ff), rgb(0xffd75f), rgb(0xff5f5f)}};
  // In the order of Hue.
  EnumMap<Hue, Rgb> hues{{rgb(0xeeeeee), rgb(0xb2b2b2), rgb(0xd7875f), rgb(0xff5f5f), rgb(0xff8700),
                          rgb(0xffd75f), rgb(0x5fd75f), rgb(0x5fd7d7), rgb(0x5f87ff), rgb(0xaf87ff),
                          rgb(0xff87d7)}};

  Rgb lantern = rgb(0xffd787);  // Its light, close by.
  Rgb dusk = rgb(0xaf5f00);     // Its light, at the edge.
  Rgb memory = rgb(0x5f5f87);
  Rgb mark = rgb(0xaf0000);
  Rgb blast = rgb(0x875f00);

  Rgb health = rgb(0x005f00);
  Rgb danger = rgb(0xaf0000);
  Rgb fatigue = rgb(0x005f87);
  Rgb oil = rgb(0x875f00);
  Rgb trough = rgb(0x262626);  // The empty part of a bar.

  Span toned(std::string text, Tone tone) const {
    return {std::move(text), tones[tone], tone == Tone::Quiet ? Emphasis::Faint : Emphasis::None};
  }
  Span plain(std::string text) const { return toned(std::move(text), Tone::Plain); }
  Span quiet(std::string text) const { return toned(std::move(text), Tone::Quiet); }
  Span strong(std::string text) const { return {std::move(text), accent, Emphasis::Strong}; }
};

}  // namespace emberdeep::ui
