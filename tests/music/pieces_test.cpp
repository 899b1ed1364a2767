#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <initializer_list>
#include <utility>

#include "music/harmony.hpp"
#include "music/listening.hpp"

namespace emberdeep::music {
namespace {

double quietest_second(const Frames& frames) {
  double quietest = 0;
  for (int second = 2; second < std::ssize(frames) / kQuickRate; ++second) {
    quietest = std::min(quietest, levels_of(between(frames, second, second + 1)).rms);
  }
  return quietest;
}

// Each is heard whole with every layer on, and then round its join.
TEST(Pieces, AreQuietAndLoopWithNoClickOrJump) {
  for (const Played& played : every_piece()) {
    SCOPED_TRACE(played.name);
    const double join = kLeadInSeconds + seconds_of(played.piece());
    const Frames frames =
        hear(played.follows_mood ? played.in(kFullest) : played.programme, join + 5);
    const Levels whole = levels_of(between(frames, 0, join));
    EXPECT_THAT(whole.rms, within(-32, -20));
    EXPECT_THAT(whole.peak, within(-20, -4)) << "music alone must never reach the limiter";
    EXPECT_NEAR(whole.left, whole.right, 2);
    if (!played.piece().loops) continue;
    EXPECT_GE(join, played.name.starts_with("act.") ? 120 : 40);
    EXPECT_NEAR(levels_of(between(frames, join - 4, join)).rms,
                levels_of(between(frames, join, join + 4)).rms, 6);
    EXPECT_LE(levels_of(between(frames, join - 0.02, join + 0.02)).jolt,
              levels_of(between(frames, 1, join - 1)).jolt);
  }
}

// A pad has no attack to hide a click in.
TEST(Pieces, RingOnOverTheirJoin) {
  const Library library = loaded({{{"a.toml", R"([act.a]
tempo = 120
part = [{ instrument = "pad", notes = "A2 | E3" }])"}}});
  const Frames frames = hear(programme_for({Occasion::Floor, "a"}, library), 5);
  const double join = kLeadInSeconds + 4;
  const Levels before = levels_of(between(frames, join - 0.5, join - 0.02));
  EXPECT_LT(levels_of(between(frames, join - 0.02, join + 0.05)).jolt, 1.2 * before.jolt);
  EXPECT_NEAR(levels_of(between(frames, join, join + 0.1)).rms, before.rms, 3);
}

TEST(Pieces, ThinWithTheFlameAndSwellWhenHunted) {
  for (const Played& played : every_piece()) {
    if (!played.follows_mood) continue;
    SCOPED_TRACE(played.name);
    EnumMap<Flame, double> calm;
    const auto rms = [&](Mood mood) { return levels_of(hear(played.in(mood), 7)).rms; };
    for (const Flame flame : kAll<Flame>) calm[flame] = rms({flame});
    EXPECT_GT(calm[Flame::Low], calm[Flame::Shuttered] + 1);
    EXPECT_GT(calm[Flame::Open], calm[Flame::Low] + 0.3);
    EXPECT_GT(calm[Flame::High], calm[Flame::Open] + 0.1);
    EXPECT_GT(rms({Flame::Shuttered, true}), calm[Flame::Shuttered] + 2);
    EXPECT_GT(rms({Flame::Open, true}), calm[Flame::Open] + 2);
  }
}

// Every piece in play has its act's ambience under it, at any flame, so this is the floor.
TEST(Ambience, NeverFallsSilent) {
  for (const auto& [act, murmurs] : built_in().ambiences) {
    SCOPED_TRACE(act);
    const Frames frames = hear({.murmurs = murmurs}, 40);
    EXPECT_GT(quietest_second(frames), -48);
    EXPECT_LT(levels_of(frames).rms, -32);
    for (const Occasion occasion : {Occasion::Floor, Occasion::Boss, Occasion::Escape}) {
      for (const Flame flame : kAll<Flame>) {
        const Situation situation{.occasion = occasion, .act_id = act, .mood = {flame}};
        EXPECT_EQ(programme_for(situation, built_in()).murmurs, murmurs);
      }
    }
  }
}

TEST(Pieces, AreConsonant) {
  for (const Played& played : every_piece())
    EXPECT_LT(harshness(played.piece()), 0.03) << played.name;
  const Library wrong = loaded({{{"a.toml", R"([act.a]
chords = "Dm | F"
part = [{ notes = "1+3+5" }, { notes = "Eb4 - Bb4 Ab4 | Db5 - Bb4 -" }])"}}});
  EXPECT_GT(harshness(wrong.shelves[Shelf::Act].at("a")), 0.1)
      << "the measure must hear a wrong key";
}

TEST(Levels, AreTheSameAtTheGamesRate) {
  const Programme programme =
      programme_for({.occasion = Occasion::Boss, .act_id = "forge", .mood = kFullest}, built_in());
  const Levels quick = levels_of(hear(programme, 4));
  const Levels full = levels_of(hear(programme, 4, kSampleRate));
  EXPECT_NEAR(quick.rms, full.rms, 1);
  EXPECT_NEAR(quick.peak, full.peak, 2);
}

void write_wav(const std::string& path, const Frames& frames) {
  std::ofstream file(path, std::ios::binary);
  const auto put = [&](std::initializer_list<std::uint32_t> numbers) {
    for (const std::uint32_t number : numbers) {
      for (int shift = 0; shift < 32; shift += 8) file.put(static_cast<char>(number >> shift));
    }
  };
  const auto bytes = static_cast<std::uint32_t>(frames.size() * sizeof(Frame));
  file << "RIFF";
  put({36 + bytes});
  file << "WAVEfmt ";
  // Floats in two channels; frames and bytes a second; eight bytes a frame and 32 bits a sample.
  put({16, 0x0002'0003, kSampleRate, kSampleRate * 8, 0x0020'0008});
  file << "data";
  put({bytes});
  file.write(reinterpret_cast<const char*>(frames.data()), bytes);
}

// Prints the table in docs/music.md. It takes half a minute, so it runs only when asked for.
TEST(Levels, DISABLED_Table) {
  const char* const folder = std::getenv("EMBERDEEP_WAVS");
  fmt::print("| Piece | Seconds | Shuttered | Low | Open | High | All | Peak | Harsh | CPU |\n");
  for (const Played& played : every_piece()) {
    const double seconds = seconds_of(played.piece());
    std::string row = fmt::format("| `{}` | {:.0f} |", played.name, seconds);
    const auto measure = [&](const Programme& programme, std::string_view mood) {
      const std::clock_t start = std::clock();
      const Frames frames = hear(programme, seconds + 5, kSampleRate);
      const double spent = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
      if (folder) write_wav(fmt::format("{}/{}.{}.wav", folder, played.name, mood), frames);
      return std::pair(levels_of(between(frames, 0, seconds, kSampleRate)), spent / (seconds + 5));
    };
    for (const Flame flame : kAll<Flame>) {
      row += played.follows_mood
                 ? fmt::format(" {:.1f} |", measure(played.in({flame}), name_of(flame)).first.rms)
                 : " |";
    }
    const auto [levels, cpu] =
        measure(played.follows_mood ? played.in(kFullest) : played.programme, "all");
    fmt::print("{} {:.1f} | {:.1f} | {:.1f}% | {:.1f}% |\n", row, levels.rms, levels.peak,
               100 * harshness(played.piece()), 100 * cpu);
  }
}

}  // namespace
}  // namespace emberdeep::music
