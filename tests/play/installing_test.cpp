#include "base/limits.hpp"
#include "mods/zip.hpp"
#include "play/mod_files.hpp"
#include "play/session.hpp"
#include "run/run_setup.hpp"

namespace emberdeep {
namespace {

using testing::AllOf;
using testing::IsEmpty;
using testing::StartsWith;

constexpr const char* kBard = "[class.bard]\nhp = 20\n";

struct Installing : WithModFiles {
  std::string install_zip(std::string_view bytes) const {
    write("pack.zip", bytes);
    return install("pack.zip");
  }
  void expect_refused(std::string_view bytes, const std::string& cause) const {
    EXPECT_THAT(install_zip(bytes), AllOf(StartsWith("Refused: pack.zip"), HasSubstr(cause)));
    EXPECT_FALSE(host.storage->has("data"));
  }
  // Changes four bytes of the last entry in the archive's table of contents.
  static std::string with_field(std::string archive, std::size_t offset, std::uint32_t value) {
    const std::size_t entry = archive.rfind("PK\1\2");
    for (unsigned i = 0; i < 4; ++i)
      archive[entry + offset + i] = static_cast<char>(value >> (8 * i));
    return archive;
  }

  std::unique_ptr<play::Session> sit(play::Opening opening,
                                     const std::string& hero = "fighter") const {
    const ModdedContent modded = play::starting_mods(ModLibrary(host)).value().modded;
    const RunSetup setup =
        run_setup(host, *modded.content, {.seed = "7", .hero_class = hero}).value();
    auto session =
        std::make_unique<play::Session>(host, modded, play::Launch{std::move(opening), setup});
    session->begin();
    return session;
  }
  void save_a_bards_run() const {
    write_mod("songs", "", kBard);
    install("songs");
    sit(play::opening::NewRun{}, "bard")->update(ui::Close{});
  }
  static std::string class_on_screen(play::Session& session) {
    const Knowledge known = session.user_interface().context().known;
    return known.catalogue.classes[known.view.hero.hero_class].id;
  }
};

TEST_F(Installing, TakesAZipOfTheFolderOrOfItsFiles) {
  EXPECT_THAT(install_zip(*zip({{"./bard.toml", kBard}, {"notes.txt", "="}})),
              StartsWith("Installed pack. It is on."));
  install_zip(*zip({{"wisps\\a.toml", ""}, {"__MACOSX/wisps/._a.toml", "\1"}, {"wisps/", ""}}));
  install_zip(*zip(
      {{"x-main/mod.toml", "[mod]\nname = '../Élan'"}, {"x-main/sprites/none.toml", "[palette]"}}));
  EXPECT_THAT(mods_on(), ElementsAre("pack", "wisps", "../Élan"));
  EXPECT_THAT(install_zip(*zip({{"monsters/a.toml", ""}})), StartsWith("Installed pack, in place"));
  EXPECT_EQ(told(turn_mod(host, "E\u0301LAN", true)), "../Élan is on.");
  EXPECT_TRUE(host.storage->has("data/mods/élan.zip"));
}

TEST_F(Installing, RefusesAnArchiveThatIsNotSafeAndLeavesNothing) {
  const std::string good = *zip({{"bard.toml", kBard}, {"notes.txt", "notes"}});
  for (const char* name : {"../x.toml", "a/../../x.txt", "/etc/x.toml", "..\\x.toml", "C:\\x.toml"})
    expect_refused(*zip({{"bard.toml", kBard}, {name, ""}}), "climbs out");
  expect_refused(with_field(good, 38, 0120777U << 16U), "'notes.txt' is a link");
  expect_refused(with_field(good, 24, limits::kModBytes), "over the limit of 64 MiB");
  expect_refused(with_field(good, 8, 1), "needs a password");
  expect_refused(*zip({{"a.toml", ""}, {"a.toml", ""}}), "twice");
  expect_refused(*zip({{"notes.txt", ""}}), "no .toml file");
  expect_refused(*zip({}), "empty");
  expect_refused(*zip({{joined(std::vector<std::string>(70, "a"), "/"), ""}}), "limit of 64 deep");
  expect_refused(*zip({{"for\x88t\x1b.toml", "="}}), "for%88t%1B.toml:1");
  expect_refused(*zip({{"a.toml", "[class.bard]\nhp = 'x'"}}), "a.toml:2");
  expect_refused(*zip({{"a.toml", std::string(5 * limits::kMiB, ' ')}}), "limit of 4 MiB");
  expect_refused(with_field(*zip({{"bard.toml", kBard}}), 24, 3), "damaged");
  for (std::size_t kept = 0; kept + 22 < good.size(); kept += 7)
    expect_refused(good.substr(0, kept), "damaged or cut short");
}

TEST_F(Installing, KeepsWhatOthersNeed) {
  write_mod("base", "", "[monster.gnat]\nglyph = 'i'\nhp = 1");
  write_mod("addon", "'base'", "[monster.gnat]\nhp = 2");
  EXPECT_THAT(install("addon"), HasSubstr("needs the mod 'base'"));
  install("base");
  turn_mod(host, "base", false);
  install("addon");
  EXPECT_THAT(mods_on(), ElementsAre("base", "addon"));
  EXPECT_THAT(told(turn_mod(host, "base", false)), HasSubstr("is needed by addon"));
  EXPECT_THAT(told(remove_mod(host, "base")), HasSubstr("is needed by addon"));
  write_mod("base", "", "");
  EXPECT_THAT(install("base"), HasSubstr("'addon', which needs 'base', would no longer load"));
  EXPECT_EQ(told(remove_mod(host, "ADDON")), "Removed addon.");
  EXPECT_THAT(mods_on(), IsEmpty());
}

TEST_F(Installing, LeavesOffAModThatCannotJoinTheOthers) {
  write_mod("brew", "", "[potion.honey_x]\neffects = [{ do = 'ignite' }]");
  write_mod("lore", "", "[scroll.honey_x]\neffects = [{ do = 'ignite' }]");
  install("brew");
  EXPECT_THAT(install("lore"), HasSubstr("left off, since the mods 'brew' and 'lore' clash"));
  EXPECT_THAT(told(turn_mod(host, "lore", true)), StartsWith("Refused"));
  EXPECT_THAT(mods_on(), ElementsAre("brew"));
}

TEST_F(Installing, ARunFindsItsModThoughThatIsOff) {
  save_a_bards_run();
  turn_mod(host, "songs", false);
  EXPECT_EQ(class_on_screen(*sit(play::opening::LatestRun{})), "bard");
}

TEST_F(Installing, ARunWithNoModsOpensThoughOneIsOn) {
  sit(play::opening::NewRun{}, "rogue")->update(ui::Close{});
  write_mod("songs", "", kBard);
  install("songs");
  const auto session = sit(play::opening::LatestRun{});
  EXPECT_EQ(class_on_screen(*session), "rogue");
  EXPECT_THAT(session->modded().mods, IsEmpty());
}

TEST_F(Installing, ARunOutlivesTheRemovalOfItsMod) {
  save_a_bards_run();
  const std::string save = read("data/saves/1.json");
  EXPECT_THAT(told(remove_mod(host, "songs")), HasSubstr("A run needs it, and is kept"));
  EXPECT_THAT(sit(play::opening::LatestRun{})->outcome().value().message,
              HasSubstr("needs the mod songs, which is not installed"));
  EXPECT_EQ(read("data/saves/1.json"), save);
  install("songs");
  EXPECT_EQ(class_on_screen(*sit(play::opening::LatestRun{})), "bard");
}

TEST_F(Installing, ANewVersionMustOpenTheRunsInProgress) {
  save_a_bards_run();
  write_mod("songs", "", "version = '2'\n[class.skald]");
  EXPECT_THAT(install("songs"), HasSubstr("a run in progress (Bard, on floor 1) would no longer"));
  write_mod("songs", "", "version = '3'\n[class.bard]\nhp = 30");
  EXPECT_THAT(install("songs"), StartsWith("Installed songs 3, in place of songs."));
  EXPECT_EQ(class_on_screen(*sit(play::opening::LatestRun{})), "bard");
}

TEST_F(Installing, ARunIsKeptAsItWasBeforeAnotherModOfTheSameNameOpensIt) {
  save_a_bards_run();
  const std::string save = read("data/saves/1.json");
  remove_mod(host, "songs");
  write_mod("songs", "", kBard + std::string("[potion.cocoa]\neffects = [{ do = 'ignite' }]"));
  install("songs");
  sit(play::opening::LatestRun{})->update(ui::Close{});
  EXPECT_THAT(read("data/saves/1.json"), HasSubstr("cocoa"));
  EXPECT_EQ(read("data/saves/1.json.kept"), save);
  sit(play::opening::LatestRun{})->update(ui::Close{});
  EXPECT_FALSE(host.storage->has("data/saves/1.json.kept2"));
}

TEST_F(Installing, WhatIsCopiedIntoTheFolderIsNotPlayedAndIsPointedOut) {
  const std::string archive = *zip({{"mod.toml", "[mod]\nname = 'Other'"}});
  write("data/mods/download.zip", archive);
  write("data/mods/Other-1.0.zip", archive);
  write("data/mods/other/mod.toml", "");
  EXPECT_THAT(ModLibrary(host).list().at(0).fault.value(), HasSubstr("mod install"));
  EXPECT_EQ(InstalledMods(host).strays().size(), 2U);
}

TEST_F(Installing, TheScreenTurnsModsOnAndOffAndRemovesThem) {
  write_mod("songs", "", kBard);
  install("songs");
  const auto session = sit(play::opening::Title{}, "rogue");
  const auto type = [&](std::string_view keys) {
    for (const char key : keys) session->update(ui::typed(key));
    return session->user_interface().context().known.catalogue.classes.size();
  };
  const int usual = built_in().content->classes.size();
  EXPECT_EQ(type("M1"), usual);
  EXPECT_THAT(mods_on(), IsEmpty());
  EXPECT_EQ(type("1"), usual + 1);
  EXPECT_EQ(type("x1y"), usual);
  EXPECT_THAT(ModLibrary(host).list(), IsEmpty());
  session->update(ui::kEscape);
  session->update(ui::kEnter);
  EXPECT_EQ(class_on_screen(*session), "rogue");
}

TEST_F(Installing, ADamagedModIsListedAndLocksNobodyOut) {
  write("data/mods/songs.zip", "PK");
  const play::StartingMods start = play::starting_mods(ModLibrary(host)).value();
  EXPECT_THAT(start.trouble.value().message, HasSubstr("songs.zip"));
  EXPECT_TRUE(ModLibrary(host).list().at(0).fault);
  EXPECT_EQ(told(turn_mod(host, "songs", false)), "songs is off.");
  EXPECT_EQ(told(remove_mod(host, "songs")), "Removed songs.");
}

}  // namespace
}  // namespace emberdeep
