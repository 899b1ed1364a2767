// Every screen, at the smallest and largest sizes, with the longest names and the largest text.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

#include "base/algorithms.hpp"
#include "base/unicode.hpp"
#include "ui/scene/icons.hpp"
#include "ui/settings/settings.hpp"
#include "window/presenter.hpp"
#include "window/tour.hpp"

namespace emberdeep::window {
namespace {

struct Glass {
  Size pixels;
  double density = 1;
};

// Phones upright and on their sides, with and without a browser's bar; the smallest window; a
// tablet; a laptop; and 4K.
const std::array kGlasses{Glass{{360, 640}},  Glass{{360, 560}},          Glass{{640, 360}},
                          Glass{{640, 320}},  Glass{{1080, 2200}, 2.625}, Glass{{560, 360}},
                          Glass{{768, 1024}}, Glass{{720, 600}},          Glass{{900, 700}},
                          Glass{{1280, 800}}, Glass{{3840, 2160}}};

// More of everything than a run is likely to have, under names as long as a name may be.
void swell(ui::ScreenModel& model) {
  const std::string name = "Wormwood-Marchmont of Mummery II";
  if (auto* menu = std::get_if<ui::MenuPanel>(&model.panel)) {
    ui::Face& face = menu->rows[menu->selected].face;
    if (!face.name.empty() && menu->form != ui::Form::Commands) face.name = name;
  }
  if (!model.hud) return;
  ui::Hud& hud = *model.hud;
  hud.name = hud.route = name;
  hud.meters[0].value = "999/999";
  hud.meters[2].value = "600+1200";
  hud.news.emplace_back(12, ui::plain(name + " hits you for 12. "));
  hud.dashboard->statuses.assign(6, {ui::emblem("warning"), "99", {name}});
  hud.dashboard->boons.assign(16, {ui::emblem("keystone"), "", {name}});
  if (hud.creatures.empty()) return;
  for (ui::CreatureEntry& creature : hud.creatures) creature.label.text = name;
  hud.creatures.insert(hud.creatures.end(), 12, ui::CreatureEntry(hud.creatures.back()));
}

bool holds(Rect outer, Rect inner) {
  return intersection(outer, inner) == inner;
}

// What is wrong with what is shown, in words.
class Inspector {
 public:
  explicit Inspector(const Shown& shown) : shown_(shown), layout_(shown.layout) {
    for (const Box& box : layout_.boxes) {
      check_box(box);
      check_words(box);
    }
    check_hotspots();
    check_hero();
    if (shown.is<ui::PlayPanel>() && layout_.hotspot_for(ui::id_of(ui::Action::Menu)) == nullptr)
      faults.insert("there is no way to the menu");
  }

  std::set<std::string> faults;

 private:
  void check_box(const Box& box) {
    if (!holds(bounds(shown_.metrics.pixels), box.area)) faults.insert("a panel leaves the window");
    for (const Box& other : layout_.boxes) {
      if (&other < &box && other.area.overlaps(box.area))
        faults.insert(fmt::format("panels {} and {} overlap", &other - layout_.boxes.data(),
                                  &box - layout_.boxes.data()));
    }
  }

  void check_words(const Box& box) {
    std::vector<Rect> written;
    std::vector<Rect> plates;
    for (const Piece& part : box.pieces) {
      const Rect area = part.clip ? intersection(part.area, *part.clip) : part.area;
      if (std::holds_alternative<piece::Plate>(part.what)) plates.push_back(area);
      if (part.clip && area.width != part.area.width)
        faults.insert("something is wider than its list");
      const auto* words = std::get_if<piece::Words>(&part.what);
      if (words == nullptr) continue;
      const auto fault = [&](const char* what) {
        faults.insert(fmt::format("'{}' {}", to_utf8(words->text), what));
      };
      if (!holds(box.area, area)) fault("leaves its panel");
      if (words->text.ends_with(U'\u2026')) fault("is cut short");
      if (words->type.size < 10 * shown_.metrics.density) fault("is tiny");
      const auto crossed = [&](Rect plate) { return plate.overlaps(area) && !holds(plate, area); };
      if (std::ranges::any_of(plates, crossed)) fault("crosses a frame");
      if (std::ranges::any_of(written, [&](Rect other) { return other.overlaps(area); }))
        fault("is over other words");
      written.push_back(area);
    }
  }

  void check_hotspots() {
    const double fingertip = kFingertip * shown_.metrics.density;
    for (const Hotspot& hotspot : layout_.hotspots) {
      if (hotspot.role == Hotspot::Role::Tip) continue;
      const auto fault = [&](const char* what) {
        faults.insert(fmt::format("hotspot '{}' {}", hotspot.name, what));
      };
      if (std::min(hotspot.area.width, hotspot.area.height) < fingertip) fault("is too small");
      if (hotspot.clip && hotspot.clip->height < fingertip) fault("is in too short a list");
      const bool is_offered = hotspot.role >= Hotspot::Role::Key || hotspot.row != ui::ActionId{} ||
                              shown_.model.offers(hotspot.id);
      if (!is_offered) fault("does nothing");
      for (const Hotspot& other : layout_.hotspots) {
        const bool apart =
            &other >= &hotspot || other.role == Hotspot::Role::Tip || other.id == hotspot.row;
        if (!apart && !is_empty(intersection(other.shown(), hotspot.shown())))
          fault("is over another");
      }
    }
  }

  // A veil means that play has stopped for the screen.
  void check_hero() {
    if (!shown_.view || layout_.veil > 0) return;
    const Rect focus = shown_.view->pixels_of(shown_.model.map->focus());
    if (!holds(bounds(shown_.metrics.pixels), focus))
      faults.insert("the hero is out of the window");
    for (const Box& box : layout_.boxes) {
      if (box.kind != Box::Kind::Moment && box.area.contains(focus.centre()))
        faults.insert("a panel hides the hero");
    }
  }

  const Shown& shown_;
  const Layout& layout_;
};

Presenter staged(const Font& font, ui::ScreenModel model, ui::Device device, Glass glass,
                 Time now) {
  Presenter presenter(font, {});
  presenter.use(device);
  presenter.resize(glass.pixels, glass.density, now);
  presenter.present(std::move(model), now);
  return presenter;
}

struct EveryScreen : testing::TestWithParam<ui::Device> {};

TEST_P(EveryScreen, FitsEveryWindow) {
  const Font font = *Font::load();
  const Time now = Clock::now();
  std::set<std::size_t> panels;
  for (Stop& stop : tour(GetParam())) {
    panels.insert(stop.model.panel.index());
    swell(stop.model);
    stop.model.ambience.motion = false;
    for (const int text_size : {ui::Settings::kTextSizes.low, 100, ui::Settings::kTextSizes.high}) {
      // The sizes between are left to touch, which has the most buttons.
      if (GetParam() != ui::Device::Touch && text_size != ui::Settings::kTextSizes.high) continue;
      stop.model.text_size = text_size;
      Presenter presenter = staged(font, stop.model, GetParam(), kGlasses.front(), now);
      for (const Glass glass : kGlasses) {
        presenter.resize(glass.pixels, glass.density, now);
        const Shown shown = presenter.shown(now);
        for (const std::string& fault : Inspector(shown).faults)
          ADD_FAILURE() << fmt::format("{} at {}x{}, {}%: {}", stop.name, glass.pixels.width,
                                       glass.pixels.height, text_size, fault);
      }
    }
  }
  EXPECT_EQ(panels.size(), std::variant_size_v<ui::Panel>);
}

INSTANTIATE_TEST_SUITE_P(With, EveryScreen,
                         testing::Values(ui::Device::Mouse, ui::Device::Touch,
                                         ui::Device::Gamepad));

TEST(Tooltips, ExplainEverythingOnTheTitleAndInPlay) {
  const Font font = *Font::load();
  for (const Stop& stop : tour(ui::Device::Mouse)) {
    if (!std::holds_alternative<ui::PlayPanel>(stop.model.panel) &&
        !std::holds_alternative<ui::TitlePanel>(stop.model.panel))
      continue;
    for (const Glass glass : {Glass{{360, 640}}, Glass{{1280, 800}}}) {
      Presenter presenter = staged(font, stop.model, ui::Device::Mouse, glass, {});
      // A name plate is all words, and soon goes.
      presenter.arrange(Time{} + std::chrono::minutes(1));
      for (const Hotspot& hotspot : presenter.layout().hotspots)
        EXPECT_NE(hotspot.tip.title, "") << stop.name << ": " << hotspot.name;
    }
  }
}

TEST(Hotbar, ButtonsNeverMove) {
  const Font font = *Font::load();
  const std::vector<Stop> stops = tour(ui::Device::Touch);
  for (const Glass glass : kGlasses) {
    std::set<std::vector<Point>> places;
    for (const Stop& stop : stops) {
      if (!std::holds_alternative<ui::PlayPanel>(stop.model.panel)) continue;
      const Presenter presenter = staged(font, stop.model, ui::Device::Touch, glass, {});
      std::vector<Point> corners;
      for (const ui::Action action : {ui::Action::Heal, ui::Action::Wait, ui::Action::Fight,
                                      ui::Action::Pack, ui::Action::Menu})
        corners.push_back(presenter.layout().hotspot_for(ui::id_of(action))->area.corner());
      places.insert(corners);
    }
    EXPECT_EQ(places.size(), 1U);
  }
}

// A browser allows any size at all, as while its pane is dragged shut.
TEST(Painter, DrawsEveryScreenInASliverAndRecovers) {
  const Font font = *Font::load();
  const Owned<SDL_Surface, SDL_DestroySurface> surface(
      SDL_CreateSurface(64, 64, SDL_PIXELFORMAT_XRGB8888));
  const Owned<SDL_Renderer, SDL_DestroyRenderer> renderer(
      SDL_CreateSoftwareRenderer(surface.get()));
  Painter painter(renderer.get(), font, base_sprites());
  const Time now = Clock::now();
  for (Stop& stop : tour(ui::Device::Touch)) {
    stop.model.ambience.motion = false;
    Presenter presenter = staged(font, stop.model, ui::Device::Touch, kGlasses.front(), now);
    for (const Size sliver : {Size{1, 1}, Size{900, 2}, Size{2, 700}, Size{60, 60}}) {
      presenter.resize(sliver, 1, now);
      painter.paint(presenter.sketch(now));
    }
    presenter.resize(kGlasses.front().pixels, 1, now);
    const Shown shown = presenter.shown(now);
    EXPECT_THAT(Inspector(shown).faults, testing::IsEmpty()) << stop.name;
  }
}

// With EMBERDEEP_SCREENSHOTS set to a folder, this also saves each picture there.
TEST(Painter, DrawsEveryScreenWideAndTall) {
  const char* folder = std::getenv("EMBERDEEP_SCREENSHOTS");
  const Font font = *Font::load();
  const Time now = Clock::now();
  for (const auto& [shape, device, glass] :
       {std::tuple("wide", ui::Device::Mouse, Glass{{1280, 800}}),
        std::tuple("tall", ui::Device::Touch, Glass{{360, 640}}),
        std::tuple("low", ui::Device::Gamepad, Glass{{640, 360}})}) {
    const Owned<SDL_Surface, SDL_DestroySurface> surface(
        SDL_CreateSurface(glass.pixels.width, glass.pixels.height, SDL_PIXELFORMAT_XRGB8888));
    const Owned<SDL_Renderer, SDL_DestroyRenderer> renderer(
        SDL_CreateSoftwareRenderer(surface.get()));
    Painter painter(renderer.get(), font, base_sprites());
    std::set<std::size_t> pictures;
    const std::vector<Stop> stops = tour(device);
    for (const Stop& stop : stops) {
      Presenter presenter = staged(font, stop.model, device, glass, now);
      presenter.stir(now);
      const bool is_moment = stop.name == "ember" || stop.name == "boss";
      presenter.sketch(now + milliseconds(1500));
      painter.paint(presenter.sketch(now + milliseconds(is_moment ? 1600 : 4000)));
      SDL_RenderPresent(renderer.get());
      const std::string_view bytes(static_cast<const char*>(surface->pixels),
                                   static_cast<std::size_t>(surface->pitch) * surface->h);
      pictures.insert(std::hash<std::string_view>()(bytes));
      if (folder != nullptr)
        SDL_SaveBMP(surface.get(), fmt::format("{}/{}_{}.bmp", folder, shape, stop.name).c_str());
    }
    EXPECT_EQ(pictures.size(), stops.size()) << "two stops of the tour show the same screen";
  }
}

}  // namespace
}  // namespace emberdeep::window
