#include "narration/narration.hpp"

#include "support/physics.hpp"
#include "ui/harness.hpp"

namespace emberdeep::ui {
namespace {

constexpr Who kYou{kHeroId};
constexpr Who kUnseen{};

Who seen(std::string_view id) {
  return {CreatureId{2}, kind_in(game_catalogue().monsters, id)};
}

std::string told(const Event& happened) {
  const std::vector<Message> messages = narrate({happened}, game_catalogue());
  return messages.empty() ? "" : messages.front().text;
}

TEST(Narration, SpeaksOfYouItAndSomething) {
  EXPECT_EQ(told(event::Attacked{kYou, seen("orc"), Outcome::Hit, 3}), "You hit the orc for 3.");
  EXPECT_EQ(told(event::Attacked{kYou, seen("orc"), Outcome::Miss}), "You miss the orc.");
  EXPECT_EQ(told(event::Attacked{seen("adder"), kYou, Outcome::Hit, 2}),
            "The adder bites you for 2.");
  EXPECT_EQ(told(event::Attacked{kUnseen, kYou, Outcome::Dodge, 4}),
            "You dodge something (+4 fatigue).");
  EXPECT_EQ(told(event::Befell{kYou, event::Happening::Rallies}), "You catch your breath.");
  EXPECT_EQ(told(event::Befell{kYou, event::Happening::Dies}), "You die.");
  EXPECT_EQ(told(event::Befell{seen("imp"), event::Happening::Appears}), "An imp appears.");
  EXPECT_EQ(told(event::StatusChanged{kYou, status_named("poisoned")}), "You are poisoned.");
}

TEST(Narration, NamesItemsWithArticlesAndPlurals) {
  SeenItem axe = known_item("axe");
  EXPECT_EQ(item_name(axe, game_catalogue()), "an axe");
  axe.bonus = 2;
  EXPECT_EQ(item_name(axe, game_catalogue()), "a +2 axe");
  EXPECT_EQ(item_name(known_item("healing", 3), game_catalogue()), "3 potions of healing");
  EXPECT_EQ(item_name(known_item("ember"), game_catalogue()), "the Ember");
  EXPECT_THAT(item_name(unknown_item(Category::Potion), game_catalogue()),
              testing::MatchesRegex("an? .* potion"));
}

TEST(Narration, ColoursNewsByWhomItHarms) {
  const auto tone = [](const Event& happened) {
    return narrate({happened}, game_catalogue())[0].tone;
  };
  EXPECT_EQ(tone(event::Attacked{seen("orc"), kYou, Outcome::Hit, 1}), Tone::Bad);
  EXPECT_EQ(tone(event::Befell{seen("orc"), event::Happening::Dies}), Tone::Good);
  EXPECT_EQ(tone(event::Attacked{seen("orc"), kYou, Outcome::Miss}), Tone::Quiet);
}

TEST(Narration, LeavesOutWhatTheMapShows) {
  EXPECT_EQ(told(event::Moved{seen("orc")}), "");
  EXPECT_EQ(told(event::Noted{event::Notice::DoorOpened}), "");
  EXPECT_EQ(told(event::Hurt{.who = seen("orc"), .damage = 1, .ongoing = true}), "");
}

// The tables of words go by the order of their enums, so a member added to one must not be missed.
TEST(Narration, HasASentenceForEveryMemberOfEachEnum) {
  const auto sentence = testing::MatchesRegex("[A-Z][a-z]+ [^.]*[a-z)][.!].*");
  for (const auto what : kAll<event::Happening>)
    EXPECT_THAT(told(event::Befell{kYou, what}), sentence);
  for (const auto status : real_world()->statuses.kinds()) {
    for (const auto change : kAll<event::Change>) {
      EXPECT_THAT(told(event::StatusChanged{kYou, status, change}), sentence);
    }
  }
  for (const auto what : kAll<event::Notice>) {
    if (what == event::Notice::DoorOpened) continue;
    EXPECT_NE(told(event::Noted{what}), "") << name_of(what);
  }
}

TEST(MessageLog, FoldsRepeatsAndKeepsTheLastFiveHundred) {
  MessageLog log;
  for (int i = 0; i < 600; ++i) log.add({std::to_string(i)});
  log.add({.text = "599", .turn = 9});
  ASSERT_EQ(log.messages().size(), 500U);
  EXPECT_EQ(log.messages().front().text, "100");
  EXPECT_EQ(folded_text(log.messages().back()), "599 (x2)");
  EXPECT_EQ(log.messages().back().turn, 9);
}

TEST(Narration, DoesNotSayThatAMonsterWakesIfItAlsoNoticesYou) {
  const Who rat{CreatureId{2}, kind_in(game_catalogue().monsters, "rat")};
  const Event wakes = event::Befell{rat, event::Happening::Wakes};
  EXPECT_EQ(narrate({wakes}, game_catalogue()).size(), 1);
  const auto both =
      narrate({wakes, event::Befell{rat, event::Happening::Notices}}, game_catalogue());
  ASSERT_EQ(both.size(), 1);
  EXPECT_EQ(both.front().text, "The rat notices you.");
}

}  // namespace
}  // namespace emberdeep::ui
