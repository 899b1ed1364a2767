// The interface has no rules of its own: its questions and its greyed-out actions follow the
// rules'.

#include "game/light/sight.hpp"
#include "ui/live.hpp"

namespace emberdeep::ui {
namespace {

std::string question_for_step(const std::string& scenario) {
  Live live(scenario);
  live.type("l");
  return live.question();
}

constexpr std::string_view kWithAlly =
    "map = 'a.@.b.g'\n[hero]\ngear = ['shortbow']\n"
    "[[monster]]\nmark = 'a'\nkind = 'rat'\nfaction = 'hero'\n"
    "[[monster]]\nmark = 'b'\nkind = 'orc'\nfaction = 'hero'\n"
    "[[monster]]\nmark = 'g'\nkind = 'goblin'\n";

TEST(Asking, EachHazardHasItsOwnQuestion) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"map = '@='", "Step into the lava?"},
      {"map = '@:'", "Jump into the chasm? You will fall, and be hurt."},
      {"map = '@~'", "Wade in? The water will put out your lantern."},
      {"map = '@%'", "Step into the web?"},
      {"map = '@&.'", "Topple the brazier, and spill its fire?"},
      {"map = '@;'", "Step into the gas?"},

      {"map = '=@.'\nhero = { statuses = { confused = 9 } }",
       "You are confused, and may stumble into the lava. Move anyway?"},
      {"map = '%@.'\nhero = { statuses = { confused = 9 } }",
       "You are confused, and may stumble into the web. Move anyway?"},
      {"map = '.@.'\nhero = { statuses = { confused = 9 } }", ""},
      {"map = '@='\nhero = { statuses = { levitating = 1 } }", "Step into the lava?"},
      {"map = '@='\nhero = { statuses = { stuck = 9 } }", ""},
      {"map = '@~'\nhero = { lantern = 'out' }", ""}};
  for (const auto& [scenario, question] : cases)
    EXPECT_EQ(question_for_step(scenario), question) << scenario;
  Live burning("map = '@.'");
  burning.world.floor.map.set({1, 0}, {.terrain = Terrain::Floor, .fire = 5});
  look_around(burning.world);
  burning.type("l");
  EXPECT_EQ(burning.question(), "Step into the fire?");
}

TEST(Asking, AnyCommandThatEndsInAHazardNamesIt) {
  const auto question_after = [](std::string_view keys) {
    Live live("map = '@=.'\nhero = { statuses = { levitating = 2 }, gear = ['healing'] }");
    live.type(keys);
    return live.question();
  };
  EXPECT_EQ(question_after("l."), "You may end up in the lava. Go ahead?");
  EXPECT_EQ(question_after("liad"), "You may end up in the lava. Go ahead?");
  EXPECT_EQ(question_after("liau"), "Drink a potion of healing? You may end up in the lava.");

  Live blinking("map = '@=.'\nhero = { gear = ['blinking'] }");
  blinking.type("iaul");
  blinking.press(KeyName::Enter);
  EXPECT_THAT(blinking.question(), testing::EndsWith("? You may end up in the lava."));
}

TEST(Asking, AWarningNamesWhatBursts) {
  Live striking("map = '@p'\n[[monster]]\nmark = 'p'\nkind = 'bloater'\nhp = 1");
  striking.press(KeyName::Tab);
  EXPECT_THAT(striking.question(), HasSubstr("The bloater bursts as it dies."));
}

TEST(Asking, AimingGivesTheForecastForItsTarget) {
  const auto aiming = [](const std::string& wand, const std::string& monster) {
    Live live("map = '@.g.'\nhero = { gear = ['" + wand +
              "'] }\n[[monster]]\nmark = 'g'\nkind = '" + monster + "'\nhp = 50");
    live.type("iau");
    return live.text();
  };
  EXPECT_THAT(aiming("sparks", "goblin"), testing::HasSubstr("50/50: hurt for up to 12."));
  EXPECT_THAT(aiming("sloth", "goblin"), testing::HasSubstr("50/50: slowed."));
  EXPECT_THAT(aiming("banishment", "tallow_king"), testing::HasSubstr("50/50: no effect."));
}

TEST(Asking, WhatABoonMakesHarmlessIsNotAskedAbout) {
  int spared = 0;
  for (const BoonKind boon : game_catalogue().boons.kinds()) {
    Live live("map = '@~'\nhero = { boons = ['" + game_catalogue().boons[boon].id + "'] }");
    const bool sealed = live.world.hero.has(Trait::SealedLantern);
    live.type("l");
    EXPECT_EQ(live.question().empty(), sealed) << game_catalogue().boons[boon].id;
    spared += sealed ? 1 : 0;
  }
  EXPECT_GT(spared, 0);
}

TEST(Asking, JustThePotionsThatHarmOrHinderAreBetterThrown) {
  for (const ItemEntry& entry : game_catalogue().items) {
    if (entry.category != Category::Potion) continue;
    Live live("map = '.@.'\nhero = { gear = ['" + entry.id + "'] }");
    live.type("iau");
    EXPECT_EQ(!live.question().empty(),
              entry.purposes.has(Purpose::Harms) || entry.purposes.has(Purpose::Hinders))
        << entry.id;
  }
}

TEST(Asking, JustTheBlastsThatHarmOrHinderAreAskedAbout) {
  for (const ItemEntry& entry : game_catalogue().items) {
    if (entry.thrown_aim.radius == 0) continue;
    Live live("map = '.@..'\nhero = { gear = ['" + entry.id + "'] }");
    live.type("talt");
    EXPECT_EQ(!live.question().empty(), entry.thrown_purposes.has(Purpose::Harms) ||
                                            entry.thrown_purposes.has(Purpose::Hinders))
        << entry.id;
  }
}

TEST(Asking, WhatWouldBeRefusedCarriesTheReason) {
  Live live(
      "map = '@~'\nhero = { gear = ['fireball'], statuses = { blind = 9 }, lantern = 'out' }");
  live.type("l");
  const std::vector<Button> buttons = live.ui.model().buttons;
  EXPECT_EQ(find_by(buttons, &Button::id, id_of(Action::Lantern))->refusal,
            "The lantern will not light in the water.");
  EXPECT_EQ(find_by(buttons, &Button::id, id_of(Action::Pack))->refusal, "");
  live.type("ia");
  EXPECT_EQ(std::get<MenuPanel>(live.ui.model().panel).rows.at(0).refusal,
            "You cannot read while blind.");
}

TEST(Allies, AreShownAsAlliesAndNeverAimedAt) {
  Live live{std::string(kWithAlly)};
  const ScreenModel model = live.ui.model();
  EXPECT_TRUE((model.map->cells[{4, 0}].creature->ally));
  EXPECT_FALSE((model.map->cells[{6, 0}].creature->ally));
  EXPECT_EQ(cells::map_letter(model.theme, *model.map, {4, 0}).style.emphasis,
            cells::Emphasis::Standout)
      << "it must show without colour";
  EXPECT_THAT(live.text(), testing::ContainsRegex("orc +ally"));
  live.type("x");
  live.press(KeyName::Tab);
  EXPECT_THAT(live.text(), AllOf(HasSubstr("Your ally, the "), Not(HasSubstr("You strike it"))));
  live.type("xf");
  const auto aim = std::get<AimPanel>(live.ui.model().panel);
  EXPECT_EQ(aim.targets.size(), 1U);
  EXPECT_EQ(aim.aimed.caution, "Your ally, the orc, is in the way, and would take it.");
}

}  // namespace

}  // namespace emberdeep::ui
