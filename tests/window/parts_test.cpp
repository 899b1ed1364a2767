

#include "assets/embedded.hpp"
#include "game/game.hpp"
#include "support/physics.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/play/actions.hpp"
#include "window/animator.hpp"
#include "window/desk.hpp"
#include "window/paint/icons.hpp"
#include "window/paint/line_art.hpp"
#include "window/tour.hpp"

namespace emberdeep::window {
namespace {

Result<Sprites> with_mod(const std::string& text) {
  return load_sprites({embedded_folder("sprites"), {{"mod.toml", text}}}, base_content()->lexicon);
}

TEST(Sprites, OfTheActThatIsNamedStandInForAnothersStone) {
  const Tileset forge(base_sprites(), "forge");
  const Tileset borrower(base_sprites(), "a_mods_act", "forge");
  EXPECT_EQ(borrower.wall(3), forge.wall(3));
  EXPECT_EQ(borrower.terrain(Terrain::Floor, {}), forge.terrain(Terrain::Floor, {}));
  EXPECT_NE(Tileset(base_sprites(), "a_mods_act").wall(3), forge.wall(3));
}

TEST(Sprites, CoverTheBaseGame) {
  const Content& content = *base_content();
  const Result<Sprites> sprites = with_mod("");
  ASSERT_TRUE(sprites) << sprites.error().message;
  for (const Sheet sheet :
       {Sheet::Monster, Sheet::Class, Sheet::Look, Sheet::Trap, Sheet::Overlay, Sheet::Status,
        Sheet::Family, Sheet::Offer, Sheet::Route, Sheet::Portrait, Sheet::Scene}) {
    for (const std::string& id : sprites->known[sheet]) EXPECT_TRUE(sprites->find(sheet, id)) << id;
  }
  const Tileset pictures(*sprites, "");
  for (const std::string& id : sprites->known[Sheet::Boon])
    EXPECT_TRUE(pictures.picture(ui::Picture{ui::Picture::Subject::Boon, id})) << id;
  for (const MonsterEntry& monster : catalogue_of(content).monsters)
    EXPECT_EQ(sprites->find(Sheet::Figure, monster.id) != nullptr, monster.boss) << monster.id;
  for (const ui::Binding& binding : ui::default_bindings())
    EXPECT_TRUE(pictures.picture(ui::action_icon({}, binding.action).picture)) << binding.id;
  for (const ItemKind kind : content.items.kinds()) {
    EXPECT_TRUE(has_look(content.items[kind].category) || sprites->find(Sheet::Item, kind))
        << content.lexicon.id_of(kind);
  }
  for (const std::string& act : content.lexicon.ids("act")) {
    const Tileset tileset(*sprites, act);
    for (std::uint8_t joins = 0; joins < kWallShapes; ++joins) EXPECT_TRUE(tileset.wall(joins));
    for (const Terrain terrain : real_world()->terrains.kinds()) {
      EXPECT_TRUE(terrain <= Terrain::Wall || tileset.terrain(terrain, {}))
          << real_world()->terrains[terrain].id;
    }
  }
}

TEST(Sprites, MistakesNameFileLineAndCause) {
  const std::map<std::string, std::string> cases{
      {"[monster]\ngobiln = ''", "mod.toml:2: .*goblin"},
      {"[palette]\nk = 'red'", "mod.toml:2: .*must be a colour"},
      {"[monster]\nrat = '''\n................\n...\n'''", "mod.toml:4: rat: .*3 characters"},
      {"[monster]\nrat = '................'", "mod.toml:2: rat: has 1 row,"},
      {"[figure]\nrat = " + plain_drawing('k'), "mod.toml:3: rat: .*16 characters, not 32"},
      {"[scene]\nlogo = '''\nkkk\nkk\n'''", "mod.toml:4: logo: .*2 characters, not 3"},
      {"[icon]\nwiat = ''", "mod.toml:2: .*wait"},
      {"[monster]\nrat = " + plain_drawing('\\'), "mod.toml:3: .*not in the palette"}};
  for (const auto& [text, complaint] : cases) {
    const Result<Sprites> sprites = with_mod(text);
    ASSERT_FALSE(sprites) << text;
    EXPECT_THAT(sprites.error().message, testing::ContainsRegex(complaint));
  }
}

TEST(Sprites, AModsBossIsNotHiddenBehindTheGamesOwnFigure) {
  const Result<Sprites> sprites = with_mod("[monster]\nlampless = " + plain_drawing('k'));
  EXPECT_FALSE(sprites->find(Sheet::Figure, "lampless"));
  EXPECT_TRUE(sprites->find(Sheet::Figure, "bellringer"));
}

TEST(LineArt, JoinsFromEdgeToEdge) {
  const std::vector<Rect> cross = line_art(U'┼', {0, 0, 11, 21});
  EXPECT_EQ(cross.at(0).height, 21);
  EXPECT_EQ(cross.at(1).width, 11);
}

TEST(Font, DrawsAQuestionMarkForWhatItLacks) {
  const Font font = *Font::load();
  EXPECT_FALSE(font.has(U'龍'));
  EXPECT_EQ(font.rasterise({U'龍', {16}}).pixels, font.rasterise({U'?', {16}}).pixels);
  EXPECT_TRUE(font.has(U'Ж'));
}

TEST(Sprites, WhatAModDoesNotDrawHasAStandIn) {
  const Tileset pictures(base_sprites(), "a_mods_act");
  EXPECT_TRUE(pictures.wall(0));
  Catalogue catalogue = catalogue_of(*base_content());
  const auto first = [](auto& table) -> auto& {
    auto& entry = table[table.kinds().front()];
    entry.id = "unheard_of";
    return entry;
  };
  first(catalogue.monsters);
  first(catalogue.items);
  first(catalogue.boons);
  for (const ui::Icon& icon :
       {ui::monster_icon(catalogue, {}), ui::item_icon(catalogue, {.kind = ItemKind{}}),
        ui::boon_icon(catalogue, {}), ui::ability_icon(first(catalogue.abilities)),
        ui::status_icon(first(catalogue.statuses)), ui::offer_icon(first(catalogue.offers)),
        ui::route_icon(first(catalogue.routes)),
        ui::portrait_of(first(catalogue.classes), nullptr)}) {
    EXPECT_FALSE(pictures.picture(icon.picture));
    EXPECT_TRUE(likeness_of(pictures, ui::default_theme(), icon).sprite);
  }
}

TEST(Animator, GlidesHomeAndKeepsNumbersOffTheHero) {
  const Who hero{kHeroId, {}, {5, 5}};
  const Time start = Clock::now();
  for (const Point way : kEightWays) {
    const Who foe{CreatureId{2}, {}, hero.at + way};
    Animator animator;
    animator.begin({event::Moved{hero, {4, 5}}, event::Attacked{hero, foe, Outcome::Hit, 3},
                    event::Attacked{foe, hero, Outcome::Hit, 2}},
                   hero.at, start);
    EXPECT_EQ(animator.shift(kHeroId, start), (Vec{-1, 0}));
    ASSERT_EQ(animator.animations().size(), 2U);
    for (const Animation& number : animator.animations()) {
      for (const Vec place : {number.from, number.to}) {
        EXPECT_GT(std::max(std::abs(place.x - 5), std::abs(place.y - 5)), 0.8);
      }
    }
    EXPECT_EQ(animator.shift(kHeroId, start + milliseconds(1000)), Vec{});
    EXPECT_FALSE(animator.moving(start + milliseconds(1000)));
  }
}

}  // namespace
}  // namespace emberdeep::window
