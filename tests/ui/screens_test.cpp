#include "game/game.hpp"
#include "ui/harness.hpp"

namespace emberdeep::ui {
namespace {

// Whether all of an entry's words are on screen, however they were wrapped.
testing::AssertionResult describes(const std::string& screen, const Entry& entry) {
  std::size_t from = 0;
  for (const std::string& sentence : entry.about) {
    std::istringstream stream(sentence);
    for (std::string word; stream >> word && from != std::string::npos;)
      from = screen.find(word, from);
  }
  return testing::AssertionResult(from != std::string::npos) << entry.id << " on\n" << screen;
}

TEST(Title, StartsARunWithOneKey) {
  Harness harness;
  harness.press(KeyName::Enter);
  EXPECT_TRUE(std::holds_alternative<request::NewRun>(harness.request.value()));
}

TEST(Title, DescribesEachClassAndRuleSetInFull) {
  Harness harness;
  for (const ClassEntry& entry : game_catalogue().classes) {
    EXPECT_TRUE(describes(harness.text(), entry));
    harness.press(KeyName::Down);
  }
  for (const RulesEntry& entry : game_catalogue().rules) {
    EXPECT_TRUE(describes(harness.text(), entry));
    harness.press(KeyName::Right);
  }
}

TEST(Title, PicksByClick) {
  Harness harness;
  harness.click_on("Rogue");
  harness.click_on("Classic");
  harness.click_on("Enter begin");
  const auto run = std::get<request::NewRun>(harness.request.value());
  EXPECT_EQ(game_catalogue().classes[run.hero_class].id, "rogue");
  EXPECT_EQ(game_catalogue().rules[run.rules].id, "classic");
}

TEST(Examine, ShowsExactOddsBothWays) {
  Harness harness(drawn_view({"@.g"}));
  harness.type("x ");
  EXPECT_THAT(harness.text(),
              HasSubstr("Hit 32.5% for 1-4, dodged 27.5%, miss 40%. At least 2 hits"));
  EXPECT_THAT(harness.text(),
              HasSubstr("Hit 25.25% for 2-3, dodged 24.75%, miss 50%. At least 10"));
}

TEST(Fitting, EveryMonsterIsNamedAndDescribedInFull) {
  for (const MonsterEntry& entry : game_catalogue().monsters) {
    View view = room_view();
    view.monsters = {monster_of(entry.id, {4, 2})};
    view.monsters[0].mind = Mind::Wandering;
    Harness harness(view);
    EXPECT_THAT(harness.text(), AllOf(HasSubstr(entry.name), HasSubstr("wandering")));
    harness.type(entry.boss ? "x" : "x ");  // A boss's card needs no second key.
    EXPECT_TRUE(describes(harness.text(), entry));
  }
}

TEST(Fitting, EveryItemIsNamedAndDescribedInAFullPack) {
  for (const ItemEntry& entry : game_catalogue().items) {
    View view = room_view();
    SeenItem item = known_item(entry.id);
    if (item.category == Category::Wand) item.charges = 10;
    const bool worn = equipment_slots(item.category) > 0;
    for (int slot = 0; slot < kPackSlots; ++slot) view.pack.push_back({slot, item, worn});
    Harness harness(view);
    harness.type("i");
    EXPECT_TRUE(describes(harness.text(), entry));
    EXPECT_THAT(harness.text(), AllOf(HasSubstr("│ t  "), Not(HasSubstr("…"))));
  }
}

TEST(Fitting, EveryBoonIsDescribedBeforeItIsChosen) {
  const auto& boons = game_catalogue().boons;
  for (int first = 0; first + 2 < boons.size(); ++first) {
    View view = room_view();
    view.choice = Choice{Question::Boon};
    for (int i = 0; i < 3; ++i) view.choice->options.push_back({.boon = BoonKind{first + i}});
    const std::string screen = Harness(view).text();
    for (const Option& option : view.choice->options)
      EXPECT_TRUE(describes(screen, boons[*option.boon]));
  }
}

TEST(Records, MessagesOpenAtTheEndAndScrollBack) {
  std::vector<Message> messages(300);
  for (int i = 0; i < 300; ++i) messages[i].text = "Line " + std::to_string(i) + ".";
  Harness harness;
  harness.ui.begin(room_view(), messages);
  harness.type("m");
  EXPECT_THAT(harness.text(), HasSubstr("Line 299."));
  harness.press(KeyName::Home);
  EXPECT_THAT(harness.text(), HasSubstr("Line 0."));
}

TEST(Records, DiscoveriesSayWhatIsKnownAndWhatIsLeft) {
  View view = room_view();
  view.discoveries = {{*known_item("healing").kind, *unknown_item(Category::Potion).look}};
  Harness harness(view);
  harness.type("\\");
  EXPECT_THAT(harness.text(), AllOf(HasSubstr("Potion of healing ("), HasSubstr("Not yet known:")));
}

TEST(Records, TheOverviewFitsAWholeFloor) {
  std::vector<std::string> rows(40, std::string(80, '.'));
  rows[0][0] = '@';
  rows[39][79] = '>';
  Harness harness(drawn_view(rows));
  harness.type("M");
  EXPECT_THAT(harness.text(), AllOf(HasSubstr("@█"), HasSubstr("█>")));
}

TEST(Ending, DeathIsARedBoxWithFloorCauseAndScore) {
  View view = room_view();
  view.state = RunState::Dead;
  view.killer = Cause{"troll", "a troll"};
  view.depth = 9;
  view.score = 1234;
  Harness harness(view);
  EXPECT_THAT(harness.text(),
              AllOf(HasSubstr("killed by a troll on floor 9"), HasSubstr("Score 1234")));
  EXPECT_TRUE(std::ranges::any_of(harness.frame().cells.cells(), [](const cells::Cell& cell) {
    return cell.glyph.code == U'┌' && cell.style.ink == default_theme().tones[Tone::Bad];
  }));
  harness.type("hjklyubnwasd.");
  EXPECT_FALSE(harness.request);
  harness.type("r");
  EXPECT_EQ(std::get<request::NewRun>(harness.request.value()).seed, 7U);
  harness.type("p");
  EXPECT_FALSE(std::get<request::NewRun>(harness.request.value()).seed);
}

TEST(Ending, VictoryHasItsOwnScreen) {
  View view = room_view();
  view.state = RunState::Won;
  Harness harness(view);
  EXPECT_THAT(harness.text(), HasSubstr("Victory"));
  harness.type("t");
  EXPECT_THAT(harness.text(), HasSubstr("Take a lantern"));
}

}  // namespace
}  // namespace emberdeep::ui
