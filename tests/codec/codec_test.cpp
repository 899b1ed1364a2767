#include "codec/digest.hpp"
#include "codec/sample.hpp"

namespace emberdeep {
namespace {

using testing::HasSubstr;

constexpr std::string_view kFullSample =
    R"({"hp":7,"awake":true,"seed":"18446744073709551615","name":"Zoë \"{}\"","glyph":"T",)"
    R"("damage":"2d6-1","at":[3,-4],"beast":"troll","exits":["n","sw"],"tolls":{"e":2},)"
    R"("plan":[{"type":"walk","way":"se"},{"type":"rest"}]})";

Result<Sample> sample_from(std::string_view json) {
  return decoded<Sample>(*parse_json(json), beasts());
}

TEST(Codec, ReadsEachSortOfField) {
  const Sample sample = *sample_from(kFullSample);
  EXPECT_EQ(sample.seed, UINT64_MAX);
  EXPECT_EQ(sample.damage, (Dice{2, 6, -1}));
  EXPECT_EQ(sample.at, (Point{3, -4}));
  EXPECT_EQ(sample.beast.index, 2);
  EXPECT_EQ(sample.exits, (EnumSet<Direction>{Direction::N, Direction::SW}));
  EXPECT_EQ(sample.tolls[Direction::E], 2);
  EXPECT_EQ(std::get<Walk>(sample.plan.at(0)).way, Direction::SE);
}

TEST(Codec, WritesWhatItReadInEveryFormat) {
  const Node node = encode(*sample_from(kFullSample), beasts());
  EXPECT_EQ(to_json(node), kFullSample);
  EXPECT_EQ(*parse_json(to_readable_json(node)), node);
  EXPECT_EQ(*parse_cbor(to_cbor(node)), node);
}

TEST(Codec, KeepsTheDefaultOfWhatIsLeftOutOrNull) {
  EXPECT_EQ(*sample_from(R"({"hp":5,"at":null})"), Sample{.hp = 5});
}

TEST(Codec, IgnoresLetterCaseInKeysWordsAndIds) {
  EXPECT_EQ(*sample_from(R"({"HP":5,"Beast":" Troll","EXITS":["NE"]})"),
            *sample_from(R"({"hp":5,"beast":"troll","exits":["ne"]})"));
}

TEST(Codec, NamesTheKeyAndCauseOfEachMistake) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("HP":2)", "the key 'hp' is given twice"},
      {R"("nmae":"x")", "unknown key 'nmae'; the nearest is 'name'"},
      {R"("awake":1)", "awake: expected true or false, but found a whole number"},
      {R"("seed":"18446744073709551616")", "is not a 64-bit number"},
      {R"("name":"\u001b[2J")", "name: text must be one line"},
      {R"("glyph":"é")", "is not one visible ASCII character"},
      {R"("damage":"2x6")", "damage: bad dice '2x6'"},
      {R"("at":[1])", "at: expected two numbers"},
      {R"("at":[99999,0])", "at: that cell is off the map"},
      {R"("beast":"trol")", "unknown beast 'trol'; the nearest is 'troll'"},
      {R"("exits":"n")", "exits: expected a list, but found text"},
      {R"("tolls":{"e":10})", "tolls.e: 10 is out of range: it must be from 0 to 9"},
      {R"("tolls":{"e":4294967297})", "4294967297 is out of range"},
      {R"("tolls":{"e":1.5})", "expected a whole number"},
      {R"("plan":[{"type":"walk"}])", "plan: the key 'way' is missing"},
      {R"("plan":[{"type":"wlak","way":"n"}])", "plan.type: unknown value 'wlak'"},
  };
  for (const auto& [member, cause] : cases) {
    const std::string error = error_of(sample_from(R"({"hp":1,)" + member + "}"));
    EXPECT_THAT(error, HasSubstr(cause));
    EXPECT_THAT(error, testing::Not(HasSubstr("\n")));
  }
}

TEST(Codec, ReportsEveryMistakeAtOnceAndSafely) {
  EXPECT_EQ(error_of(sample_from(R"({"awake":"","beast":"\u001bdder"})")),
            "awake: expected true or false, but found text\n"
            "beast: unknown beast '?dder'; the nearest is 'adder'\n"
            "the key 'hp' is missing");
}

TEST(Problems, SaysWhenItStoppedCounting) {
  Problems problems;
  for (int line = 1; line <= 5000; ++line) problems.add({nullptr, line}, "wrong");
  EXPECT_EQ(problems.count(), 1000);
  EXPECT_THAT(problems.error().message, testing::EndsWith("(there may be more)"));
}

TEST(Digest, DependsOnOrderLengthAndPresence) {
  const auto digest_of = [](const auto& value) {
    const Numbering no_content;
    Digest digest(no_content);
    digest.add(value);
    return digest.value();
  };
  using Lists = std::vector<std::vector<int>>;
  EXPECT_EQ(digest_of(Lists{{1}, {2}}), digest_of(Lists{{1}, {2}}));
  EXPECT_NE(digest_of(Lists{{1}, {2}}), digest_of(Lists{{2}, {1}}));
  EXPECT_NE(digest_of(Lists{{1}, {2}}), digest_of(Lists{{1, 2}, {}}));
  EXPECT_NE(digest_of(std::optional<int>()), digest_of(std::optional(0)));
  EXPECT_NE(digest_of(Walk{Direction::N}), digest_of(Walk{Direction::S}));
}

}  // namespace
}  // namespace emberdeep
