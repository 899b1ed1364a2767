#include "ui/screens/common/prompt.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace emberdeep::ui {
namespace {

class PromptScreen : public Screen {
 public:
  PromptScreen(std::string question, TextHandler answer)
      : panel_{std::move(question)}, answer_(std::move(answer)) {}

  void describe(const Context& /*context*/, ScreenModel& model) const override {
    model.panel = panel_;
    model.buttons = {button(kAccept, kEnter, "go"), button(kBack, kEscape, "back")};
  }

  bool shows_run() const override { return false; }

  Controls controls(const Context& /*context*/) const override {
    return {{kAccept, {kEnter}}, {kBack, {kEscape}}};
  }

  Response activate(const Context& context, ActionId id) override {
    const std::string entered(trimmed(panel_.text));
    return id == kBack || entered.empty() ? go_back() : answer_(context, entered);
  }

  std::optional<std::string> text() const override { return panel_.text; }

  void set_text(const Context& /*context*/, std::string_view entered) override {
    panel_.text = field_text(entered, TextPanel::kLongest);
  }

 private:
  TextPanel panel_;
  TextHandler answer_;
};

}  // namespace

ScreenPtr prompt_screen(std::string question, TextHandler answer) {
  return std::make_unique<PromptScreen>(std::move(question), std::move(answer));
}

std::string field_text(std::string_view text, int longest) {
  std::u32string letters = from_utf8(text);
  std::erase_if(letters, is_control);
  return to_utf8(std::u32string_view(letters).substr(0, longest));
}

}  // namespace emberdeep::ui
