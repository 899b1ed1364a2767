#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/screens/runs.hpp"

namespace emberdeep::ui {
namespace {

class PromptScreen : public Screen {
 public:
  using Answer = std::function<Reaction(State&, const std::string&)>;
  PromptScreen(std::string question, Answer answer)
      : question_(std::move(question)), answer_(std::move(answer)) {}

  Reaction press(State& state, Key key) override {
    if (key == kEscape) return go_back();
    if (key == kEnter) {
      const std::string text(trimmed(to_utf8(typed_)));
      return text.empty() ? go_back() : answer_(state, text);
    }
    if (key.name == KeyName::Backspace && !typed_.empty()) typed_.pop_back();
    const bool letter = key == typed(key.text) && !is_control(key.text);
    if (letter && width_of(to_utf8(typed_)) < kWidth - 2) typed_ += key.text;
    return {};
  }

  bool shows_scene() const override { return false; }

  void draw(Canvas& canvas, const State& state) const override {
    const Rect inside =
        canvas.panel(centred_panel(canvas.size(), {kWidth, 1}), question_, state.theme.border);
    const int used = canvas.write(inside.corner(), {state.theme.plain(to_utf8(typed_))}, kWidth);
    canvas.frame().caret = inside.corner() + Point{used, 0};
  }

  Hints hints(const State& /*state*/) const override { return {{kEnter, "go"}, {kEscape, "back"}}; }

  Outline outline(const State& /*state*/) const override { return {Stance::Writing, question_}; }

 private:
  static constexpr int kWidth = 64;

  std::string question_;
  Answer answer_;
  std::u32string typed_;
};

}  // namespace

ScreenPtr prompt_screen(std::string question, PromptScreen::Answer answer) {
  return std::make_unique<PromptScreen>(std::move(question), std::move(answer));
}

}  // namespace emberdeep::ui
