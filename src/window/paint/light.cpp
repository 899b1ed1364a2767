#include "window/paint/light.hpp"

namespace emberdeep::window {
namespace {

constexpr ui::Rgb kMemoryLight = ui::rgb(0x6874a8);
constexpr ui::Rgb kEdgeLight = ui::rgb(0xa89088);
constexpr ui::Rgb kFireLight = ui::rgb(0xffd09c);
constexpr ui::Rgb kFireHaze = ui::rgb(0x441a02);

struct FlameLook {
  ui::Rgb edge;
  ui::Rgb heart;
  ui::Rgb haze;
};

// No flame is a cold grey, a low one is ruddy, and a high one is nearly white.
constexpr EnumMap<Flame, FlameLook> kFlameLooks{{{
    {ui::rgb(0x8c94b0), ui::rgb(0x8c94b0), {}},
    {ui::rgb(0xa07868), ui::rgb(0xffb070), ui::rgb(0x381200)},
    {kEdgeLight, ui::rgb(0xfff4dc), ui::rgb(0x221404)},
    {ui::rgb(0xd8ccc0), ui::rgb(0xffffff), ui::rgb(0x443c24)},
}}};

ui::Rgb brighter_of(ui::Rgb a, ui::Rgb b) {
  return {std::max(a.red, b.red), std::max(a.green, b.green), std::max(a.blue, b.blue)};
}

// An unknown cell borrows from its neighbours, or its blackness would swallow half of each wall.
ui::Rgb shadow_at(const ui::MapModel& map, Point at) {
  const auto own = [&](Point p) {
    return map.cells.contains(p) ? light_on(map.cells[p]) : ui::Rgb{};
  };
  ui::Rgb light = own(at);
  if (light != ui::Rgb{}) return light;
  for (const Point way : kEightWays) light = brighter_of(light, own(at + way));
  return ui::blend({}, light, 60);
}

ui::Rgb haze_at(const ui::MapModel& map, Point at) {
  if (!map.cells.contains(at)) return {};
  const ui::MapCell& cell = map.cells[at];
  return brighter_of(ui::blend({}, kFlameLooks[cell.flame].haze, cell.light * cell.light / 100),
                     ui::blend({}, kFireHaze, cell.glow));
}

}  // namespace

ui::Rgb light_on(const ui::MapCell& cell) {
  if (cell.visibility == ui::Visibility::Hidden) return {};
  if (cell.visibility == ui::Visibility::Remembered) return kMemoryLight;
  const FlameLook& look = kFlameLooks[cell.flame];
  const ui::Rgb own = ui::blend(look.edge, look.heart, cell.light);
  if (cell.glow == 0) return own;
  return brighter_of(own, ui::blend(kEdgeLight, kFireLight, std::min(100, 2 * cell.glow)));
}

void Lighting::shine(const ui::MapModel& map, const Viewport& view) {
  const Rect cells = view.cells_in_view().grown(1);
  pass(shadow_, SDL_BLENDMODE_MOD, shadow_at, map, cells, view);
  pass(haze_, SDL_BLENDMODE_ADD, haze_at, map, cells, view);
}

void Lighting::pass(Texture& texture, SDL_BlendMode mode, Shade shade, const ui::MapModel& map,
                    Rect cells, const Viewport& view) {
  if (!texture || texture->w != cells.width || texture->h != cells.height) {
    texture.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_XRGB8888,
                                    SDL_TEXTUREACCESS_STREAMING, cells.width, cells.height));
    SDL_SetTextureBlendMode(texture.get(), mode);
    SDL_SetTextureScaleMode(texture.get(), SDL_SCALEMODE_LINEAR);
  }
  std::vector<std::uint32_t> texels;
  cells.for_each([&](Point at) {
    const ui::Rgb colour = shade(map, at);
    texels.push_back(0xff000000 | (colour.red << 16) | (colour.green << 8) | colour.blue);
  });
  SDL_UpdateTexture(texture.get(), nullptr, texels.data(), cells.width * 4);
  const Rect first = view.pixels_of(cells.corner());
  const SDL_FRect target =
      to_sdl_float({first.x, first.y, cells.width * view.tile, cells.height * view.tile});
  SDL_RenderTexture(renderer_, texture.get(), nullptr, &target);
}

}  // namespace emberdeep::window
