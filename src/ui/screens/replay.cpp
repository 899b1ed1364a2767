#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "ui/scene/scene.hpp"
#include "ui/screens/pages.hpp"
#include "ui/screens/runs.hpp"
#include "ui/screens/screens.hpp"

namespace emberdeep::ui {
namespace {

constexpr std::array kMovesPerSecond{1, 2, 4, 8, 16, 32, 64};
constexpr int kMovesInTheEnd = 30;
constexpr int kMovesInALeap = 100;

ScreenPtr recorded_pack(const State& state) {
  Prose text;
  for (const PackEntry& carried : state.view.pack) {
    text.push_back({state.theme.strong(fmt::format("{}  ", slot_letter(carried.slot))),
                    state.theme.plain(item_label(carried.item, state.catalogue)),
                    state.theme.toned(carried.equipped ? " (in use)" : "", Tone::Good)});
  }
  if (text.empty()) text.push_back({state.theme.quiet("It is empty.")});
  return pages_screen({{"Pack", text}});
}

class ReplayScreen : public Screen {
 public:
  ReplayScreen(const State& state, Replay replay, Showing showing)
      : replay_(std::move(replay)),
        alone_(showing == Showing::Alone),
        speed_(showing == Showing::TheEnd ? 1 : 3),
        shown_{.theme = state.theme, .keys = state.keys, .screen = state.screen} {
    go_to(showing == Showing::TheEnd ? last() - kMovesInTheEnd : 0);
  }

  Reaction press(State& /*state*/, Key key) override {
    if (key == kEscape || key == typed('q')) return alone_ ? ask_for(request::Quit{}) : go_back();
    if (key == typed('t')) return ask_where("Go to turn", &Replay::Stamp::turn);
    if (key == typed('f')) return ask_where("Go to floor", &Replay::Stamp::depth);
    if (const std::optional<Action> action = shown_.keys.action(key); !damage_) {
      if (action == Action::Pack) return show(recorded_pack(shown_));
      if (action == Action::Character) return show(character_screen(shown_));
      if (action == Action::Messages) return show(messages_screen(shown_));
    }
    if (key == typed(' ') || key == kEnter) play_or_pause();
    if (key == typed('+') || key == typed('=') || key.name == KeyName::Up) ++speed_;
    if (key == typed('-') || key.name == KeyName::Down) --speed_;
    speed_ = std::clamp(speed_, 0, count_of(kMovesPerSecond) - 1);
    if (const std::optional<int> index = destination(key)) pause_at(*index);
    return {};
  }

  Patience pace() const override {
    return playing_ ? Patience(std::chrono::milliseconds(1000 / kMovesPerSecond[speed_]))
                    : std::nullopt;
  }
  void tick() override {
    if (playing_) go_to(index_ + 1);
  }

  bool takes_signs() const override { return true; }
  bool shows_scene() const override { return false; }

  void draw(Canvas& canvas, const State& state) const override {
    const Theme& theme = state.theme;
    if (damage_) {
      canvas.write_rows(
          bounds(canvas.size()).grown(-2),
          wrap(Line{theme.toned(damage_->message, Tone::Bad)}, canvas.size().width - 4));
      return;
    }
    shown_.screen = canvas.size();
    shown_.camera = following_camera(shown_, std::nullopt);
    draw_scene(canvas, shown_, {});
  }

  Hints hints(const State& /*state*/) const override {
    return {{typed(' '), fmt::format("{:<5} {}/{}", playing_ ? "pause" : "play", index_, last())},
            {{KeyName::Right}, "step", "Left/Right"},
            {typed('+'), fmt::format("{}/s", kMovesPerSecond[speed_]), "+/-"},
            {typed('t'), "turn"},
            {typed('f'), "floor"},
            {shown_.keys.key_for(Action::Pack), "pack"},
            {typed('>'), "next floor", "</>"},
            {typed('q'), alone_ ? "quit" : "back"}};
  }

  Outline outline(const State& state) const override {
    if (damage_) return {Stance::Reading, damage_->message};
    Outline outline{.title = fmt::format("Move {} of {}, floor {}, health {}.", index_, last(),
                                         shown_.view.depth, shown_.view.hero.hp),
                    .offers = {{"Next move", {{KeyName::Right}}},
                               {"Previous move", {{KeyName::Left}}},
                               {"Go to a floor", {typed('f')}},
                               {"Go to a turn", {typed('t')}},
                               {"Pack", {shown_.keys.key_for(Action::Pack)}}}};
    const std::vector<Message>& messages = shown_.log.messages();
    for (auto news = messages.end() - shown_.log.fresh(); news != messages.end(); ++news) {
      outline.text.push_back({state.theme.plain(news->text)});
    }
    return outline;
  }

 private:
  int last() const { return count_of(replay_.stamps) - 1; }

  std::optional<int> destination(Key key) const {
    if (key.name == KeyName::Right || key == typed('l') || key == typed('.')) return index_ + 1;
    if (key.name == KeyName::Left || key == typed('h') || key == typed(',')) return index_ - 1;
    if (key.name == KeyName::PageDown) return index_ + kMovesInALeap;
    if (key.name == KeyName::PageUp) return index_ - kMovesInALeap;
    if (key.name == KeyName::Home) return 0;
    if (key.name == KeyName::End) return last();
    if (key == typed('>')) return next_arrival(1);
    if (key == typed('<')) return next_arrival(-1);
    return std::nullopt;
  }

  int next_arrival(int step) const {
    int index = index_ + step;
    while (index > 0 && index < last() &&
           replay_.stamps[index].depth == replay_.stamps[index - 1].depth)
      index += step;
    return index;
  }

  // Goes to the first moment at or past the number that is typed, or else to the end.
  Reaction ask_where(std::string question, int Replay::Stamp::* measure) {
    return show(prompt_screen(
        std::move(question), [this, measure](State& /*now*/, const std::string& text) {
          const std::optional<std::uint64_t> wanted = parse_unsigned(text);
          if (!wanted) return Reaction{};
          const auto found = std::ranges::find_if(replay_.stamps, [&](const Replay::Stamp& stamp) {
            return std::cmp_greater_equal(stamp.*measure, *wanted);
          });
          pause_at(static_cast<int>(found - replay_.stamps.begin()));
          return go_back();
        }));
  }

  void play_or_pause() {
    playing_ = !playing_;
    if (playing_ && index_ == last()) go_to(0);
  }

  void pause_at(int index) {
    playing_ = false;
    go_to(index);
  }

  void go_to(int index) {
    index_ = std::clamp(index, 0, last());
    Result<ReplayFrame> still = replay_.frame(index_);
    damage_ = still ? Failure() : still.error();
    if (damage_ || index_ == last()) playing_ = false;
    if (damage_) return;

    const bool new_catalogue = std::exchange(catalogue_, still->catalogue) != still->catalogue;
    if (new_catalogue) shown_.catalogue = *catalogue_;
    const bool new_floor = new_catalogue || shown_.view.depth != still->view.depth;
    shown_.hero_name = still->hero_name;
    shown_.view = std::move(still->view);
    if (new_floor) shown_.camera = centred_camera(shown_);
    shown_.log = {};
    for (const Message& message : still->earlier) shown_.log.add(message);
    shown_.log.mark_read();
    for (const Message& message : still->news) shown_.log.add(message);
  }

  Replay replay_;
  bool alone_;
  int speed_;
  int index_ = 0;
  bool playing_ = true;
  Failure damage_;
  std::shared_ptr<const Catalogue> catalogue_;
  // The recorded run's own state. Only drawing learns of a new size, so it moves the camera.
  mutable State shown_;
};

}  // namespace

ScreenPtr replay_screen(const State& state, Replay replay, Showing showing) {
  return std::make_unique<ReplayScreen>(state, std::move(replay), showing);
}

}  // namespace emberdeep::ui
