#include "window/paint/light.hpp"

#include "window/paint/flame.hpp"
#include "window/paint/map_scene.hpp"
#include "window/paint/wicks.hpp"

namespace emberdeep::window {
namespace {

constexpr int kLatticeStep = 4;  // In dots.
constexpr int kPointsPerCell = Sprite::kSide / kLatticeStep;

// A colour whose parts may be more than 1.
struct Beam {
  double red = 0;
  double green = 0;
  double blue = 0;

  static Beam of(ui::Rgb colour) {
    return Beam{1.0 * colour.red, 1.0 * colour.green, 1.0 * colour.blue} * (1 / 255.0);
  }
  Beam operator+(Beam other) const {
    return {red + other.red, green + other.green, blue + other.blue};
  }
  Beam operator*(double by) const { return {red * by, green * by, blue * by}; }
};

struct Light {
  Beam gain;
  Beam haze;
  double faded = 0;
  double seen = 0;   // How much of the lantern's pool shows here.
  double stony = 0;  // How much of it is plain floor or wall.

  Light operator+(const Light& other) const {
    return {gain + other.gain, haze + other.haze, faded + other.faded, seen + other.seen,
            stony + other.stony};
  }
  Light operator*(double by) const {
    return {gain * by, haze * by, faded * by, seen * by, stony * by};
  }
};

// The flames differ in size and shape as well as in colour: a low one is small and restless, an
// open one round and steady, and a high one throws rays.
struct FlameLook {
  ui::Rgb colour;
  Beam ambient;  // On all that is in sight.
  double gain;
  double haze;
  double unrest;
  double rays;
};

constexpr EnumMap<Flame, FlameLook> kFlameLooks{{{
    {ui::rgb(0x8090c0), {0.85, 1.05, 1.5}, 0.5, 0.04, 0, 0},
    {ui::rgb(0xff6a28), {0.62, 0.58, 0.72}, 1.7, 0.15, 0.09, 0},
    {ui::rgb(0xffb458), {0.60, 0.54, 0.62}, 1.9, 0.15, 0.035, 0},
    {ui::rgb(0xfff0c0), {1.00, 0.96, 0.90}, 2.3, 0.26, 0.02, 0.13},
}}};
constexpr FlameLook kEmberLook{ui::rgb(0xff7a30), {0.95, 0.66, 0.58}, 1.9, 0.2, 0.06, 0.35};
constexpr Beam kFire{1.0, 0.5, 0.16};

const FlameLook& look_of(const ui::Lamp& lamp) {
  return lamp.is_ember ? kEmberLook : kFlameLooks[lamp.flame];
}

Light own_light(const MapScene& scene, Point at) {
  if (!scene.map.cells.contains(at)) return {};
  const ui::MapCell& cell = scene.map.cells[at];
  if (cell.visibility == ui::Visibility::Hidden) return {};
  if (scene.overview)
    return is_molten(cell) ? Light{{1.4, 0.8, 0.7}} : Light{{1.5, 1.5, 1.6}, {0.03, 0.03, 0.04}};
  if (cell.visibility == ui::Visibility::Remembered)
    return is_molten(cell) ? Light{{0.5, 0.26, 0.3}} : Light{{0.50, 0.56, 0.80}, {}, 0.7};
  const FlameLook& look =
      cell.flame == Flame::Shuttered ? kFlameLooks[Flame::Shuttered] : look_of(scene.map.lamp);
  // Warm light would turn water grey, and it must be known at a glance.
  if (cell.qualities.has(Quality::Wet) && cell.glow == 0)
    return {look.ambient + Beam{0, 0.25, 0.7}, {}, 0, 0.4};
  // Light is lost in a pit.
  if (cell.qualities.has(Quality::Pit)) return {look.ambient, {}, 0.2, 0.15};
  if (cell.glow == 0)
    return {look.ambient,
            {},
            cell.flame == Flame::Shuttered ? 0.35 : 0,
            1,
            cell.ground.role == ui::Role::Thing ? 0.0 : 1.0};
  // What burns is bright already, and more light would only bleach it.
  if (cell.qualities.has(Quality::Hot))
    return {{1.7, is_molten(cell) ? 0.85 : 1.25, 0.7}, kFire * 0.14, 0, 0.08};
  const double glow =
      cell.glow / 100.0 * (1 + (0.1 * flicker(scene.ambient_time, (at.x / 4) + (at.y / 4 * 31))));
  return {Beam{0.78, 0.66, 0.66} + (kFire * (1.5 * glow)), kFire * (0.2 * glow), 0,
          1 - (0.5 * glow)};
}

// An unknown cell borrows from its neighbours, or its blackness would swallow half of each wall.
Grid<Light> light_of_cells(const MapScene& scene, Rect cells) {
  Grid<Light> own(size_of(cells));
  bounds(own.size()).for_each([&](Point at) { own[at] = own_light(scene, at + cells.corner()); });
  Grid<Light> lights = own;
  bounds(own.size()).for_each([&](Point at) {
    if (own[at].gain.red > 0) return;
    for (const Point way : kEightWays) {
      if (!own.contains(at + way) || own[at + way].gain.red * 0.4 <= lights[at].gain.red) continue;
      lights[at] = {own[at + way].gain * 0.4, {}, own[at + way].faded};
    }
  });
  return lights;
}

// The lantern's own light, as a function of place.
class LanternPool {
 public:
  explicit LanternPool(const MapScene& scene)
      : look_(look_of(scene.map.lamp)),
        colour_(Beam::of(scene.map.lamp.is_ember ? look_.colour
                                                 : flame_colour(scene.theme, scene.map.lamp.flame,
                                                                scene.map.lamp.wick))),
        centre_(scene.lamp()),
        radius_((std::max(1, scene.map.lamp.radius) + 1) *
                (1 + (look_.unrest * flicker(scene.ambient_time, 0)))),
        strength_((1 + (look_.unrest * flicker(scene.ambient_time, 5))) * (1 - scene.gloom)),
        time_(scene.ambient_time),
        has_wick_(scene.map.lamp.wick && scene.map.lamp.flame != Flame::Shuttered &&
                  !scene.map.lamp.is_ember) {}

  void shine(Vec place, Light& light) const {
    const Vec off = place - centre_;
    const double out = std::sqrt((off.x * off.x) + (off.y * off.y)) / radius_;
    if (out >= 1 || light.seen <= 0) return;
    double share = (1 - out) * (1 - (0.45 * out)) * strength_ * light.seen;
    if (look_.rays > 0) {
      const double angle = std::atan2(off.y, off.x);
      const double ray =
          std::sin((9 * angle) + (0.5 * time_)) + (0.6 * std::sin((14 * angle) - (0.8 * time_)));
      share *= 1 + (look_.rays * ray * std::min(1.0, 3 * out));
    }
    // Brown stone would muddy a wick's colour, so the wick drains the stone's own first.
    if (has_wick_) {
      light.faded = std::max(light.faded, std::min(0.9, 3 * share) * light.stony);
      light.gain = light.gain + (Beam{1, 1, 1} * (0.7 * share));
    }
    light.gain = light.gain + (colour_ * (look_.gain * share));
    light.haze = light.haze + (colour_ * (look_.haze * share * (0.4 + (1.4 * share * share))));
  }

 private:
  const FlameLook& look_;
  Beam colour_;
  Vec centre_;
  double radius_;
  double strength_;
  double time_;
  bool has_wick_;
};

// A Light in whole numbers, with 256 for 1, since it is applied to every dot.
struct DotLight {
  std::array<int, 3> gain{};
  std::array<int, 3> haze{};
  int faded = 0;
};

DotLight for_dots(Light light, double gloom, int veil) {
  light.gain = light.gain * (1 - (veil / 100.0));
  light.haze = light.haze * (1 - (veil / 100.0));
  if (gloom > 0) {
    light.gain = (light.gain * (1 - gloom)) + (Beam{1.7, 0.85, 0.8} * (gloom * light.gain.green));
    light.faded += (0.75 - light.faded) * gloom;
  }
  const auto whole = [](double part) { return static_cast<int>(256 * part); };
  const auto parts = [&](Beam beam) {
    return std::array{whole(beam.red), whole(beam.green), whole(beam.blue)};
  };
  return {parts(light.gain), parts(light.haze), whole(light.faded)};
}

// As on film, what is very bright nears white slowly, and so keeps its colour and its detail.
constexpr int kBrightest = 767;
constexpr auto kExposure = [] {
  constexpr int kKnee = 90;
  constexpr int kRoom = 200;
  std::array<std::uint8_t, kBrightest + 1> table{};
  for (int value = 0; value <= kBrightest; ++value) {
    const int over = std::max(0, value - kKnee);
    table[value] = static_cast<std::uint8_t>(value - over + (over * kRoom / (over + kRoom)));
  }
  return table;
}();

std::uint32_t lit(std::uint32_t pixel, const DotLight& light) {
  const ui::Rgb colour = ui::rgb(pixel);
  const int grey = (colour.red + (2 * colour.green) + colour.blue) / 4;
  const auto part = [&](int value, int index) {
    value += (grey - value) * light.faded / 256;
    return std::uint32_t{
        kExposure[std::min(kBrightest, ((value * light.gain[index]) >> 8) + light.haze[index])]};
  };
  return 0xff000000 | (part(colour.red, 0) << 16) | (part(colour.green, 1) << 8) |
         part(colour.blue, 2);
}

}  // namespace

ui::Rgb light_on(const ui::MapCell& cell) {
  constexpr EnumMap<Flame, ui::Rgb> kTints{
      {ui::rgb(0xa8b4dc), ui::rgb(0xffcca8), ui::rgb(0xfff0dc), kWhite}};
  if (cell.visibility != ui::Visibility::Visible) return ui::rgb(0x8890b8);
  return cell.glow > 0 && cell.flame != Flame::High ? ui::rgb(0xffe4c4) : kTints[cell.flame];
}

ui::Rgb flame_colour(const ui::Theme& theme, Flame flame, const std::optional<ui::Icon>& wick) {
  const ui::Rgb own = kFlameLooks[flame].colour;
  if (!wick || flame == Flame::Shuttered) return own;
  return blend(own, look_of_wick(theme, *wick).colour, flame == Flame::High ? 75 : 95);
}

void paint_light(const MapScene& scene, Raster& raster) {
  const Rect cells = scene.cells();
  const Grid<Light> lights = light_of_cells(scene, cells.grown(1));
  const LanternPool pool(scene);
  const Size points{(cells.width * kPointsPerCell) + 1, (cells.height * kPointsPerCell) + 1};
  std::vector<DotLight> lattice;
  lattice.reserve(static_cast<std::size_t>(points.width) * points.height);
  bounds(points).for_each([&](Point point) {
    // A cell's light is at its middle, and `lights` has a border of one cell.
    const Point from = point + Point{kPointsPerCell / 2, kPointsPerCell / 2};
    const Point cell{from.x / kPointsPerCell, from.y / kPointsPerCell};
    const Vec part = Vec::of(from - (cell * kPointsPerCell)) * (1.0 / kPointsPerCell);
    const auto across = [&](Point left) {
      return (lights[left] * (1 - part.x)) + (lights[left + Point{1, 0}] * part.x);
    };
    Light light = (across(cell) * (1 - part.y)) + (across(cell + Point{0, 1}) * part.y);
    pool.shine(Vec::of(cells.corner() + cell - Point{1, 1}) + part, light);
    lattice.push_back(for_dots(light, scene.gloom, scene.veil));
  });

  constexpr std::array<std::array<int, 4>, 4> kDither{
      {{0, 2, 0, 2}, {3, 1, 3, 1}, {0, 2, 0, 2}, {3, 1, 3, 1}}};
  const Size size = raster.size();
  for (int y = 0; y < size.height; ++y) {
    std::uint32_t* row = raster.row(y);
    for (int x = 0; x < size.width; ++x) {
      const int nudge = kDither[y & 3][x & 3];
      const int index = ((y + nudge) / kLatticeStep * points.width) + ((x + nudge) / kLatticeStep);
      row[x] = lit(row[x], lattice[index]);
    }
  }
}

}  // namespace emberdeep::window
