#include "base/algorithms.hpp"
#include "ui/scene/scene.hpp"
#include "ui/screens/screens.hpp"

namespace emberdeep::ui {
namespace {

// The question takes the place of the log, so that the map stays in view.
class ConfirmScreen : public Screen {
 public:
  ConfirmScreen(std::string question, Deed deed, Overlay overlay)
      : question_(std::move(question)), deed_(std::move(deed)), overlay_(std::move(overlay)) {}

  Reaction press(State& state, Key key) override {
    if (key == typed('y') || key == typed('Y')) return deed_(state);
    return key == typed('n') || key == typed('N') || key == kEscape ? go_back() : Reaction{};
  }

  Overlay overlay(const State& /*state*/) const override { return overlay_; }

  void draw(Canvas& canvas, const State& state) const override {
    const Rect inside = canvas.panel(layout_of(canvas.size()).log, "Are you sure?",
                                     state.theme.tones[Tone::Warning]);
    const Line line{state.theme.plain(question_), state.theme.strong(" (y/n)")};
    canvas.write_rows(inside, wrap(line, inside.width));
  }

  Hints hints(const State& /*state*/) const override {
    return {{typed('y'), "yes"}, {typed('n'), "no"}};
  }

  Outline outline(const State& /*state*/) const override { return {Stance::Confirming, question_}; }

 private:
  std::string question_;
  Deed deed_;
  Overlay overlay_;
};

}  // namespace

Reaction confirm(std::string question, Deed deed, Overlay overlay) {
  return show(
      std::make_unique<ConfirmScreen>(std::move(question), std::move(deed), std::move(overlay)));
}

Reaction confirm(std::string question, Command command, Overlay overlay) {
  return confirm(
      std::move(question), [command](State& /*state*/) { return carry_out(command); },
      std::move(overlay));
}

}  // namespace emberdeep::ui
