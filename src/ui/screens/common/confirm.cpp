#include "ui/screens/common/confirm.hpp"

namespace emberdeep::ui {
namespace {

class ConfirmScreen : public Screen {
 public:
  ConfirmScreen(std::string question, Handler on_yes, Overlay overlay)
      : question_(std::move(question)), on_yes_(std::move(on_yes)), overlay_(std::move(overlay)) {}

  void describe(const Context& /*context*/, ScreenModel& model) const override {
    model.panel = ConfirmPanel{question_};
    model.buttons = {button(kAccept, typed('y'), "yes"), button(kBack, typed('n'), "no")};
  }

  Overlay overlay(const Context& /*context*/) const override { return overlay_; }

  Controls controls(const Context& /*context*/) const override {
    return {{kAccept, {typed('y'), typed('Y')}}, {kBack, {typed('n'), typed('N'), kEscape}}};
  }

  Response activate(const Context& context, ActionId id) override {
    return id == kAccept ? on_yes_(context) : go_back();
  }

 private:
  std::string question_;
  Handler on_yes_;
  Overlay overlay_;
};

}  // namespace

Response confirm(std::string question, Handler on_yes, Overlay overlay) {
  return show(
      std::make_unique<ConfirmScreen>(std::move(question), std::move(on_yes), std::move(overlay)));
}

Response confirm_command(std::string question, Command command, Overlay overlay) {
  Response response = confirm(std::move(question), carrying_out(command), std::move(overlay));
  response.change = change::RaiseGuard{};
  return response;
}

}  // namespace emberdeep::ui
