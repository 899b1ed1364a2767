#include "content/mod_fixture.hpp"

namespace emberdeep {
namespace {

// The mistakes in a drawing, each as "ROW: CAUSE". Row 0 is the legend.
std::vector<std::string> faults(const std::vector<std::string>& rows,
                                std::string_view legend = "") {
  std::vector<std::string> lines =
      mistakes_in(with_mod("prefab.room = { legend = [" + std::string(legend) + "], map = '''\n" +
                           joined(rows, "\n") + "''' }"));
  for (std::string& line : lines) {
    const int row = std::stoi(line.substr(line.find(':') + 1)) - 1;
    line = std::to_string(row) + line.substr(line.find(": ", line.find("prefab.room")));
  }
  return lines;
}

auto are(auto... starts) {
  return testing::ElementsAre(testing::StartsWith(starts)...);
}

TEST(Prefab, MayUseEveryMark) {
  EXPECT_THAT(faults({"###+####",  //
                      "#m.,`!$#",  //
                      "./x.>.y#",  //
                      "#^;%~:=#",  //
                      "#&######", "########"},
                     "{ mark = 'x', monster = 'rat', state = 'hunting' },"
                     "{ mark = 'y', terrain = 'moss', item = 'healing' }"),
              are());
}

TEST(Prefab, MustBeARectangleOfAscii) {
  EXPECT_THAT(
      faults({"#+##", "#.#", "#.#", "##", "###"}),
      are("1: the drawing is ragged: this row is 4 wide, not 3", "4: the drawing is ragged"));
  EXPECT_THAT(faults({"#+#", "#·#", "###"}), are("2: a drawing takes plain ASCII"));
  EXPECT_THAT(faults({" "}), are("1: the drawing is empty"));
}

TEST(Prefab, MustFitOnAFloor) {
  const auto block = [](int width, int height) {
    std::vector<std::string> rows(height, std::string(width, '#'));
    rows[0][1] = '+';
    rows[1][1] = '.';
    return rows;
  };
  EXPECT_THAT(faults(block(30, 18)), are());
  EXPECT_THAT(faults(block(31, 18)), are("1: the drawing is 31x18, over the limit of 30x18"));
  EXPECT_THAT(faults(block(30, 19)), are("1: the drawing is 30x19"));
  EXPECT_THAT(faults(block(257, 3)), are("1: the drawing is 257x3, over the limit of 256x256"));
}

TEST(Prefab, NeedsAWallRoundItAndAWayIn) {
  EXPECT_THAT(faults({"###", "#!#", "###"}), are("1: the room is sealed"));
  EXPECT_THAT(faults({"#+#", "#.#", "##."}), are("3: '.' in column 3 is in a corner"));
  EXPECT_THAT(faults({"#+#", "#.~", "###"}), are("2: '~' in column 3 is on the edge"));
}

TEST(Prefab, MustLetAWalkerReachWhatMatters) {
  for (const char barrier : std::string_view("#%~:=&^;")) {
    EXPECT_THAT(faults({"#####", std::string("+.") + barrier + "!#", "#####"}),
                are("2: '!' in column 4 is sealed off"));
  }
  EXPECT_THAT(faults({"#+###",  //
                      "#.###",  //
                      "##>x#",  //
                      "###+#"},
                     "{ mark = 'x', any = 'potion' }"),
              are("3: '>' in column 3 is sealed off", "3: 'x' in column 4 is sealed off",
                  "4: '+' in column 4 is sealed off"));
  EXPECT_THAT(faults({"#####", "+.:m#", "#####"}), are());
}

TEST(Prefab, NeedsOneMeaningForEachMark) {
  EXPECT_THAT(faults({"#####", "+qq<#", "#####"}), are("2: '<' in column 4 is an unknown mark",
                                                       "2: 'q' in column 2 is an unknown mark"));
  const std::vector<std::string> room{"####", "+x!#", "####"};
  EXPECT_THAT(faults(room, "{ mark = 'x' }, { mark = 'x' }"),
              are("0: the mark 'x' is given twice"));
  EXPECT_THAT(faults(room, "{ mark = 'x' }, { mark = '~' }"), are("0: the mark '~' has a meaning"));
  EXPECT_THAT(faults(room, "{ mark = 'xx' }"), are("0: 'xx' is not one visible"));
  EXPECT_THAT(faults(room, "{ mark = 'x', terrain = 'exit' }"),
              are("0: a prefab cannot hold exit"));
  EXPECT_THAT(faults(room, "{ mark = 'x', item = 'ember' }"), are("0: the Ember lies at"));
  EXPECT_THAT(faults(room, "{ mark = 'x', item = 'healing', any = 'wand' }"),
              are("0: give `item`"));
  EXPECT_THAT(faults(room, "{ mark = 'x' }, { mark = 'y', terrain = 'wall', monster = 'rat' }"),
              are("0: nothing can stand in a wall"));
}

TEST(Prefab, IsStillJudgedWhenItsLegendHasAMistake) {
  EXPECT_THAT(faults({"#####", "+x#!#", "#####"}, "{ mark = 'x', monster = 'rta' }"),
              are("0: unknown monster 'rta'", "2: '!' in column 4 is sealed off"));
}

TEST(Prefab, HasExactlyOneGoalIfItIsAnArena) {
  EXPECT_THAT(faults({"####", "+>>#", "####"}), are("1: it has 2 '>'"));
  expect_mistakes(
      R"(prefab.court.map = "#+#\n#.#\n###"  #! 'court' is an arena, so it needs one '>')");
}

}  // namespace
}  // namespace emberdeep
