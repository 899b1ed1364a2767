#include "run/mods.hpp"

#include "play/in_memory.hpp"

namespace emberdeep {
namespace {

using ModsInMemory = InMemory;

TEST_F(ModsInMemory, AreReadFromEveryFolderButTheClutter) {
  write("mods/zoo/beasts/aardvark.TOML", "[monster.aardvark]\nglyph = 'a'\nhp = 4\n");
  write("mods/zoo/.backup/broken.toml", "= =");
  const ModdedContent loaded = load_modded_content(*host.storage, {"mods/zoo/"}).value();
  EXPECT_THAT(loaded.mods, testing::ElementsAre("zoo"));
  EXPECT_EQ(loaded.content->monsters.size(), built_in().content->monsters.size() + 1);
  EXPECT_THAT(load_modded_content(*host.storage, {"mods/none"}).error().message,
              HasSubstr("mods/none: cannot be read as a mod folder"));
}

}  // namespace
}  // namespace emberdeep
