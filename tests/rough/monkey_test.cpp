// Random keys, clicks and resizes, through the same session that a player's would reach.

#include <gmock/gmock.h>

#include <cstdlib>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cells/events.hpp"
#include "cells/layout.hpp"
#include "host/memory_storage.hpp"
#include "mods/mod_library.hpp"
#include "platform/desktop/process.hpp"
#include "play/session.hpp"
#include "run/run_setup.hpp"
#include "support/process.hpp"
#include "support/small_world.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep::ui {
namespace {

#ifdef EMBERDEEP_SANITIZED
constexpr int kInputs = 100'000;
#else
constexpr int kInputs = 30'000;
#endif
constexpr int kLongestSitting = 500;

constexpr const char* kDoom =
    "map = '=@T'\nhero = { hp = 1 }\nmonster = [{ mark = 'T', kind = 'troll', state = 'hunting' }]";
constexpr const char* kGlory = "depth = 12\nmap = '@E|'\nitem = [{ mark = 'E', kind = 'ember' }]";
constexpr const char* kRiches =
    "map = '.@>'\n[hero]\ngear = [{ kind = 'identify', count = 9 }, { kind = 'fireball', known = "
    "false, count = 9 }, { kind = 'shortbow' }]";

// A screen, by words that it shows, and the keys that lead to it.
struct Way {
  std::string sign;
  std::string keys;
  const char* floor = nullptr;  // Without one, the keys start from the title.
  bool after_a_run = false;     // There is a run in progress.
};

std::vector<Way> ways_to_each_screen() {
  return {{"Class", ""},
          {"Runs", "\t"},
          {"High scores", "\th"},
          {"Seed: a number", "\ts"},
          {.sign = "Abandon this run", .keys = "\tx1", .after_a_run = true},
          {"Settings", "O"},
          {"Its keys", "Oka"},
          {"Codex", "C"},
          {"Start with which kit?", "K"},
          {"Swear which vow?", "V"},
          {"No mod is installed", "M"},
          {"Stats and statuses", "x ", kRiches},
          {"Choose a boon", "l>", kRiches},
          {"Pack ", "i", kRiches},
          {"Throw", "ic", kRiches},
          {"Discoveries", "\\", kRiches},
          {"Messages", "m", kRiches},
          {"deepest floor", "@", kRiches},
          {"Go to what?", "/", kRiches},
          {"full page", "x", kRiches},
          {"Back to the game", "\x1b", kRiches},
          {"Are you sure?", "h", kDoom},
          {"You have died", "hy", kDoom},
          {"Watch the end", "hy", kDoom},
          {"Go to turn", "hyvt", kDoom},
          {"Victory", "lgly", kGlory}};
}

std::string ascii_of(const cells::Frame& frame) {
  std::string text;
  for (const cells::Cell& cell : frame.cells.cells()) text += cell.glyph.ascii;
  return text;
}

std::string shown_by(play::Session& session, Size size = cells::kSmallestScreen) {
  return ascii_of(cells::GridLayout().lay_out(session.user_interface().model(), size));
}

// Each key comes after a pause, so that none is dropped as typed ahead.
void press_each(play::Session& session, std::string_view keys) {
  for (const char key : keys) {
    session.update(Idle{});
    if (key == '\t' || key == '\x1b') {
      session.update(key == '\t' ? kTab : kEscape);
    } else {
      session.update(typed(key));
    }
  }
  session.update(Idle{});
}

// Its dates and random numbers are the same each time.
Host repeatable_host() {
  Host host = platform::host();
  host.random = [seed = std::make_shared<std::uint64_t>(1000)] { return ++*seed; };
  host.now = [] { return std::chrono::system_clock::time_point(); };
  return host;
}

class Monkey {
 public:
  // Until the session is over, which it is after `inputs` at the latest.
  Failure drive(play::Session& session, int inputs) {
    last_input_ = sent + inputs;

    while (!session.is_over()) {
      session.do_deferred_work();
      const cells::Frame frame = layout_.lay_out(session.user_interface().model(), size_);
      EXPECT_EQ(frame.cells.size(), size_);
      session.update(wait(frame, session.timeout().has_value()));
    }
    return session.outcome();
  }

  Input wait(const cells::Frame& frame, bool timed) {
    if (timed && rng_.percent(70)) return Idle{};
    if (++sent >= last_input_) return Close{};
    return input_for(frame, any_event(frame));
  }

  cells::DeviceEvent any_event(const cells::Frame& frame) {
    const int roll = rng_.below(100);
    if (roll < 1 || size_.width < cells::kSmallestScreen.width) return resize();
    if (roll < 45)
      return typed(rng_.pick(std::string_view("oo>><gitfzecx/Mm@\\?OKVyhjklabdnpsuvw.r 1+")));
    if (roll < 50) return typed(rng_.percent(80) ? ' ' + rng_.below(95) : rng_.below(0x3000));
    if (roll < 72) return rng_.pick(std::array{kEnter, kEscape, kTab, Key{KeyName::Down}});
    if (roll < 82) {
      return Key{
          .name = rng_.pick(kAll<KeyName>), .shift = rng_.percent(10), .ctrl = rng_.percent(10)};
    }
    // A blind click seldom hits a button, which would leave the deeper screens to luck.
    if (roll < 94 && !frame.hotspots.empty()) {
      const Rect button = rng_.pick(frame.hotspots).area;
      return cells::Mouse{cells::Gesture::Click, {button.x, button.y}};
    }
    const int x = rng_.below(size_.width + 2) - 1;
    const int y = rng_.below(size_.height + 2) - 1;
    return cells::Mouse{static_cast<cells::Gesture>(rng_.below(5)), {x, y}};
  }

  int sent = 0;

 private:
  cells::Resize resize() {
    const Size least = rng_.percent(20) ? Size{1, 1} : cells::kSmallestScreen;
    size_.width = least.width + rng_.below(50);
    size_.height = least.height + rng_.below(25);
    return {size_};
  }

  cells::GridLayout layout_;
  int last_input_ = 0;
  Rng rng_{1};
  Size size_ = cells::kSmallestScreen;
};

TEST(Monkey, BreaksNothingInLongSittings) {
  const TempDir dir;
  setenv("EMBERDEEP_HOME", dir.path().c_str(), 1);
  const std::vector<std::optional<std::string>> scenarios{
      std::nullopt, dir.write("doom.toml", kDoom), dir.write("glory.toml", kGlory),
      dir.write("riches.toml", kRiches)};
  const Host host = repeatable_host();
  const ModdedContent modded = or_throw(content_with({}));

  Monkey monkey;
  for (int sitting = 0; monkey.sent < kInputs; ++sitting) {
    const RunOptions options{.seed = std::to_string(sitting),
                             .scenario = scenarios[sitting % scenarios.size()]};
    play::Session session(host, modded,
                          {.setup = or_throw(run_setup(host, *modded.content, options)),
                           .info = run_info(modded, options)});
    session.begin();
    ASSERT_EQ(monkey.drive(session, kLongestSitting), Failure());
    // Keys that were rebound at random would soon leave most screens out of reach.
    std::filesystem::remove(dir / "settings.toml");
  }
}

// With a home of its own, in memory.
std::unique_ptr<play::Session> sit_at(const Way& way, const ModdedContent& modded) {
  Host host = repeatable_host();
  host.storage = std::make_shared<MemoryStorage>();
  host.config_folder = host.data_folder = Path("home");
  RunOptions options;
  if (way.floor != nullptr) {
    options.scenario = "floor.toml";
    EXPECT_EQ(host.storage->replace("floor.toml", way.floor), Failure());
  }
  const RunSetup setup = or_throw(run_setup(host, *modded.content, options));
  const auto begin = [&](play::Opening opening) {
    auto session = std::make_unique<play::Session>(
        host, modded, play::Launch{std::move(opening), setup, run_info(modded, options)});
    session->begin();
    return session;
  };

  if (way.after_a_run) begin(play::opening::NewRun{})->update(Close{});
  auto session =
      way.floor != nullptr ? begin(play::opening::NewRun{}) : begin(play::opening::Title{});
  press_each(*session, way.keys);
  return session;
}

// Random keys would come to the deeper screens only by luck, so the monkey is led to each.
TEST(Monkey, BreaksNoScreen) {
  constexpr int kVisits = 12;
  constexpr int kInputsForAVisit = 15;
  const ModdedContent modded = or_throw(content_with({}));
  Monkey monkey;
  for (const Way& way : ways_to_each_screen()) {
    SCOPED_TRACE(way.sign);
    for (int visit = 0; visit < kVisits && !HasFailure(); ++visit) {
      const auto session = sit_at(way, modded);
      EXPECT_THAT(shown_by(*session), testing::HasSubstr(way.sign));
      EXPECT_THAT(shown_by(*session, {79, 24}), testing::HasSubstr("make it larger"));
      EXPECT_EQ(monkey.drive(*session, kInputsForAVisit), Failure());
    }
  }
}

TEST(Monkey, CannotConfuseTheReader) {
  constexpr std::string_view kWords =
      "n se w 1 2 3 9999 explore descend ascend go run fight attack fire ability throw wait rest "
      "pick "
      "up pack use equip drop lantern close look enemies items exits find search around examine "
      "status character messages again help menu back yes no door goblin potion north 2 east load "
      "save";
  const std::vector<std::string_view> words = split(kWords, ' ');
  Rng rng(1);
  std::string lines;
  for (int line = 0; line < kInputs / 20; ++line) {
    for (int left = rng.between(1, 3); left > 0; --left) lines.append(rng.pick(words)) += ' ';
    lines += '\n';
  }
  const TempDir dir;
  const Finished finished =
      run_program({EMBERDEEP_BINARY, "--reader", "--class", "mage", "--seed", "1"}, lines,
                  {{"EMBERDEEP_HOME", dir.path()}});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_GT(std::ranges::count(finished.out, '\n'), 200);
  EXPECT_EQ(finished.out.find('\x1b'), std::string::npos);
}

}  // namespace
}  // namespace emberdeep::ui
