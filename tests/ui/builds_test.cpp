// Kits, vows, boons and bosses, as a player meets them.

#include "base/text.hpp"
#include "cells/text.hpp"
#include "ui/describe/build.hpp"
#include "ui/live.hpp"

namespace emberdeep::ui {
namespace {

// A screen's words with its boxes and line breaks taken out.
std::string unwrapped(std::string text) {
  for (const std::string_view mark : {"│", "\n", "  "}) {
    for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at))
      text.replace(at, mark.size(), " ");
  }
  return text;
}

std::vector<BoonKind> boons_of(std::string_view family, bool keystones) {
  const Catalogue& catalogue = game_catalogue();
  return catalogue.boons.kinds_where([&](const BoonEntry& boon) {
    return boon.family == kind_in(catalogue.families, family) && boon.keystone == keystones;
  });
}

View offering(const std::vector<BoonKind>& boons) {
  View view = room_view();
  view.choice = Choice{Question::Boon};
  for (const BoonKind boon : boons) view.choice->options.push_back({boon});
  return view;
}

request::NewRun run_begun(Harness& harness) {
  harness.press(KeyName::Enter);
  return std::get<request::NewRun>(harness.request.value());
}

TEST(KitsAndVows, TheUsualKitAndNoVowAreOneKeyAway) {
  Harness harness;
  EXPECT_THAT(harness.text(), AllOf(HasSubstr("K Kit: soldier"), HasSubstr("V Vow: none")));
  const request::NewRun run = run_begun(harness);
  EXPECT_FALSE(run.kit);
  EXPECT_EQ(run.vow, 0);
}

TEST(KitsAndVows, AKitBringsItsClassAndAnotherClassDropsIt) {
  Harness harness;
  harness.click_on("Kit: soldier");
  harness.click_on("fencer");
  harness.type("V7");
  EXPECT_THAT(harness.text(), AllOf(HasSubstr("Kit: fencer"), HasSubstr("Vow: 7")));
  request::NewRun run = run_begun(harness);
  EXPECT_EQ(run.hero_class, kind_in(game_catalogue().classes, "rogue"));
  EXPECT_EQ(run.kit, kind_in(game_catalogue().kits, "fencer"));
  EXPECT_EQ(run.vow, 7);

  harness.press(KeyName::Up);
  run = run_begun(harness);
  EXPECT_FALSE(run.kit);
  EXPECT_EQ(run.vow, 7);
}

TEST(KitsAndVows, EveryKitFitsTheTitle) {
  for (const KitEntry& kit : game_catalogue().kits) {
    if (kit.usual) continue;
    Harness harness;
    harness.type("K");
    harness.click_on(" " + kit.name + "  ");
    const std::string_view last_word = split(kit.about.back(), ' ').back();
    const std::string text = harness.text();
    EXPECT_THAT(text.substr(0, text.find("K Kit: " + kit.name)),
                HasSubstr(std::string(last_word) + " "))
        << kit.id;
  }
}

TEST(KitsAndVows, AllTheVowsShowAtOnceWithTheirSentences) {
  Harness harness;
  harness.type("V");
  for (const VowEntry& vow : game_catalogue().vows)
    EXPECT_THAT(unwrapped(harness.text()), HasSubstr(joined(vow.about, " ")));
}

TEST(BoonCards, NameTheFamilyAndCountWhatTheHeroHasOfIt) {
  const std::vector<BoonKind> flame = boons_of("flame", false);
  View view = offering({flame.at(2), boons_of("dark", false).at(0)});
  view.hero.boons = {flame[0], flame[1]};
  EXPECT_THAT(Harness(view).text(),
              AllOf(HasSubstr("Choose a boon"), HasSubstr("(flame family, you have 2)"),
                    HasSubstr("(dark family, none yet)")));
  EXPECT_THAT(Harness(offering({boons_of("flame", true).at(0)})).text(),
              HasSubstr("Choose a keystone"));
}

TEST(BoonCards, ExplainTheStatusesThatTheyName) {
  const Catalogue& catalogue = game_catalogue();
  const StatusEntry& hasted = catalogue.statuses[kind_in(catalogue.statuses, "hasted")];
  const Prose text = explained(catalogue, {.about = {"You are hasted, and unmarked."}});
  ASSERT_EQ(text.size(), 2U);
  EXPECT_EQ(words_of(text[1]), "Hasted: " + joined(hasted.about, " "));
}

TEST(BoonCards, TheLongestThreeFitTogether) {
  const Catalogue& catalogue = game_catalogue();
  const auto text_of_boon = [&](BoonKind boon) {
    return explained(catalogue, catalogue.boons[boon], catalogue.boons[boon].gist);
  };
  std::vector<BoonKind> boons = catalogue.boons.kinds_where([](const BoonEntry&) { return true; });
  std::ranges::sort(boons, {}, [&](BoonKind boon) {
    return -count_of(cells::wrap(text_of_boon(boon), cells::kSmallestScreen.width - 7));
  });
  boons.resize(3);
  const std::string screen = unwrapped(Harness(offering(boons)).text());
  for (const BoonKind boon : boons) {
    for (const Line& line : text_of_boon(boon)) EXPECT_THAT(screen, HasSubstr(words_of(line)));
  }
}

TEST(CharacterSheet, ShowsTheKitVowsWickRunesAndBoonsByFamily) {
  const Catalogue& catalogue = game_catalogue();
  View view = room_view();
  view.vow = 2;
  view.hero.kit = kind_in(catalogue.kits, "berserker");
  view.hero.boons = {boons_of("dark", true).at(0), boons_of("flame", false).at(0),
                     boons_of("flame", false).at(1)};
  SeenItem sword = known_item("sword");
  sword.rune = kind_in(catalogue.runes, "viper");
  view.pack = {{0, sword, true}, {1, known_item("frost_wick"), true}};
  Harness harness(view);
  harness.type("@");
  const ScreenModel model = harness.ui.model();
  std::string sheet;
  for (const Line& line : std::get<PagesPanel>(model.panel).pages.at(0).text)
    sheet += words_of(line) + "\n";
  EXPECT_THAT(sheet, testing::ContainsRegex("Starting kit\nBerserker.*Vow 1, .*Vow 2, .*"
                                            "Flame boons: 2.*Dark boons: 1\n[^\n]*keystone.*"
                                            "Wick\nFrost wick.*Gear\nSword of .*Its rune of "));
  EXPECT_THAT(sheet, Not(HasSubstr("Vow 3")));
}

TEST(PickingUp, WicksCanBeLeft) {
  Harness harness(room_view());
  harness.type("Op");
  harness.click_on("Wick");
  EXPECT_TRUE(harness.ui.context().settings.explore.pickup.skipped.has(Category::Wick));
}

TEST(BossCards, EachFitsTheSmallestScreenWithAllItsTricks) {
  for (const MonsterEntry& boss : game_catalogue().monsters) {
    if (!boss.boss) continue;
    Live live("depth = 12\n" + scene("@..m", "", boss.id), "mage");
    live.type("x");
    EXPECT_THAT(live.text(), AllOf(HasSubstr("if you guard"), Not(HasSubstr("Space: more"))));
    for (const std::string& sentence : boss.about)
      EXPECT_THAT(unwrapped(live.text()), HasSubstr(sentence)) << boss.id;
  }
}

TEST(Keystones, StairsThatGiveThemUpAskFirst) {
  Live live("depth = 4\n" + scene("@>#m", "", "tallow_king", "asleep"));
  ASSERT_TRUE(view_of(live.world).keystones_await);
  live.type("l>");
  EXPECT_THAT(live.question(), HasSubstr("keystones"));
  live.type("n");
  EXPECT_EQ(live.world.floor.depth, 4);
  live.type(">y");
  EXPECT_EQ(live.world.floor.depth, 5);

  Live unguarded("depth = 4\n" + scene("@>", ""));
  unguarded.type("l>");
  EXPECT_EQ(unguarded.world.floor.depth, 5);
}

TEST(Keystones, SoDoAWayDownThatWasChosenFromAfarAndAFall) {
  const auto& routes = game_catalogue().routes;
  Live live("depth = 4\n" + scene("a..@..b#m\n...:...##", "", "tallow_king", "asleep") +
            fmt::format("[[way]]\nmark = 'a'\nroute = '{}'\n[[way]]\nmark = 'b'\nroute = '{}'\n",
                        routes[RouteKind{0}].id, routes[RouteKind{1}].id));
  live.type("j");
  EXPECT_THAT(live.question(), HasSubstr("A fall gives up this floor's keystones."));
  live.type("n>a");
  EXPECT_THAT(live.question(), HasSubstr("keystones"));
  EXPECT_EQ(live.world.floor.depth, 4);
}

TEST(GhostWick, ShowsWhatLiesStillAsSuch) {
  Live live(scene("@#m", "gear = ['ghost_wick']", "goblin", "asleep"));
  EXPECT_THAT(live.text(), AllOf(HasSubstr("something lying still"), Not(HasSubstr("astir"))));
  live.type("x");
  EXPECT_THAT(unwrapped(live.text()), HasSubstr("Your wick shows something"));
}

}  // namespace
}  // namespace emberdeep::ui
