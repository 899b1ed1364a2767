#pragma once

#include <gmock/gmock.h>

#include "assets/embedded.hpp"
#include "base/text.hpp"
#include "content/load.hpp"
#include "support/physics.hpp"

namespace emberdeep {

// The least that makes a game, so that these tests do not move with the real content.
inline constexpr std::string_view kSmallGame = R"(
[dungeon]
ember = "ember"
eruption = "blast"
max_oil = 100
low_oil = 10
turns_to_heal = 10
wanderer_turns = 10
eruption_turns = 10
pursuer_turns = 10
flames = { shuttered.radius = 1, low.radius = 3, open.radius = 8, high.radius = 8 }

[act]
upper = { first_depth = 1, last_depth = 2, generators = ["bsp"] }
lower = { first_depth = 3, last_depth = 4, generators = ["caves"], arena = "court" }

[prefab.court]
map = "#+#\n#>#\n###"

[monster.rat]
glyph = "r"
hp = 3
max_depth = 3
traits = ["coward"]
bonus = { speed = 10, armour = 1 }

[ability.blast]
effects = [{ do = "ignite" }]

[potion.healing]
effects = [{ do = "heal", dice = 5 }]

[treasure.ember]
weight = 0

[look]
fizzy = { for = "potion" }
murky = { for = "potion" }
torn = { for = "scroll" }
oak = { for = "wand" }

[class.fighter]
[rules.stamina]
)";

inline Result<Content> with_mod(ContentPack mod) {
  mod.push_back({"about.toml", "[mod]"});  // So that it overrides the small game key by key.
  return load_content({with_physics({"base.toml", std::string(kSmallGame)}), std::move(mod)});
}

inline Result<Content> with_mod(std::string text) {
  return with_mod(ContentPack{{"mod.toml", std::move(text)}});
}

// A line for each.
inline std::vector<std::string> mistakes_in(const Result<Content>& content) {
  if (content) return {};
  const std::vector<std::string_view> lines = split(content.error().message, '\n');
  return {lines.begin(), lines.end()};
}

// Each line of `mod` that ends in "#! CAUSE" must be blamed for CAUSE, and no other line at all.
inline void expect_mistakes(const std::string& mod) {
  std::vector<testing::Matcher<std::string>> expected;
  int number = 0;
  for (const std::string_view line : split(mod, '\n')) {
    ++number;
    const std::size_t mark = line.find("#! ");
    if (mark == std::string_view::npos) continue;
    expected.push_back(AllOf(testing::StartsWith("mod.toml:" + std::to_string(number) + ": "),
                             testing::HasSubstr(std::string(line.substr(mark + 3)))));
  }
  EXPECT_THAT(mistakes_in(with_mod(mod)), testing::ElementsAreArray(expected));
}

template <class K, class Def>
const Def& definition_of(const Table<K, Def>& table, std::string_view id) {
  return table[table.kinds_where([&](const Def& row) { return row.id == id; }).at(0)];
}

}  // namespace emberdeep
