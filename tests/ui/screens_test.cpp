#include "game/game.hpp"
#include "ui/stage.hpp"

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
  Stage stage;
  stage.press(KeyName::Enter);
  EXPECT_TRUE(std::holds_alternative<request::NewRun>(stage.request.value()));
}

TEST(Title, DescribesEachClassAndRuleSetInFull) {
  Stage stage;
  for (const ClassEntry& entry : game_catalogue().classes) {
    EXPECT_TRUE(describes(stage.text(), entry));
    stage.press(KeyName::Down);
  }
  for (const RulesEntry& entry : game_catalogue().rules) {
    EXPECT_TRUE(describes(stage.text(), entry));
    stage.press(KeyName::Right);
  }
}

TEST(Title, PicksByClick) {
  Stage stage;
  stage.click_on("Rogue");
  stage.click_on("Classic");
  stage.click_on("Enter begin");
  const auto run = std::get<request::NewRun>(stage.request.value());
  EXPECT_EQ(game_catalogue().classes[run.hero_class].id, "rogue");
  EXPECT_EQ(game_catalogue().rules[run.rules].id, "classic");
}

TEST(Examine, ShowsExactOddsBothWays) {
  Stage stage(drawn_view({"@.g"}));
  stage.type("x ");
  EXPECT_THAT(stage.text(),
              HasSubstr("Hit 32.5% for 1-4, dodged 27.5%, miss 40%. At least 2 hits"));
  EXPECT_THAT(stage.text(), HasSubstr("Hit 25.25% for 2-3, dodged 24.75%, miss 50%. At least 10"));
}

TEST(Fitting, EveryMonsterIsNamedAndDescribedInFull) {
  for (const MonsterEntry& entry : game_catalogue().monsters) {
    View view = room_view();
    view.monsters = {monster_of(entry.id, {4, 2})};
    view.monsters[0].mind = Mind::Wandering;
    Stage stage(view);
    EXPECT_THAT(stage.text(), AllOf(HasSubstr(entry.name), HasSubstr("wandering")));
    stage.type("x ");
    EXPECT_TRUE(describes(stage.text(), entry));
  }
}

TEST(Fitting, EveryItemIsNamedAndDescribedInAFullPack) {
  for (const ItemEntry& entry : game_catalogue().items) {
    View view = room_view();
    SeenItem item = known_item(entry.id);
    if (item.category == Category::Wand) item.charges = 10;
    const bool worn = equipment_slots(item.category) > 0;
    for (int slot = 0; slot < kPackSlots; ++slot) view.pack.push_back({slot, item, worn});
    Stage stage(view);
    stage.type("i");
    EXPECT_TRUE(describes(stage.text(), entry));
    EXPECT_THAT(stage.text(), AllOf(HasSubstr("│ t  "), Not(HasSubstr("…"))));
  }
}

TEST(Fitting, EveryBoonIsDescribedBeforeItIsChosen) {
  const auto& boons = game_catalogue().boons;
  for (int first = 0; first + 2 < boons.size(); ++first) {
    View view = room_view();
    view.choice = Choice{Question::Boon};
    for (int i = 0; i < 3; ++i) view.choice->options.push_back({.boon = BoonKind{first + i}});
    const std::string screen = Stage(view).text();
    for (const Option& option : view.choice->options)
      EXPECT_TRUE(describes(screen, boons[*option.boon]));
  }
}

TEST(Records, MessagesOpenAtTheEndAndScrollBack) {
  std::vector<Message> messages(300);
  for (int i = 0; i < 300; ++i) messages[i].text = "Line " + std::to_string(i) + ".";
  Stage stage;
  stage.ui.begin(room_view(), messages);
  stage.type("m");
  EXPECT_THAT(stage.text(), HasSubstr("Line 299."));
  stage.press(KeyName::Home);
  EXPECT_THAT(stage.text(), HasSubstr("Line 0."));
}

TEST(Records, DiscoveriesSayWhatIsKnownAndWhatIsLeft) {
  View view = room_view();
  view.discoveries = {{*known_item("healing").kind, *unknown_item(Category::Potion).look}};
  Stage stage(view);
  stage.type("\\");
  EXPECT_THAT(stage.text(), AllOf(HasSubstr("Potion of healing ("), HasSubstr("Not yet known:")));
}

TEST(Records, TheOverviewFitsAWholeFloor) {
  std::vector<std::string> rows(40, std::string(80, '.'));
  rows[0][0] = '@';
  rows[39][79] = '>';
  Stage stage(drawn_view(rows));
  stage.type("M");
  EXPECT_THAT(stage.text(), AllOf(HasSubstr("@█"), HasSubstr("█>")));
}

TEST(Ending, DeathIsARedBoxWithFloorCauseAndScore) {
  View view = room_view();
  view.state = RunState::Dead;
  view.killer = Cause{"troll", "a troll"};
  view.depth = 9;
  view.score = 1234;
  Stage stage(view);
  EXPECT_THAT(stage.text(),
              AllOf(HasSubstr("killed by a troll on floor 9"), HasSubstr("Score 1234")));
  EXPECT_TRUE(std::ranges::any_of(stage.ui.draw().cells.cells(), [](const Cell& cell) {
    return cell.glyph.code == U'┌' && cell.style.ink == default_theme().tones[Tone::Bad];
  }));
  stage.type("hjklyubnwasd.");
  EXPECT_FALSE(stage.request);
  stage.type("r");
  EXPECT_EQ(std::get<request::NewRun>(stage.request.value()).seed, 7U);
  stage.type("p");
  EXPECT_FALSE(std::get<request::NewRun>(stage.request.value()).seed);
}

TEST(Ending, VictoryHasItsOwnScreen) {
  View view = room_view();
  view.state = RunState::Won;
  Stage stage(view);
  EXPECT_THAT(stage.text(), HasSubstr("Victory"));
  stage.type("t");
  EXPECT_THAT(stage.text(), HasSubstr("Take a lantern"));
}

}  // namespace
}  // namespace emberdeep::ui
