#include "window/layout/block.hpp"

#include <algorithm>

namespace emberdeep::window {
namespace {

void drop_empty(std::vector<Block>& blocks) {
  std::erase_if(blocks, [](const Block& block) { return block.size == Size{}; });
}

}  // namespace

void Block::put(Block other, Point corner) {
  const auto take = [&](auto& mine, auto& theirs) {
    for (auto& part : theirs) {
      part.area = moved(part.area, corner);
      if constexpr (requires { part.clip; }) {
        if (part.clip) part.clip = moved(*part.clip, corner);
      }
      mine.push_back(std::move(part));
    }
  };
  take(pieces, other.pieces);
  take(hotspots, other.hotspots);
  take(scrollers, other.scrollers);
}

int aligned(Align align, int slack) {
  return slack * static_cast<int>(align) / 2;
}

Block space(Size size) {
  return {size};
}

Block filled(Size size, decltype(Piece::what) what) {
  return backed({size}, std::move(what));
}

Block column(std::vector<Block> blocks, int gap, Align align) {
  drop_empty(blocks);
  Block whole;
  for (const Block& block : blocks) whole.size.width = std::max(whole.size.width, block.size.width);
  int top = 0;
  for (Block& block : blocks) {
    whole.size.height = top + block.size.height;
    const Point corner{aligned(align, whole.size.width - block.size.width), top};
    whole.put(std::move(block), corner);
    top = whole.size.height + gap;
  }
  return whole;
}

Block row(std::vector<Block> blocks, int gap, Align align) {
  drop_empty(blocks);
  Block whole;
  for (const Block& block : blocks)
    whole.size.height = std::max(whole.size.height, block.size.height);
  int left = 0;
  for (Block& block : blocks) {
    whole.size.width = left + block.size.width;
    const Point corner{left, aligned(align, whole.size.height - block.size.height)};
    whole.put(std::move(block), corner);
    left = whole.size.width + gap;
  }
  return whole;
}

int width_in_row(const Block& block, int gap) {
  return block.size.width > 0 ? block.size.width + gap : 0;
}

int column_width(int width, int columns, int gap) {
  return ((width + gap) / columns) - gap;
}

Block flow(std::vector<Block> blocks, int width, int gap, Align align) {
  drop_empty(blocks);
  std::vector<Block> rows;
  std::vector<Block> current;
  int used = 0;
  for (Block& block : blocks) {
    if (used > 0 && used + block.size.width > width) {
      rows.push_back(row(std::exchange(current, {}), gap));
      used = 0;
    }
    used += block.size.width + gap;
    current.push_back(std::move(block));
  }
  rows.push_back(row(std::move(current), gap));
  return column(std::move(rows), gap, align);
}

Block sized(Block block, Size size, Align across, Align down) {
  Block whole{{std::max(size.width, block.size.width), std::max(size.height, block.size.height)}};
  const Point corner{aligned(across, whole.size.width - block.size.width),
                     aligned(down, whole.size.height - block.size.height)};
  whole.put(std::move(block), corner);
  return whole;
}

Block padded(Block block, int across, int down) {
  const Size size{block.size.width + (2 * across), block.size.height + (2 * down)};
  return sized(std::move(block), size);
}

Block backed(Block block, decltype(Piece::what) what) {
  block.pieces.insert(block.pieces.begin(), {bounds(block.size), std::move(what)});
  return block;
}

Block framed(Block block, piece::Plate plate, int padding) {
  return backed(padded(std::move(block), padding, padding), plate);
}

// Hotspots are searched from the end, so this one goes first and any within it win.
Block pressable(Block block, Hotspot hotspot) {
  hotspot.area = bounds(block.size);
  block.hotspots.insert(block.hotspots.begin(), std::move(hotspot));
  return block;
}

}  // namespace emberdeep::window
