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
  const std::span<const std::string> ids = lexicon.ids(name_of(sheet));
  return {ids.begin(), ids.end()};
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
    const std::vector<std::string>& known = sprites.known[sheet];
    for (const auto& [key, value] : *members) {
      if (problems_.full()) return;
      const std::string name = lowercase(key);
      if (!contains(known, name)) {
        const std::vector<std::string_view> choices(known.begin(), known.end());
        decoder_.fail_unknown(value, name_of(sheet), key, choices);
      } else if (!drawn_.emplace(sheet, name).second) {
        decoder_.fail(value, in_quotes(key) + " is drawn twice");
      } else if (const auto* text = decoder_.expect<std::string>(value, "a drawing")) {
        sprites.sheets[sheet][name] = read_drawing(name, *text, value.origin());
      }
    }
  }

  Sprite read_drawing(std::string_view name, std::string_view text, const Origin& origin) {
    Sprite sprite;
    int rows = 0;
    int line = 0;
    for (const std::string_view written : split(text, '\n')) {
      const Origin here = origin.lines_later(line++);
      const std::u32string row = from_utf8(trimmed(written));
      if (row.empty() || rows++ >= Sprite::kSide) continue;
      if (const Failure failure = read_row(row, rows - 1, sprite)) {
        problems_.add(here, fmt::format("{}: {}", name, failure->message));
      }
    }
    if (rows != Sprite::kSide) {
      problems_.add(origin, fmt::format("{}: has {}, not 16", name, counted(rows, "row")));
    }
    return sprite;
  }

  Failure read_row(std::u32string_view row, int y, Sprite& sprite) const {
    if (row.size() != Sprite::kSide) {
      return Error{fmt::format("this row has {}, not 16", counted(count_of(row), "character"))};
    }
    for (int x = 0; x < Sprite::kSide; ++x) {
      const auto colour = palette_.find(row[x]);
      if (colour == palette_.end()) {
        return Error{in_quotes(to_utf8(row[x])) + " is not in the palette"};
      }
      sprite.pixels[(y * Sprite::kSide) + x] = colour->second;
    }
    return std::nullopt;
  }

  Problems& problems_;
  Decoder decoder_;
  std::map<char32_t, std::uint32_t> palette_{{U'.', 0}};
  std::set<std::pair<Sheet, std::string>> drawn_;  // By the pack being read.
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
