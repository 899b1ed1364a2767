#include "codec/json.hpp"
#include "play/in_memory.hpp"
#include "play/preferences/preference_file.hpp"

namespace emberdeep::play {
namespace {

struct PreferenceFiles : InMemory {
  PreferenceFile file(const char* name) const { return {host.storage, host.config_folder, name}; }
  Failure change(const char* name, std::string_view before, std::string_view after) const {
    return file(name).write_changes(parse_json(before).value(), parse_json(after).value());
  }
};

TEST_F(PreferenceFiles, TakeOnlyTheChangesAndKeepOthersEdits) {
  write("config/a.toml", "# mine\nmute = true\nvolume = 70  # loud\nfuture = 1\n");
  EXPECT_EQ(change("a.toml", R"({"mute":false,"volume":70,"keys":{"rest":"r"}})",
                   R"({"mute":false,"volume":40,"keys":{"rest":"z"}})"),
            Failure());
  EXPECT_EQ(read("config/a.toml"),
            "# mine\nmute = true\nvolume = 40  # loud\nfuture = 1\n\n[keys]\nrest = \"z\"\n");
}

TEST_F(PreferenceFiles, KeepTheirEncodingAndLineEndings) {
  using namespace std::string_view_literals;
  for (const auto& [before, after] :
       {std::pair("\xEF\xBB\xBFv = 7\r\n"sv, "\xEF\xBB\xBFv = 4\r\n"sv),
        {"#\rv = 7\r"sv, "#\rv = 4\r"sv},
        {"\xFF\xFEv\0=\0007\0\r\0\n\0"sv, "\xFF\xFEv\0 \0=\0 \0004\0\r\0\n\0"sv}}) {
    write("config/a.toml", before);
    EXPECT_EQ(change("a.toml", R"({"v":7})", R"({"v":4})"), Failure());
    EXPECT_EQ(read("config/a.toml"), after);
  }
}

TEST_F(PreferenceFiles, ThatHoldDatesAndOddNumbersCanStillBeChanged) {
  write("config/a.toml", "odd = nan\nkeys = {when = 2026-01-05, far = -inf, v = 7}\n");
  EXPECT_EQ(change("a.toml", R"({"keys":{"v":7}})", R"({"keys":{"v":4}})"), Failure());
  EXPECT_THAT(read("config/a.toml"), AllOf(HasSubstr("odd = nan\n"), HasSubstr("= 2026-01-05"),
                                           HasSubstr("= -inf"), HasSubstr("= 4")));
}

TEST_F(PreferenceFiles, ThatCannotBeReadAreReportedAndLeftAlone) {
  write("config/a.toml", "volume = = 3");
  Problems problems;
  EXPECT_TRUE(file("a.toml").read(problems) == Node::table());
  EXPECT_THAT(problems.error().message, HasSubstr("a.toml:1"));
  EXPECT_NE(change("a.toml", "{}", R"({"volume":1})"), Failure());
  EXPECT_EQ(read("config/a.toml"), "volume = = 3");
}

TEST_F(PreferenceFiles, ThatAreListsGainEachKeyOnce) {
  EXPECT_TRUE(file("a.txt").is_missing());
  write("config/a.txt", "other\r\n Rest");
  EXPECT_EQ(change("a.txt", "{}", R"({"rest":true,"oil":true})"), Failure());
  EXPECT_EQ(read("config/a.txt"), "other\r\n Rest\r\noil\r\n");
  Problems problems;
  EXPECT_EQ(to_json(file("a.txt").read(problems)), R"({"other":true,"rest":true,"oil":true})");
}

}  // namespace
}  // namespace emberdeep::play
