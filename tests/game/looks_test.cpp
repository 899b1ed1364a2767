// A mod that counted on the looks that release 0.1.0 had over, in a game that has used them up.

#include <fmt/format.h>

#include <set>

#include "game/items/knowledge.hpp"
#include "support/frost.hpp"
#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

std::string more_of(std::string_view category, std::string_view prefix, int count) {
  std::string text;
  for (int i = 0; i < count; ++i)
    text += fmt::format("[{0}.{1}_{0}_{2}]\ncharges = 1\neffects = [{{ do = 'map' }}]\n", category,
                        prefix, i);
  return text;
}

Result<Content> game_with(const std::string& gained, const std::vector<std::string>& mods) {
  std::vector<ContentPack> packs{embedded_folder("content")};
  packs.front().push_back({"zz_gained.toml", gained});
  for (const std::string& mod : mods) packs.push_back({{"mod.toml", mod}});
  return load_content(packs);
}

// The ids of the kinds that a seed gives spare looks to. Every kind must have a look of its own.
std::set<std::string> dealt_spares(const Content& content, std::uint64_t seed) {
  World world{.content = std::make_shared<const Content>(content), .seed = seed};
  deal_looks(world);
  std::set<LookKind> looks;
  std::set<std::string> kinds;
  for (const Disguise& disguise : world.inventory.disguises) {
    looks.insert(disguise.look);
    if (content.looks[disguise.look].is_spare()) kinds.insert(content.items[disguise.kind].id);
  }
  EXPECT_EQ(looks.size(),
            content.items.kinds_where([](const ItemDef& item) { return has_look(item.category); })
                .size());
  return kinds;
}

const std::string kOldMod =
    more_of("potion", "old", 5) + more_of("scroll", "old", 5) + more_of("wand", "old", 4);

TEST(SpareLooks, KeepAnOldModWorkingWhateverTheGameAdds) {
  const Content later = or_throw(game_with(
      more_of("potion", "new", 5) + more_of("scroll", "new", 5) + more_of("wand", "new", 4),
      {kOldMod}));
  EXPECT_EQ(dealt_spares(later, 1).size(), 14U);
  EXPECT_NE(dealt_spares(later, 1), dealt_spares(later, 2)) << "a spare look gives its kind away";
}

TEST(SpareLooks, KeepTheBeekeeperWorkingOnceTheGameGainsFivePotions) {
  const Content later =
      or_throw(game_with(more_of("potion", "new", 5), {example_text("beekeeper/beekeeper.toml")}));
  EXPECT_EQ(dealt_spares(later, 1).size(), 1U);
}

TEST(SpareLooks, AreDealtOnlyInNeedButAreThereForASaveThatHoldsOne) {
  const Content today = or_throw(game_with("", {kOldMod}));
  EXPECT_TRUE(dealt_spares(today, 1).empty());
  EXPECT_TRUE(today.lexicon.find<LookKind>("~potion_5"));
  EXPECT_TRUE(std::ranges::none_of(real_world()->looks, &LookDef::is_spare));
}

TEST(SpareLooks, LetModsThatEachFitBeCombinedButExcuseNoneThatNeverDid) {
  const Content both =
      or_throw(game_with("", {more_of("potion", "one", 5), more_of("potion", "two", 1)}));
  EXPECT_EQ(dealt_spares(both, 1).size(), 1U);
  const Result<Content> greedy = game_with("", {more_of("potion", "old", 6)});
  ASSERT_FALSE(greedy);
  EXPECT_TRUE(says(greedy.error().message, "21 kinds of potion but only 20 looks"));
}

}  // namespace
}  // namespace emberdeep
