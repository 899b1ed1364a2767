#include "content/image.hpp"

#include "codec/codec.hpp"
#include "content/loading/tables.hpp"
#include "game/game.hpp"
#include "mods/built_in.hpp"
#include "mods/loading.hpp"
#include "play/in_memory.hpp"
#include "support/bot.hpp"

namespace emberdeep {
namespace {

// Every definition, and what the game says of it.
std::vector<Node> all_of(const Content& content) {
  std::vector<Node> nodes{encode(catalogue_of(content), content.lexicon),
                          encode(content.dungeon, content.lexicon)};
  for_each_table(content,
                 [&](const auto& table) { nodes.push_back(encode(table, content.lexicon)); });
  return nodes;
}

std::uint64_t hash_after_a_floor(const std::shared_ptr<const Content>& content) {
  World world = new_world(content, {.seed = 1});
  const Catalogue catalogue = catalogue_of(*content);
  while (world.floor.depth == 1 && step(world, bot_move(world, catalogue))) {
  }
  return hash_of(world);
}

TEST(ContentImage, IsTheSameContentAsItsToml) {
  const auto& from_toml = InMemory::built_in().content;
  const auto imaged = std::make_shared<const Content>(content_from_image(built_in_content_image()));
  EXPECT_TRUE(all_of(*imaged) == all_of(*from_toml));
  EXPECT_EQ(imaged->fingerprint, from_toml->fingerprint);
  EXPECT_EQ(hash_after_a_floor(imaged), hash_after_a_floor(from_toml));
}

TEST(ContentImage, ComesWithTheSameCatalogue) {
  const ModdedContent plain = content_with({}).value();
  ASSERT_TRUE(plain.from_image);
  const Lexicon& lexicon = plain.content->lexicon;
  EXPECT_TRUE(encode(catalogue_of(plain), lexicon) ==
              encode(catalogue_of(*plain.content), lexicon));
}

TEST(ContentImage, HasTheSameBytesEachTime) {
  EXPECT_TRUE(image_of(*InMemory::built_in().content) == built_in_content_image());
}

}  // namespace
}  // namespace emberdeep
