#include "sprites/sprites.hpp"

#include <fmt/format.h>

#include <charconv>
#include <set>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/decoder.hpp"
#include "model/terrain.hpp"

namespace emberdeep {
namespace {

constexpr std::uint32_t kOpaque = 0xff000000;

std::vector<std::string> terrain_names(const Lexicon& lexicon) {
  std::vector<std::string> prefixes{""};
  for (const std::string& act : lexicon.ids(tag::Act::kNoun)) prefixes.push_back(act + "_");
  std::vector<std::string> all;
  for (const std::string& prefix : prefixes) {
    for (const std::string& id : lexicon.ids(kNounOf<Terrain>)) {
      const std::string name = prefix + id;
      const bool wall = id == lexicon.id_of(Terrain::Wall);
      all.push_back(name);
      for (int n = wall ? 0 : 2; n <= (wall ? kWallShapes - 1 : kMostVariants); ++n) {
        all.push_back(fmt::format("{}_{}", name, n));
      }
    }
  }
  return all;
}

std::vector<std::string> names_in(Sheet sheet, const Lexicon& lexicon) {
  if (sheet == Sheet::Terrain) return terrain_names(lexicon);
  if (sheet == Sheet::Overlay) return {kOverlays.begin(), kOverlays.end()};
  std::vector<std::string> all;
  if (sheet == Sheet::Icon) return all;
  std::string_view noun = name_of(sheet);
  if (sheet == Sheet::Figure) noun = "monster";
  if (sheet == Sheet::Portrait) noun = "kit";
  if (sheet == Sheet::Scene) {
    noun = "ending";
    all = {kScenes.begin(), kScenes.end()};
  }
  append(all, lexicon.ids(noun));
  return all;
}

// The size that a sheet's drawings must have. Only a scene takes its size from its own text.
Size size_in(Sheet sheet, std::string_view text) {
  if (sheet != Sheet::Scene) {
    const int side = Sprite::kSide * (sheet == Sheet::Figure || sheet == Sheet::Portrait ? 2 : 1);
    return {side, side};
  }
  Size size;
  for (const std::string_view row : split(text, '\n')) {
    if (!trimmed(row).empty() && size.height++ == 0) size.width = count_of(from_utf8(trimmed(row)));
  }
  return {std::clamp(size.width, 1, kLargestScene), std::clamp(size.height, 1, kLargestScene)};
}

std::optional<std::uint32_t> parse_colour(std::string_view text) {
  if (text.size() != 7 || text.front() != '#') return std::nullopt;
  std::uint32_t colour = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, colour, 16).ptr != end) return std::nullopt;
  return kOpaque | colour;
}

class SpriteReader {
 public:
  SpriteReader(const Lexicon& lexicon, Problems& problems)
      : problems_(problems), decoder_(lexicon, problems) {}

  // A palette serves every file of its pack, so all are read before any sprite.
  void read_pack(const SpritePack& pack, Sprites& sprites) {
    std::vector<Node> documents;
    for (const SourceFile& file : pack) {
      if (std::optional<Node> parsed = parse_toml(file, problems_)) documents.push_back(*parsed);
    }
    std::vector<std::pair<Sheet, const Node*>> tables;
    for (const Node& document : documents) {
      TableKeys keys(document, decoder_);
      if (const Node* palette = keys.take("palette", false)) read_palette(*palette);
      for (const Sheet sheet : kAll<Sheet>) {
        if (const Node* table = keys.take(name_of(sheet), false)) tables.emplace_back(sheet, table);
      }
      keys.finish();
    }
    drawn_.clear();
    for (const auto& [sheet, table] : tables) read_sheet(sheet, *table, sprites);
    is_first_pack_ = false;
  }

 private:
  void read_palette(const Node& table) {
    const auto* members = decoder_.expect<Node::Members>(table, "a table");
    if (!members) return;
    for (const auto& [key, value] : *members) {
      const auto* text = value.as<std::string>();
      const auto colour = text ? parse_colour(*text) : std::nullopt;
      if (key.size() != 1 || key[0] <= ' ' || key[0] > '~' || key[0] == '.') {
        decoder_.fail(value, in_quotes(key) + " must be one ASCII character, and not '.'");
        continue;
      }
      if (!colour) decoder_.fail(value, in_quotes(key) + " must be a colour such as \"#ffaf5f\"");
      palette_[key[0]] = colour.value_or(kOpaque);
    }
  }

  void read_sheet(Sheet sheet, const Node& table, Sprites& sprites) {
    const auto* members = decoder_.expect<Node::Members>(table, "a table");
    if (!members) return;
    std::vector<std::string>& known = sprites.known[sheet];
    for (const auto& [key, value] : *members) {
      if (problems_.full()) return;
      const std::string name = lowercase(key);
      if (sheet == Sheet::Icon && is_first_pack_) known.push_back(name);
      if (!contains(known, name)) {
        const std::vector<std::string_view> choices(known.begin(), known.end());
        decoder_.fail_unknown(value, name_of(sheet), key, choices);
      } else if (!drawn_.emplace(sheet, name).second) {
        decoder_.fail(value, in_quotes(key) + " is drawn twice");
      } else if (const auto* text = decoder_.expect<std::string>(value, "a drawing")) {
        // A mod that redraws a boss does not want the game's large picture of it.
        if (sheet == Sheet::Monster && !drawn_.contains({Sheet::Figure, name}))
          sprites.sheets[Sheet::Figure].erase(name);
        sprites.sheets[sheet][name] =
            read_drawing(name, *text, size_in(sheet, *text), value.origin());
      }
    }
  }

  Sprite read_drawing(std::string_view name, std::string_view text, Size size,
                      const Origin& origin) {
    Sprite sprite{size};
    sprite.pixels.resize(static_cast<std::size_t>(size.width) * size.height);
    int rows = 0;
    int line = 0;
    for (const std::string_view written : split(text, '\n')) {
      const Origin here = origin.lines_later(line++);
      const std::u32string row = from_utf8(trimmed(written));
      if (row.empty() || rows++ >= size.height) continue;
      if (const Failure failure = read_row(row, rows - 1, sprite)) {
        problems_.add(here, fmt::format("{}: {}", name, failure->message));
      }
    }
    if (rows != size.height) {
      problems_.add(origin,
                    fmt::format("{}: has {}, not {}", name, counted(rows, "row"), size.height));
    }
    return sprite;
  }

  Failure read_row(std::u32string_view row, int y, Sprite& sprite) const {
    const int width = sprite.size.width;
    if (count_of(row) != width) {
      return Error{
          fmt::format("this row has {}, not {}", counted(count_of(row), "character"), width)};
    }
    for (int x = 0; x < width; ++x) {
      const auto colour = palette_.find(row[x]);
      if (colour == palette_.end()) {
        return Error{in_quotes(to_utf8(row[x])) + " is not in the palette"};
      }
      sprite.pixels[(y * width) + x] = colour->second;
    }
    return std::nullopt;
  }

  Problems& problems_;
  Decoder decoder_;
  std::map<char32_t, std::uint32_t> palette_{{U'.', 0}};
  std::set<std::pair<Sheet, std::string>> drawn_;  // By the pack being read.
  bool is_first_pack_ = true;
};

}  // namespace

Result<Sprites> load_sprites(const std::vector<SpritePack>& packs, const Lexicon& lexicon) {
  Problems problems;
  SpriteReader reader(lexicon, problems);
  Sprites sprites;
  for (const Sheet sheet : kAll<Sheet>) sprites.known[sheet] = names_in(sheet, lexicon);
  append(sprites.terrains, lexicon.ids(kNounOf<Terrain>));
  for (const SpritePack& pack : packs) reader.read_pack(pack, sprites);
  if (!problems.empty()) return problems.error();
  return sprites;
}

}  // namespace emberdeep
