#include <set>

#include "assets/embedded.hpp"
#include "content/load.hpp"
#include "support/physics.hpp"
#include "window/desk.hpp"
#include "window/paint/line_art.hpp"
#include "window/paint/painter.hpp"
#include "window/pointer.hpp"
#include "window/sound/cues.hpp"

namespace emberdeep::window {
namespace {

const Content& base_content() {
  static const Content loaded = *load_content({embedded_folder("content")});
  return loaded;
}

Result<Sprites> with_mod(const std::string& text) {
  return load_sprites({embedded_folder("sprites"), {{"mod.toml", text}}}, base_content().lexicon);
}

TEST(Sprites, CoverTheBaseGame) {
  const Content& content = base_content();
  const Result<Sprites> sprites = with_mod("");
  ASSERT_TRUE(sprites) << sprites.error().message;
  for (const Sheet sheet :
       {Sheet::Monster, Sheet::Class, Sheet::Look, Sheet::Trap, Sheet::Overlay}) {
    for (const std::string& id : sprites->known[sheet]) EXPECT_TRUE(sprites->find(sheet, id)) << id;
  }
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
      {"[monster]\nrat = " + plain_drawing('\\'), "mod.toml:3: .*not in the palette"}};
  for (const auto& [text, complaint] : cases) {
    const Result<Sprites> sprites = with_mod(text);
    ASSERT_FALSE(sprites) << text;
    EXPECT_THAT(sprites.error().message, testing::ContainsRegex(complaint));
  }
}

TEST(Pointer, TheClickThatFocusesOnlyFocuses) {
  Pointer pointer;
  const auto click = [&](Uint64 second) {
    return pointer.read({.button = {.type = SDL_EVENT_MOUSE_BUTTON_DOWN,
                                    .timestamp = SDL_NS_PER_SECOND * second,
                                    .button = SDL_BUTTON_LEFT}});
  };
  pointer.read({.type = SDL_EVENT_WINDOW_FOCUS_LOST});
  EXPECT_FALSE(click(1));
  EXPECT_TRUE(click(2));
  pointer.read({.type = SDL_EVENT_WINDOW_FOCUS_LOST});
  pointer.read(
      {.common = {.type = SDL_EVENT_WINDOW_FOCUS_GAINED, .timestamp = 3 * SDL_NS_PER_SECOND}});
  EXPECT_FALSE(click(3));
  EXPECT_TRUE(click(4));
}

TEST(Layout, TextFollowsTheDisplayScaleAndLinesJoin) {
  const Font font = *Font::load();
  const TextGrid dense = TextGrid::fit(font, {3200, 2000}, 2);
  EXPECT_EQ(dense.font_size, 2 * TextGrid::fit(font, {1600, 1000}, 1).font_size);
  EXPECT_EQ(dense.cell_at(dense.pixels_of({70, 20, 1, 1}).centre()), (Point{70, 20}));
  EXPECT_GE(TextGrid::fit(font, {560, 360}, 2).size.width, cells::kSmallestScreen.width);
  const std::vector<Rect> cross = line_art(U'┼', {0, 0, 11, 21});
  EXPECT_EQ(cross.at(0).height, 21);
  EXPECT_EQ(cross.at(1).width, 11);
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

TEST(Sounds, AreShortDistinctAndUnclipped) {
  std::set<std::vector<float>> all;
  for (const Sound sound : kAll<Sound>) {
    const std::vector<float> samples = synthesise(sound);
    EXPECT_LT(samples.size(), 2U * kSampleRate);
    EXPECT_THAT(std::ranges::max(samples), testing::AllOf(testing::Gt(0.02F), testing::Lt(0.5F)));
    EXPECT_TRUE(all.insert(samples).second);
  }
  EXPECT_EQ(sounds_of({1, {event::Noted{event::Notice::DoorOpened}}, true}),
            (EnumSet<Sound>{Sound::Door, Sound::LowHealth}));
}

TEST(Painter, DrawsAWholeScreenInThreeBatches) {
  const Owned<SDL_Surface, SDL_DestroySurface> surface(
      SDL_CreateSurface(900, 700, SDL_PIXELFORMAT_XRGB8888));
  const Owned<SDL_Renderer, SDL_DestroyRenderer> renderer(
      SDL_CreateSoftwareRenderer(surface.get()));
  const Font font = *Font::load();
  const PaintState state{TextGrid::fit(font, {900, 700}, 1)};
  // The font lacks this character, so each must be drawn as its stand-in.
  cells::Frame frame{Grid<cells::Cell>(state.grid.size, {{U'龍', '?'}})};
  frame.map_area = {0, 0, 50, 20};
  frame.model.map = {
      .cells = Grid<ui::MapCell>(
          {9, 9}, {.tile = {kWeb}, .visibility = ui::Visibility::Visible, .path = true}),
      .act_id = "forge"};
  std::vector<std::size_t> batches;
  Painter painter(
      renderer.get(), font, *with_mod(""),
      [&](auto*, auto*, std::span<const Quad> quads) { batches.push_back(quads.size()); });
  painter.paint(frame, state, {});
  ASSERT_EQ(batches.size(), 3U);
  EXPECT_FALSE(font.has(U'龍'));
  EXPECT_GE(batches.back(), frame.cells.cells().size());
}

}  // namespace
}  // namespace emberdeep::window
