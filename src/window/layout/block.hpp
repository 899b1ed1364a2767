#pragma once

// Layout by stacking blocks.
//
// A block is something that is laid out already: a size, the pieces to draw in it, and the places
// in it that can be pressed. Whoever makes one is told how wide it may be, and finds out how tall
// it is. Larger blocks are made of smaller, and nothing is measured twice:
//
//   framed(column({ row({icon, name}), text(about, width) }), Skin::Panel, padding)
//
// No font is drawn and no event is read here, so a test can lay out any screen at any size, and
// look for overlaps in plain rectangles.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ui/model/screen_model.hpp"
#include "window/geometry.hpp"
#include "window/paint/font.hpp"
#include "window/tint.hpp"

namespace emberdeep::window {

enum class Skin : std::uint8_t {
  Panel,  // A dialog.
  Glass,  // The map shows through.
  Button,
  Primary,  // The button that is most likely wanted.
  Greyed,   // One that would be refused.
  Well,     // Sunk into a panel.
  Selected,
};

namespace piece {

struct Plate {
  Skin skin{};
  std::optional<ui::Rgb> trim;  // In place of the skin's own.
};

struct Words {
  std::u32string text;
  Type type;
  Tint ink;
  bool edged = false;
};

// An icon, as large as fits when scaled by a whole number.
struct Art {
  enum class Look : std::uint8_t { Plain, Greyed, Ghost };

  ui::Icon icon;
  Look look = Look::Plain;
};

struct Illustration {
  static constexpr Size kBanner{128, 48};  // The size of the Ember's scene, and of each ending's.

  std::string id;
};

struct Gauge {
  int amount = 0;
  int most = 1;
  int change = 0;  // A gain or loss that is being previewed.
  ui::Rgb colour;
};

// The lantern, in a ring of four notches.
struct Dial {
  Flame flame{};
  std::optional<ui::Icon> wick;
};

// A soft round light.
struct Halo {
  ui::Rgb colour;
};

// The floor in small.
struct Minimap {};

}  // namespace piece

struct Piece {
  Rect area;
  std::variant<Tint, piece::Plate, piece::Words, piece::Art, piece::Illustration, piece::Gauge,
               piece::Dial, piece::Halo, piece::Minimap>
      what;
  std::optional<Rect> clip;
};

// A place that answers to the pointer.
struct Hotspot {
  enum class Role : std::uint8_t {
    Tip,  // It only explains itself.
    Button,
    Row,       // Of a menu. Pointing selects it.
    Card,      // A row that must be seen before it is taken, so a first tap only selects it.
    Tile,      // A first click only selects it too.
    Slot,      // A button that can be dragged to another.
    Key,       // Of the keyboard on screen. The id's index is its character.
    Timeline,  // The id's index is its last move.
  };

  Role role = Role::Button;
  ui::ActionId id;
  std::string name;
  ui::Card tip;
  ui::ActionId row;  // For a button that lies in a row, the row to select first.
  bool selected = false;
  bool refused = false;
  Rect area;
  std::optional<Rect> clip;

  Rect shown() const { return clip ? intersection(area, *clip) : area; }
  bool is_row() const { return role >= Role::Row && role <= Role::Tile; }
};

// A screen has a list, and may have a description beside it.
enum class Pane : std::uint8_t { Main, Side };
constexpr auto names(Pane /*tag*/) {
  return words("main", "side");
}

struct Scroller {
  Pane pane{};
  Rect area;
  int offset = 0;
  int most = 0;
};

struct Block {
  Size size;
  std::vector<Piece> pieces;
  std::vector<Hotspot> hotspots;
  std::vector<Scroller> scrollers;

  // Lays another over this one, which does not grow.
  void put(Block other, Point corner);
};

enum class Align : std::uint8_t { Start, Centre, End };

// How much of the room to spare comes before something that is so aligned.
int aligned(Align align, int slack);

Block space(Size size);
Block filled(Size size, decltype(Piece::what) what);
// Blocks with no size take no gap.
Block column(std::vector<Block> blocks, int gap, Align align = Align::Start);
Block row(std::vector<Block> blocks, int gap, Align align = Align::Centre);
// What a block takes from a row, with its gap.
int width_in_row(const Block& block, int gap);
// The width of each, when `width` is shared between equal columns.
int column_width(int width, int columns, int gap);
// Fills rows from left to right, as words fill lines.
Block flow(std::vector<Block> blocks, int width, int gap, Align align = Align::Start);
// Makes the block at least this large.
Block sized(Block block, Size size, Align across = Align::Centre, Align down = Align::Centre);
Block padded(Block block, int across, int down);
// Draws something behind the whole block.
Block backed(Block block, decltype(Piece::what) what);
Block framed(Block block, piece::Plate plate, int padding);
Block pressable(Block block, Hotspot hotspot);

}  // namespace emberdeep::window
