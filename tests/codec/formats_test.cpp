#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/sample.hpp"
#include "codec/toml.hpp"

namespace emberdeep {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view kTooDeep = "nesting is over the limit of 64 deep";

std::string repeated(std::string_view text, int times) {
  std::string result;
  for (int i = 0; i < times; ++i) result += text;
  return result;
}

std::string nested_lists(int depth) {
  return repeated("[", depth) + repeated("]", depth);
}

Result<Node> toml_from(std::string bytes) {
  Problems problems;
  std::optional<Node> document = parse_toml({"a.toml", std::move(bytes)}, problems);
  if (!document) return problems.error();
  return std::move(*document);
}

TEST(Json, RefusesWhatIsNotOneWholeDocument) {
  for (const auto* text : {"", "{", "{} {}", "[1,]", "nul", "\"\xFF\"", "\x1B[2J", "1e999"}) {
    const Result<Node> parsed = parse_json(text);
    ASSERT_FALSE(parsed) << text;
    EXPECT_EQ(printable(parsed.error().message), parsed.error().message);
  }
}

TEST(Json, NestsToTheLimitAndNoFarther) {
  EXPECT_TRUE(parse_json(nested_lists(limits::kNesting)));
  EXPECT_EQ(error_of(parse_json(nested_lists(limits::kNesting + 1))), kTooDeep);
  EXPECT_EQ(error_of(parse_json(repeated(R"({"a":)", 100'000))), kTooDeep);
}

TEST(Json, RefusesMoreValuesThanMemoryShouldHold) {
  EXPECT_THAT(error_of(parse_json("[" + repeated("0,", 1'000'001) + "0]")),
              HasSubstr("over the limit of 1000000 values"));
}

TEST(Json, SaysByItsCodeWhyItRefuses) {
  const std::string whole = R"({"a": [12, true, null, "é\u00e9"]})";
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_TRUE(parse_json(whole.substr(0, size)).error().is(ParseError::Truncated)) << size;
  }
  EXPECT_TRUE(parse_json("[1," + std::string(9, '\0')).error().is(ParseError::Truncated));
  for (const auto* text : {"{} 1", "[1,]", "[1}", "1e999", "end of input"}) {
    EXPECT_TRUE(parse_json(text).error().is(ParseError::Malformed)) << text;
  }
  EXPECT_TRUE(parse_json(repeated("[", 100)).error().is(ParseError::TooDeep));
  EXPECT_TRUE(parse_json("[" + repeated("0,", 1'000'001)).error().is(ParseError::TooLarge));
}

TEST(Json, BreaksOnlyWhatIsTooLongForALine) {
  const std::string word = '"' + std::string(60, 'x') + '"';
  const Node node = *parse_json(R"({"a\"":[1,{}],"b":[)" + word + "," + word + "]}");
  EXPECT_EQ(to_readable_json(node),
            "{\n \"a\\\"\": [1,{}],\n \"b\": [\n  " + word + ",\n  " + word + "\n ]\n}\n");
}

TEST(Cbor, RefusesDeepNestingOfAnySort) {
  for (const auto* opener : {"\x81", "\x9F"}) {
    EXPECT_EQ(error_of(parse_cbor(repeated(opener, 500'000))), kTooDeep);
  }
  for (const std::string& opener :
       std::vector<std::string>{{0x7F}, {0x5F}, {0x7F, 0x60}, {0x5F, 0x40}}) {
    EXPECT_EQ(error_of(parse_cbor(repeated(opener, 500'000))), "it holds text of unstated length");
  }
}

TEST(Cbor, ReadsTextThatLooksLikeNesting) {
  const Node node(Node::List{Node(std::int64_t{0x7F5F}), Node(std::string(5000, '\x5F'))});
  EXPECT_EQ(*parse_cbor(to_cbor(node)), node);
}

TEST(Cbor, RefusesEveryTruncationAndFalseLength) {
  const std::string bytes = to_cbor(encode(Sample{}, beasts()));
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    const Result<Node> parsed = parse_cbor(bytes.substr(0, size));
    EXPECT_TRUE(!parsed && parsed.error().is(ParseError::Truncated)) << size;
  }
  for (const char head : {'\x7B', '\x9B', '\xBB'}) {
    EXPECT_FALSE(parse_cbor(head + std::string(8, '\x7E')));
  }
}

TEST(Toml, GivesTheSameTreeAsJson) {
  EXPECT_EQ(*toml_from("a = [1, true]\n[b]\nc = 'é'"),
            *parse_json(R"({"a":[1,true],"b":{"c":"é"}})"));
}

TEST(Toml, ReadsFilesAsEditorsSaveThem) {
  const Node clean = *toml_from("a = '''\nx\ny'''\n");
  const std::string windows = "a = '''\r\nx\r\ny'''";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : windows) utf16 += {letter, '\0'};
  for (const std::string& bytes : {windows, "\xEF\xBB\xBF" + windows, utf16}) {
    EXPECT_EQ(*toml_from(bytes), clean);
  }
}

TEST(Toml, KnowsTheLineOfEachValueAndOfADrawingsFirstRow) {
  const Node document = *toml_from("\nhp = 1\nmap = '''\n##\n##\n'''\n");
  EXPECT_EQ(document.find("hp")->origin().line, 2);
  EXPECT_EQ(document.find("map")->origin().line, 4);
}

TEST(Toml, NamesFileLineAndCause) {
  EXPECT_THAT(error_of(toml_from("a = 1\r\nb = \r\n")), StartsWith("a.toml:2: not valid TOML"));
  EXPECT_THAT(error_of(toml_from("a = 1\na = 2")), StartsWith("a.toml:2: not valid TOML"));
  EXPECT_EQ(error_of(decoded<Sample>(*toml_from("hp = 1\nname = 2020-01-02"), beasts())),
            "a.toml:2: name: expected text in quotes, but found a date or time");
  EXPECT_THAT(error_of(toml_from("\n\na = 'caf\xE9 noir'")),
              StartsWith("a.toml:3: this is not UTF-8"));
  EXPECT_EQ(error_of(decoded<Sample>(*toml_from("\nhp = 0"), beasts())),
            "a.toml:2: hp: 0 is out of range: it must be from 1 to 99");
}

TEST(Toml, RefusesDeepNestingOfAnySort) {
  for (const int depth : {100, 100'000}) {
    for (const std::string& text :
         {"a = " + nested_lists(depth),
          "a = " + repeated("{a = ", depth) + "1" + repeated("}", depth),
          repeated("a.", depth) + "a = 1", "[" + repeated("a.", depth) + "a]"}) {
      EXPECT_THAT(error_of(toml_from(text)), HasSubstr(kTooDeep)) << text.substr(0, 20);
    }
  }
  // Deep keys within deep tables multiply.
  const std::string key = repeated("a.", limits::kNesting) + "a = {";
  for (const int depth : {limits::kNesting, 250}) {
    EXPECT_THAT(error_of(toml_from(repeated(key, depth) + "a = 1" + repeated("}", depth))),
                HasSubstr(kTooDeep));
  }
}

TEST(Toml, TakesAnythingInStringsAndComments) {
  const std::string odd = repeated("é.", 100);
  for (const std::string quote : {"\"", "'", R"(""")", "'''"}) {
    const std::string escaped = quote.front() == '"' ? "\\\"" : "\\";
    const std::string text =
        joined(std::array<std::string, 6>{"e = ''\nf = '''a'''' # it's " + odd, "\na = ", quote,
                                          escaped, odd, quote},
               "");
    EXPECT_EQ(error_of(toml_from(text)), "no error") << quote;
  }
}

TEST(Toml, SurvivesSlipsInAnyPosition) {
  const std::string clean =
      "[a.b]\nc = [1, { d = \"é\", e = 0x1F }]\n[[f]]\ng = '''\n#\n'''\nh = 1.5";
  for (std::size_t at = 0; at < clean.size(); ++at) {
    for (const std::string_view slip :
         {"", "[", "]", "{", "}", "\"", "=", ",", ".", "\n", "#", "\\", "-", "“", "\u00A0", "é"}) {
      const Result<Node> parsed = toml_from(std::string(clean).replace(at, 1, slip));
      EXPECT_TRUE(parsed || parsed.error().message.starts_with("a.toml:")) << at << slip;
    }
  }
}

}  // namespace
}  // namespace emberdeep
