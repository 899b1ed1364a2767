#include <fmt/format.h>

#include <ranges>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "ui/scene/scene.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/common/prompt.hpp"
#include "ui/screens/lobby/screens.hpp"
#include "ui/screens/reference/reference.hpp"

namespace emberdeep::ui {
namespace {

constexpr std::array kMovesPerSecond{1, 2, 4, 8, 16, 32, 64};
constexpr int kMovesInTheEnd = 30;
constexpr int kMovesInALeap = 100;

Page recorded_pack(const Knowledge& known) {
  Prose text;
  for (const PackEntry& carried : known.view.pack) {
    text.push_back({strong(fmt::format("{}  ", slot_letter(carried.slot))),
                    plain(item_label(carried.item, known.catalogue)),
                    toned(carried.equipped ? " (in use)" : "", Tone::Good)});
  }
  if (text.empty()) text.push_back({quiet("It is empty.")});
  return {"Pack", text};
}

std::vector<Milestone> milestones_of(const Replay& replay) {
  std::vector<Milestone> milestones;
  for (int move = 0; move < count_of(replay.stamps); ++move) {
    const Replay::Stamp& stamp = replay.stamps[move];
    if (move == 0 || stamp.depth != replay.stamps[move - 1].depth)
      milestones.push_back({move, stamp.depth});
    if (stamp.boss) milestones.push_back({move, stamp.depth, true});
  }
  return milestones;
}

class ReplayScreen : public Screen {
 public:
  ReplayScreen(Replay replay, Showing showing)
      : replay_(std::move(replay)),
        alone_(showing == Showing::Alone),
        speed_(showing == Showing::TheEnd ? 1 : 3),
        milestones_(milestones_of(replay_)) {
    go_to(showing == Showing::TheEnd ? last() - kMovesInTheEnd : 0);
  }

  void describe(const Context& context, ScreenModel& model) const override {
    ReplayPanel panel{.move = index_,
                      .last_move = last(),
                      .hp = frame_.view.hero.hp,
                      .playing = playing_,
                      .moves_per_second = kMovesPerSecond[speed_],
                      .milestones = milestones_};
    if (damage_) {
      panel.damage = damage_->message;
    } else {
      model.map = map_of(known(), {});
      model.map->visit = {visits_, true};
      model.hud = hud_of(known(), frame_.hero_name, log_);
      if (context.wording.device) model.hud->dashboard = dashboard_of(known());
      const std::vector<Message>& messages = log_.messages();
      for (const Message& news : messages | std::views::drop(count_of(messages) - log_.fresh()))
        panel.news.push_back(news.text);
    }
    model.panel = std::move(panel);
    model.takes_signs = true;
    model.buttons = {
        button(kAccept, typed(' '),
               fmt::format("{:<5} {}/{}", playing_ ? "pause" : "play", index_, last())),
        {{ActionVerb::Right}, "Left/Right", "step"},
        {{ActionVerb::Up}, "+/-", fmt::format("{}/s", kMovesPerSecond[speed_])},
        button({ActionVerb::GoToTurn}, typed('t'), "turn"),
        button({ActionVerb::GoToFloor}, typed('f'), "floor"),
        button(context.settings.keys, Action::Pack, "pack"),
        {{ActionVerb::Next}, "</>", "next floor"},
        button(kBack, typed('q'), alone_ ? "quit" : "back")};
  }

  // It shows a run of its own.
  bool shows_run() const override { return false; }

  Controls controls(const Context& /*context*/) const override {
    return {{kBack, {kEscape, typed('q')}},
            {{ActionVerb::GoToTurn}, {typed('t')}},
            {{ActionVerb::GoToFloor}, {typed('f')}},
            {{ActionVerb::Seek}},
            {id_of(Action::Pack), {Action::Pack}},
            {id_of(Action::Character), {Action::Character}},
            {id_of(Action::Messages), {Action::Messages}},
            {kAccept, {typed(' '), kEnter}},
            {{ActionVerb::Up}, {typed('+'), typed('='), KeyName::Up}},
            {{ActionVerb::Down}, {typed('-'), KeyName::Down}},
            {{ActionVerb::Right}, {KeyName::Right, typed('l'), typed('.')}},
            {{ActionVerb::Left}, {KeyName::Left, typed('h'), typed(',')}},
            {{ActionVerb::PageDown}, {KeyName::PageDown}},
            {{ActionVerb::PageUp}, {KeyName::PageUp}},
            {{ActionVerb::First}, {KeyName::Home}},
            {{ActionVerb::Last}, {KeyName::End}},
            {{ActionVerb::Next}, {typed('>')}},
            {{ActionVerb::Previous}, {typed('<')}}};
  }

  Response activate(const Context& /*context*/, ActionId id) override {
    if (id == kBack) return alone_ ? ask_for(request::Quit{}) : go_back();
    if (id.verb == ActionVerb::GoToTurn) return ask_where("Go to turn", &Replay::Stamp::turn);
    if (id.verb == ActionVerb::GoToFloor) return ask_where("Go to floor", &Replay::Stamp::depth);
    if (id.verb == ActionVerb::Perform) return damage_ ? Response{} : look_up(id);
    if (id == kAccept) play_or_pause();
    if (id.verb == ActionVerb::Up) speed_ = std::min(speed_ + 1, count_of(kMovesPerSecond) - 1);
    if (id.verb == ActionVerb::Down) speed_ = std::max(speed_ - 1, 0);
    if (const std::optional<int> index = destination(id.verb)) pause_at(*index);
    return {};
  }

  Response drag(const Context& /*context*/, Drag dragged) override {
    if (dragged.id.verb == ActionVerb::Seek) pause_at(dragged.to);
    return {};
  }

  Timeout pace() const override {
    return playing_ ? Timeout(std::chrono::milliseconds(1000 / kMovesPerSecond[speed_]))
                    : std::nullopt;
  }

  void tick() override {
    if (playing_) go_to(index_ + 1);
  }

 private:
  int last() const { return count_of(replay_.stamps) - 1; }
  Knowledge known() const { return {*frame_.catalogue, frame_.view, no_queries_}; }

  Response look_up(ActionId id) const {
    if (id == id_of(Action::Messages)) return show(messages_screen(log_));
    return show(
        pages_screen({id == id_of(Action::Pack) ? recorded_pack(known())
                                                : character_page(known(), frame_.hero_name)}));
  }

  std::optional<int> destination(ActionVerb verb) const {
    switch (verb) {
      case ActionVerb::Right:
        return index_ + 1;
      case ActionVerb::Left:
        return index_ - 1;
      case ActionVerb::PageDown:
        return index_ + kMovesInALeap;
      case ActionVerb::PageUp:
        return index_ - kMovesInALeap;
      case ActionVerb::First:
        return 0;
      case ActionVerb::Last:
        return last();
      case ActionVerb::Next:
        return next_arrival(1);
      case ActionVerb::Previous:
        return next_arrival(-1);
      default:
        return std::nullopt;
    }
  }

  int next_arrival(int step) const {
    int index = index_ + step;
    while (index > 0 && index < last() &&
           replay_.stamps[index].depth == replay_.stamps[index - 1].depth)
      index += step;
    return index;
  }

  // Goes to the first moment at or past the number that is typed, or else to the end.
  Response ask_where(std::string question, int Replay::Stamp::* measure) {
    return show(prompt_screen(
        std::move(question), [this, measure](const Context& /*now*/, const std::string& entered) {
          const std::optional<std::uint64_t> wanted = parse_unsigned(entered);
          if (!wanted) return Response{};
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
    Result<ReplayFrame> next = replay_.frame(index_);
    damage_ = next ? Failure() : next.error();
    if (damage_ || index_ == last()) playing_ = false;
    if (damage_) return;
    if (next->catalogue != frame_.catalogue || next->view.depth != frame_.view.depth) ++visits_;
    frame_ = std::move(*next);
    log_.restore(frame_.earlier);
    for (const Message& message : frame_.news) log_.add(message);
  }

  Replay replay_;
  bool alone_;
  int speed_;
  std::vector<Milestone> milestones_;
  int index_ = 0;
  int visits_ = 0;
  bool playing_ = true;
  Failure damage_;
  ReplayFrame frame_;  // The last that could be read.
  MessageLog log_;
  Queries no_queries_;  // A recording holds what the hero saw, and no rules to ask.
};

}  // namespace

ScreenPtr replay_screen(Replay replay, Showing showing) {
  return std::make_unique<ReplayScreen>(std::move(replay), showing);
}

}  // namespace emberdeep::ui
