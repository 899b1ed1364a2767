// Every kind of file that people edit reads the same however their editor saves it.
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "game/game.hpp"
#include "mods/mod_library.hpp"
#include "play/in_memory.hpp"
#include "play/preferences/settings_file.hpp"
#include "play/preferences/window_file.hpp"
#include "run/run_setup.hpp"
#include "support/frost.hpp"
#include "support/saved_as.hpp"

namespace emberdeep {
namespace {

struct EditedFiles : InMemory, testing::WithParamInterface<SavedAs> {
  void write_both(const std::string& name, const std::string& text) const {
    write("clean/" + name, text);
    write("edited/" + name, GetParam()(text));
  }

  Host with_config_in(const char* folder) const {
    Host other = host;
    other.config_folder = Path(folder);
    return other;
  }
};

TEST_P(EditedFiles, SettingsAndThemes) {
  write_both("settings.toml",
             "# Mine\ntheme = 'sea'\nvolume = 40\n\n[keys]\nrest = ['я', 'Ctrl-r']\n");
  write_both("themes/sea.toml", "name = 'Océan'\n\n[tones]\nbad = '#ff87d7'\n");
  const play::SettingsFile clean(with_config_in("clean"));
  const play::SettingsFile edited(with_config_in("edited"));
  EXPECT_TRUE(edited.problems().empty()) << edited.problems().error().message;
  EXPECT_EQ(to_json(write_settings(edited.settings())), to_json(write_settings(clean.settings())));
  EXPECT_EQ(edited.themes().back().name, "Océan");
  EXPECT_EQ(edited.themes().back().tones[Tone::Bad], ui::rgb(0xff87d7));
}

TEST_P(EditedFiles, TheWindowsPreferences) {
  write_both("window.toml", "width = 900\nzoom = -1\ntiles = false\n");
  const play::WindowFile file(with_config_in("edited"));
  EXPECT_TRUE(file.problems().empty());
  EXPECT_EQ(file.preferences(),
            (play::WindowPreferences{.width = 900, .zoom = -1, .tiles = false}));
}

TEST_P(EditedFiles, AMistakeHasItsOwnLineNumber) {
  write_both("settings.toml", "mute = true\n\nvolum = 3\n");
  EXPECT_THAT(play::SettingsFile(with_config_in("edited")).problems().error().message,
              HasSubstr(GetParam().padded ? ":5: unknown key 'volum'" : ":3: unknown key 'volum'"));
}

TEST_P(EditedFiles, ModsWithRoomsAndSprites) {
  for (const char* name :
       {"beekeeper/beekeeper.toml", "frost/frost.toml", "frost/sprites/frost.toml"})
    write_both(name, example_text(name));
  const auto read_from = [&](const std::string& folder) {
    const Mods mods =
        ModLibrary::open(host, {folder + "/beekeeper", folder + "/frost"}).value().given();
    const auto content = content_with(mods).value().content;
    const auto table = [&](const auto& definitions) {
      std::string text;
      for (const auto kind : definitions.kinds())
        text += to_json(encode(definitions[kind], content->lexicon));
      return text;
    };
    return std::tuple(table(content->monsters), table(content->prefabs),
                      sprites_with(mods, *content).value().sheets.values);
  };
  EXPECT_TRUE(read_from("edited") == read_from("clean"));
}

TEST_P(EditedFiles, Scenarios) {
  write_both("ledge.toml", example_text("ledge.toml"));
  const auto hash_from = [&](const char* file) {
    const auto& content = built_in().content;
    return hash_of(
        new_world(content, run_setup(host, *content, {.seed = "1", .scenario = file}).value()));
  };
  EXPECT_EQ(hash_from("edited/ledge.toml"), hash_from("clean/ledge.toml"));
}

INSTANTIATE_TEST_SUITE_P(Saved, EditedFiles, testing::ValuesIn(ways_to_save()),
                         testing::PrintToStringParamName());

using AnAccentedKey = InMemory;

TEST_F(AnAccentedKey, IsTheSameWithItsAccentApart) {
  write("config/settings.toml", "[keys]\nrest = 'e\u0301'\n");
  EXPECT_THAT(to_json(write_settings(play::SettingsFile(host).settings())),
              HasSubstr("\"rest\":[\"\u00e9\"]"));
}

}  // namespace
}  // namespace emberdeep
