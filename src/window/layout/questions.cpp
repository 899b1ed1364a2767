// Screens that ask for an answer: yes or no, or a line of text.

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/scene/icons.hpp"
#include "window/layout/dialog.hpp"
#include "window/layout/screens.hpp"

namespace emberdeep::window {
namespace {

// Neither a finger nor a gamepad can type, and a browser's canvas brings up no keyboard of its own.
Block keys_on_screen(const LayoutContext& cx, int width) {
  if (cx.device == ui::Device::Keyboard) return {};
  const Metrics& m = cx.metrics;
  const int columns = std::clamp((width + m.dot()) / (m.touch() + m.dot()), 1, 10);
  const Size size{column_width(width, columns, m.dot()), m.touch()};
  std::vector<Block> keys;
  for (const char32_t code : std::u32string_view(U"1234567890abcdefghijklmnopqrstuvwxyz \b")) {
    const std::string name = code == U' ' ? "Space" : to_utf8(code);
    Block face = code == U'\b' ? art(ui::emblem("erase"), m.icon())
                               : label(cx, ui::plain(name), size.width - m.gap(), {m.body()});
    keys.push_back(pressable(backed(sized(std::move(face), size), piece::Plate{Skin::Button}),
                             {.role = Hotspot::Role::Key,
                              .id = {ui::ActionVerb::None, static_cast<int>(code)},
                              .name = code == U'\b' ? "Erase" : name}));
  }
  return flow(std::move(keys), width, m.dot());
}

}  // namespace

void add_confirm(const LayoutContext& cx, Layout& layout, const ui::ConfirmPanel& panel) {
  const Metrics& m = cx.metrics;
  const auto words = [&](int width) {
    return row(
        {art(ui::emblem("warning"), m.icon()),
         text(cx, ui::Line{ui::plain(panel.question)}, width - m.icon() - m.pt(10), {m.body()})},
        m.pt(10));
  };
  std::vector<ButtonSpec> answers;
  answers.reserve(cx.model.buttons.size());
  for (const ui::Button& answer : cx.model.buttons)
    answers.push_back({.id = answer.id, .label = capitalised(answer.label), .keys = answer.keys});
  add_dialog(cx, layout,
             {.width = 380,
              .body = [&](Size room) { return scrolled(cx, Pane::Main, room, words); },
              .footer = answers});
}

void add_prompt(const LayoutContext& cx, Layout& layout, const ui::TextPanel& panel) {
  const Metrics& m = cx.metrics;
  const auto body = [&](Size room) {
    const int inside = room.width - (2 * m.pt(6));
    Block field = fitted(cx, {ui::plain(panel.text), ui::strong("|")}, inside, 1, {m.body()});
    field = framed(sized(std::move(field), {inside, m.body().line_height()}, Align::Start),
                   {Skin::Well, Palette::kBrass}, m.pt(6));
    room.height -= field.size.height + m.gap();
    return column(
        {std::move(field),
         scrolled(cx, Pane::Main, room, [&](int width) { return keys_on_screen(cx, width); })},
        m.gap());
  };
  add_dialog(cx, layout,
             {.title = panel.question, .width = 540, .body = body, .footer = offered_buttons(cx)});
}

}  // namespace emberdeep::window
