#include <gmock/gmock.h>

#include <map>
#include <set>

#include "base/dice.hpp"

namespace emberdeep {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::Ge;
using testing::Le;
using testing::Pair;

TEST(Rng, IsSplitMix64) {
  Rng rng(0);
  EXPECT_EQ(rng.next(), 0xe220a8397b1dcdaf);
  EXPECT_EQ(rng.next(), 0x6e789e6aa1b965f4);
  EXPECT_EQ(rng.next(), 0x06c45d188009454f);
}

TEST(Rng, GivesEachSeedPurposeAndIndexItsOwnStream) {
  std::set<std::uint64_t> drawn;
  for (const std::uint64_t seed : {0ULL, 1ULL, 1ULL << 32, 1ULL << 63}) {
    for (const auto* purpose : {"floor", "play"}) {
      for (int index = 0; index < 10; ++index) {
        Rng rng(seed, purpose, index);
        for (int draw = 0; draw < 10; ++draw) drawn.insert(rng.next());
      }
    }
  }
  EXPECT_EQ(drawn.size(), 4 * 2 * 10 * 10);
}

TEST(Rng, ShufflesIntoEveryOrderEvenly) {
  Rng rng(1);
  std::map<std::string, int> orders;
  for (int i = 0; i < 6000; ++i) {
    std::string letters = "abc";
    rng.shuffle(letters);
    ++orders[letters];
  }
  EXPECT_EQ(orders.size(), 6);
  EXPECT_THAT(orders, Each(Pair(testing::_, AllOf(Ge(900), Le(1100)))));
}

TEST(Rng, TreatsNoneAndAllAsCertain) {
  Rng rng(2);
  for (int i = 0; i < 1000; ++i) {
    ASSERT_FALSE(rng.percent(0));
    ASSERT_TRUE(rng.percent(100));
  }
}

TEST(Dice, ParsesWhatPeopleWrite) {
  EXPECT_EQ(Dice::parse("2d6+1"), (Dice{2, 6, 1}));
  EXPECT_EQ(Dice::parse(" 2 D 6 - 1 "), (Dice{2, 6, -1}));
  EXPECT_EQ(Dice::parse("d20"), (Dice{1, 20, 0}));
  EXPECT_EQ(Dice::parse("7"), Dice::exactly(7));
}

TEST(Dice, RefusesTheRest) {
  for (const auto* text : {"", "d", "2d", "0d6", "2d0", "-3", "2d6+", "2d6+1+1", "2d-6", "1d6d6",
                           "101d6", "1d10001", "10001", "1.5", "99999999999999999999d6"}) {
    EXPECT_EQ(Dice::parse(text), std::nullopt) << text;
  }
}

TEST(Dice, WritesWhatItParses) {
  for (const auto* text : {"0", "12", "1d4", "3d6+2", "1d3-2"}) {
    EXPECT_EQ(Dice::parse(text).value().text(), text);
  }
}

TEST(Dice, RollsItsWholeRangeButNeverBelowZero) {
  Rng rng(3);
  const Dice dice{2, 3, -3};
  std::set<int> rolls;
  for (int i = 0; i < 500; ++i) rolls.insert(dice.roll(rng));
  EXPECT_THAT(rolls, ElementsAre(0, 1, 2, 3));
  EXPECT_EQ(dice.lowest(), 0);
  EXPECT_EQ(dice.highest(), 3);
}

TEST(Hash, TellsApartTextsThatDifferAnywhere) {
  std::set<std::uint64_t> hashes;
  int texts = 0;
  for (int length = 0; length <= 20; ++length) {
    for (int changed = 0; changed <= length; ++changed, ++texts) {
      std::string text(length, '\0');
      if (changed < length) text[changed] = 1;
      hashes.insert(hash_text(text));
    }
  }
  EXPECT_EQ(hashes.size(), texts);
  EXPECT_EQ(to_hex(0xabc), "0000000000000abc");
}

// Seeds that people have shared as words depend on it.
TEST(Hash, NeverChanges) {
  EXPECT_EQ(to_hex(hash_text("the last fire")), "c2f91f570001ae3c");
}

}  // namespace
}  // namespace emberdeep
