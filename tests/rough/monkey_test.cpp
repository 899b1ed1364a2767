// Random keys, clicks and resizes, through the same session that a player's would reach.

#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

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

// Words that only one screen shows.
const std::set<std::string> kScreens{"Class",
                                     "Runs",
                                     "High scores",
                                     "Seed: a number",
                                     "Abandon",
                                     "Settings",
                                     "Its keys",
                                     "Stats and statuses",
                                     "Choose a boon",
                                     "Pack ",
                                     "Discoveries",
                                     "Codex",
                                     "Start with which kit?",
                                     "Swear which vow?",
                                     "No mod is installed",
                                     "Messages",
                                     "deepest floor",
                                     "Go to what?",
                                     "full page",
                                     "Are you sure?",
                                     "Back to the game",
                                     "Watch the end",
                                     "Go to turn",
                                     "Throw",
                                     "make it larger",
                                     "You have died",
                                     "Victory"};

class Monkey {
 public:
  Failure drive(play::Session& session) {
    session.begin();

    while (!session.is_over()) {
      session.do_deferred_work();
      const cells::Frame frame = layout_.lay_out(session.user_interface().model(), size_);
      present(frame);
      session.update(wait(frame, session.timeout().has_value()));
    }
    return session.outcome();
  }

  void present(const cells::Frame& frame) {
    ASSERT_EQ(frame.cells.size(), size_);
    if (unseen.empty()) return;
    std::string text;
    for (const cells::Cell& cell : frame.cells.cells()) text += cell.glyph.ascii;
    std::erase_if(unseen,
                  [&](const std::string& sign) { return text.find(sign) != std::string::npos; });
  }

  Input wait(const cells::Frame& frame, bool timed) {
    if (timed && rng_.percent(70)) return Idle{};
    if (++sent % longest_sitting == 0) return Close{};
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
  int longest_sitting = kLongestSitting;
  std::set<std::string> unseen = kScreens;

 private:
  cells::Resize resize() {
    const Size least = rng_.percent(20) ? Size{1, 1} : cells::kSmallestScreen;
    size_.width = least.width + rng_.below(50);
    size_.height = least.height + rng_.below(25);
    return {size_};
  }

  cells::GridLayout layout_;
  Rng rng_{1};
  Size size_ = cells::kSmallestScreen;
};

TEST(Monkey, BreaksNoScreen) {
  const TempDir dir;
  setenv("EMBERDEEP_HOME", dir.path().c_str(), 1);
  const std::vector<std::optional<std::string>> scenarios{
      std::nullopt,
      dir.write("doom.toml",
                "map = '=@T'\nhero = { hp = 1 }\nmonster = [{ mark = 'T', kind = 'troll', state = "
                "'hunting' }]"),
      dir.write("glory.toml", "depth = 12\nmap = '@E'\nitem = [{ mark = 'E', kind = 'ember' }]"),
      dir.write("riches.toml",
                "map = '.@>'\n[hero]\ngear = [{ kind = 'identify', count = 9 }, { kind = "
                "'fireball', known = false, count = 9 }, { kind = 'shortbow' }]")};
  Host host = platform::host();
  const ModdedContent modded = or_throw(content_with({}));

  std::uint64_t seed = 1000;
  host.random = [&seed] { return ++seed; };
  host.now = [] { return std::chrono::system_clock::time_point(); };
  Monkey monkey;
  for (int sitting = 0; monkey.sent < kInputs; ++sitting) {
    const RunOptions options{.seed = std::to_string(sitting),
                             .scenario = scenarios[sitting % scenarios.size()]};
    play::Session session(host, modded,
                          {.setup = or_throw(run_setup(host, *modded.content, options)),
                           .info = run_info(modded, options)});
    ASSERT_EQ(monkey.drive(session), Failure());
    // Keys that were rebound at random would soon leave most screens out of reach.
    std::filesystem::remove(dir / "settings.toml");
  }
  // A sitting soon leaves the title for good, which would leave the screens round it to luck.
  monkey.longest_sitting = 15;
  for (int sitting = 0; sitting < 300; ++sitting) {
    host.storage = std::make_shared<MemoryStorage>();
    play::Session session(host, modded, {.setup = or_throw(run_setup(host, *modded.content, {}))});
    ASSERT_EQ(monkey.drive(session), Failure());
  }
  EXPECT_THAT(monkey.unseen, testing::IsEmpty());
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
