#include "music/score/library.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "music/score/arrange.hpp"
#include "music/score/notation.hpp"

namespace emberdeep::music {
namespace {

constexpr std::size_t kMostPackBytes = 256 * limits::kKiB;
constexpr int kMostParts = 16;
constexpr auto kStages = words("title", "escape", "death");

class PackReader {
 public:
  PackReader(Library& library, Phrases& phrases, Problems& problems)
      : library_(library), phrases_(phrases), problems_(problems), decoder_(no_ids_, problems) {}

  // A phrase serves every file of its pack, so all are read before any piece.
  void read(const Pack& pack) {
    const std::vector<Node> documents = parse(pack);
    Phrases added;
    for (const Node& document : documents) {
      TableKeys keys(document, decoder_);
      each_entry(keys, "phrase", [&](const std::string& id, const Node& text) {
        added[id] = read_notes(text, phrases_, budget_, decoder_).value_or(Bars{});
      });
    }
    // Each piece that quotes a broken phrase would seem to be broken too.
    if (!problems_.empty()) return;
    for (auto& [id, bars] : added) phrases_[id] = std::move(bars);
    for (const Node& document : documents) read_tables(document);
  }

 private:
  std::vector<Node> parse(const Pack& pack) {
    std::vector<Node> documents;
    std::size_t bytes = 0;
    for (const SourceFile& file : pack) {
      bytes += file.bytes.size();
      if (bytes > kMostPackBytes) {
        problems_.add(
            {std::make_shared<const std::string>(file.name), 1},
            fmt::format("a pack's music may take at most {} KiB", kMostPackBytes / limits::kKiB));
        return {};
      }
      if (auto parsed = parse_toml(file, problems_)) documents.push_back(std::move(*parsed));
    }
    return documents;
  }

  void each_entry(TableKeys& keys, std::string_view key, const auto& read_entry) {
    const Node* table = keys.take(key, false);
    const Decoder::Scope outer(decoder_, key);
    const auto* members = table ? decoder_.expect<Node::Members>(*table, "a table") : nullptr;
    if (!members) return;
    for (const auto& [written, value] : *members) {
      if (problems_.count() >= kMostMistakes) return;
      const std::string id = lowercase(written);
      if (id.size() > 2 * limits::kNameLength) {
        decoder_.fail(value, in_quotes(written) + " is too long for an id");
      } else if (!written_.emplace(key, id).second) {
        decoder_.fail(value, in_quotes(written) + " is written twice");
      } else {
        const Decoder::Scope inner(decoder_, id);
        read_entry(id, value);
      }
    }
  }

  void read_tables(const Node& document) {
    TableKeys keys(document, decoder_);
    keys.take("phrase", false);
    each_entry(keys, "ambience", [&](const std::string& id, const Node& table) {
      Murmurs& murmurs = library_.ambiences[id] = {};
      FieldReader field(table, decoder_);
      for (const Murmur murmur : kAll<Murmur>) field(name_of(murmur), murmurs[murmur], kPercent);
      field.finish();
    });
    for (const Shelf shelf : kAll<Shelf>) {
      each_entry(keys, name_of(shelf), [&](const std::string& id, const Node& table) {
        if (shelf == Shelf::Stage && !contains(kStages, id)) {
          decoder_.fail_unknown(table, "stage", id, kStages);
        }
        library_.shelves[shelf][id] = read_piece(table);
      });
    }
    keys.finish();
  }

  Piece read_piece(const Node& table) {
    const std::size_t mistakes = problems_.count();
    Score score;
    FieldReader field(table, decoder_);
    field("tempo", score.tempo, {30, 240});
    field("beats", score.beats, {2, 12});
    field("loops", score.loops);
    if (const Node* text = field.take("chords", false)) {
      const Decoder::Scope scope(decoder_, "chords");
      score.chords = read_chords(*text, budget_, decoder_).value_or(Bars{});
    }
    if (const Node* parts = field.take("part", true)) score.parts = read_parts(*parts);
    field.finish();
    if (problems_.count() > mistakes || budget_.is_spent()) return {};
    return arrange(score, table, budget_, decoder_);
  }

  std::vector<Part> read_parts(const Node& node) {
    const Decoder::Scope scope(decoder_, "part");
    const auto* list = decoder_.expect<Node::List>(node, "a list");
    if (!list) return {};
    if (list->empty() || count_of(*list) > kMostParts) {
      decoder_.fail(node, fmt::format("a piece must have from 1 to {} parts", kMostParts));
      return {};
    }
    std::vector<Part> parts;
    for (const Node& table : *list) parts.push_back(read_part(table));
    return parts;
  }

  Part read_part(const Node& table) {
    Part part;
    FieldReader field(table, decoder_);
    field("instrument", part.instrument);
    field("layer", part.layer);
    field("volume", part.volume, kPercent);
    field("pan", part.pan, {-100, 100});
    field("transpose", part.transpose, {-48, 48});
    field("close", part.close);
    if (const Node* name = field.take("lowest", false)) {
      const auto* text = name->as<std::string>();
      const std::optional<int> pitch = text ? pitch_named(*text) : std::nullopt;
      if (!pitch) decoder_.fail(*name, "'lowest' must be a note from C1 to B7, such as \"A2\"");
      part.lowest = pitch.value_or(part.lowest);
    }
    if (const Node* text = field.take("notes", true)) {
      const Decoder::Scope scope(decoder_, "notes");
      part.bars = read_notes(*text, phrases_, budget_, decoder_).value_or(Bars{});
    }
    field.finish();
    return part;
  }

  static constexpr Between kPercent{0, 100};
  static constexpr std::size_t kMostMistakes = 50;

  Library& library_;
  Phrases& phrases_;
  Problems& problems_;
  Lexicon no_ids_;
  Decoder decoder_;
  NoteBudget budget_;
  std::set<std::pair<std::string_view, std::string>> written_;
};

}  // namespace

Result<Library> load_music(const std::vector<Pack>& packs) {
  Library library;
  Phrases phrases;
  Problems problems;
  for (const Pack& pack : packs) {
    PackReader(library, phrases, problems).read(pack);
    if (!problems.empty()) return problems.error();
    if (&pack != &packs.front()) continue;
    for (const auto& [id, piece] : library.shelves[Shelf::Act]) library.first_acts.push_back(id);
  }
  return library;
}

}  // namespace emberdeep::music
