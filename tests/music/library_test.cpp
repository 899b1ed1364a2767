#include <fmt/format.h>

#include <array>
#include <fstream>
#include <set>
#include <sstream>

#include "music/listening.hpp"

namespace emberdeep::music {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// At this tempo a beat is 100 ticks. The part's keys start on line 5.
std::string piece_text(const std::string& part, const std::string& chords = "Dm | Bb") {
  return fmt::format("[act.a]\ntempo = 120\nchords = '{}'\n[[act.a.part]]\n{}\n", chords, part);
}

// Each note as start+length:pitch.
std::string notes_of(const std::string& part, const std::string& chords = "Dm | Bb") {
  const Library library =
      loaded({{{"a.toml", piece_text(part, chords)}, {"b.toml", "phrase.up = 'C4 D4'"}}});
  std::string text;
  for (const Note& note : library.shelves[Shelf::Act].at("a").notes) {
    text += fmt::format("{}{}+{}:{}", text.empty() ? "" : " ", note.start, note.length, note.pitch);
  }
  return text;
}

std::string mistakes_in(const std::string& text) {
  const Result<Library> library = load_music({{{"a.toml", text}}});
  return library ? "none" : library.error().message;
}

std::string times(int count, const std::string& text) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

TEST(Notation, SharesABarBetweenItsSteps) {
  EXPECT_EQ(notes_of("notes = 'C4 - . F#4 | - Bb2+D3'"),
            "0+200:60 300+300:66 600+200:46 600+200:50");
  EXPECT_EQ(notes_of("notes = '''\nC#4 x2  # Twice.\n'''"), "0+400:61 400+400:61");
  EXPECT_EQ(notes_of("notes = '@up | @up-2'\ntranspose = 12"),
            "0+200:72 200+200:74 400+200:70 600+200:72");
}

TEST(Notation, TakesNumbersFromTheChord) {
  EXPECT_EQ(notes_of("notes = '1 10'"), "0+200:50 200+200:65 400+200:46 600+200:62");
  EXPECT_EQ(notes_of("notes = '5 15'", "C G"), "0+200:55 200+200:79");
  EXPECT_EQ(notes_of("notes = '1+3+5'\ninstrument = 'pad'\nlowest = 'C4'\nclose = true"),
            "0+800:62 0+800:65 0+400:69 400+400:70");
}

TEST(Loader, GivesTheFileLineAndCause) {
  EXPECT_EQ(mistakes_in(piece_text("notes = '''\nC4\nC4 H4\n'''")),
            "a.toml:7: act.a.part.notes: 'H4' is not a note from C1 to B7, such as 'F#4' or 'Bb2'");
  const std::vector<std::array<std::string, 3>> cases{
      {piece_text("notes = 'C4 D4 E4'"), "5", "a bar of 3 steps does not fit 4 beats"},
      {piece_text("notes = 'C4 x3'"), "3", "2 bars do not go evenly into the piece's 3"},
      {piece_text("notes = '1 2'"), "5", "'2' is not in a chord"},
      {piece_text("notes = 'C4+'"), "5", "'' is not a note"},
      {piece_text("notes = 'C9'"), "5", "'C9' is not a note"},
      {piece_text("notes = '1'", "Dm7"), "3", "'Dm7' is not a chord"},
      {piece_text("notes = '1'", "."), "5", "a number needs a chord"},
      {piece_text("notes = '@lost'"), "5", "unknown phrase 'lost'"},
      {piece_text("notes = '@lost C4'"), "5", "a phrase must stand alone"},
      {piece_text("notes = '@p+99'\n[phrase]\np = 'C4'"), "5", "at most 48 semitones"},
      {piece_text("notes = 'C7'\ntranspose = 12"), "5", "beyond the range"},
      {piece_text("notes = 'C4 x0'"), "5", "'x0' is not a repeat"},
      {piece_text("notes = ' | '"), "5", "there are no bars"},
      {piece_text("notes = 4"), "5", "expected music in quotes"},
      {piece_text("volume = 5"), "4", "the key 'notes' is missing"},
      {piece_text("notes = 'C4'\ninstrument = 'hrap'"), "6", "the nearest is 'harp'"},
      {piece_text("notes = 'C4'\nvolume = 101"), "6", "it must be from 0 to 100"},
      {piece_text("notes = 'C4'\nlowest = 3"), "6", "'lowest' must be a note"},
      {piece_text("notes = 'C4'\nlayr = 'low'"), "6", "unknown key 'layr'"},
      {"[act.a]\ntempo = 0\npart = [{ notes = 'C4' }]", "2", "0 is out of range"},
      {"[stage.titel]\npart = [{ notes = 'C4' }]", "1", "the nearest is 'title'"},
      {"[ambience.a]\nwind = 500", "2", "500 is out of range"},
      {"[ambience.a]\n[ambience.A]", "1", "is written twice"},
      {"[acts.a]", "1", "unknown key 'acts'"},
      {"act = 3", "1", "expected a table"},
      {"\n[act", "2", "not valid TOML"}};
  for (const auto& [text, line, cause] : cases) {
    const std::string message = mistakes_in(text);
    EXPECT_THAT(message, testing::StartsWith("a.toml:" + line + ": ")) << text;
    EXPECT_THAT(message, HasSubstr(cause));
    EXPECT_THAT(message, testing::Not(HasSubstr("\n"))) << "one mistake, one message";
  }
}

TEST(Loader, RefusesWhatWouldCostTooMuch) {
  const auto part = [](const std::string& notes) { return piece_text("notes = '" + notes + "'"); };
  EXPECT_THAT(mistakes_in(part("C4 x200 | C4 x200")), HasSubstr("at most 256 bars"));
  EXPECT_THAT(mistakes_in(part("C4 x99999999999999999999")), HasSubstr("is not a repeat"));
  EXPECT_THAT(mistakes_in(part(times(36, "C4 "))), HasSubstr("at most 32 steps"));
  EXPECT_THAT(mistakes_in(part(times(6, "C4+") + "C4")), HasSubstr("at most 6 notes"));
  EXPECT_THAT(mistakes_in(times(17, "[[act.a.part]]\nnotes = 'C4'\n")), HasSubstr("to 16 parts"));
  EXPECT_THAT(mistakes_in(std::string(300'000, '#')), HasSubstr("at most 256 KiB"));
  EXPECT_THAT(mistakes_in("[phrase]\na = '@a'"), HasSubstr("unknown phrase"));
  EXPECT_THAT(mistakes_in("phrase.big = '" + times(32, "C1+C2+C3+C4+C5+C6 ") + "x256'\n" +
                          times(16, "[[act.a.part]]\nnotes = '@big'\n")),
              HasSubstr("at most 200000 notes"));
}

TEST(Loader, LetsALaterPackAddReplaceAndQuote) {
  const Library library = loaded({embedded_folder("music"), {{"mod.toml", R"(
act.forge.part = [{ notes = "@ember" }]
act.ice.part = [{ notes = "C4" }]
boss.lampless.part = [{ notes = "C4" }])"}}});
  EXPECT_EQ(library.shelves[Shelf::Act].at("forge").notes.size(), 5U);
  EXPECT_THAT(library.first_acts, ElementsAre("cellars", "forge", "warrens"));
  EXPECT_EQ(programme_for({Occasion::Floor, "ice"}, library).piece,
            &library.shelves[Shelf::Act].at("ice"));
  EXPECT_EQ(programme_for({Occasion::Boss, "forge", "lampless"}, library).piece,
            &library.shelves[Shelf::Boss].at("lampless"));
}

TEST(Programme, FindsMusicForWhatHasNone) {
  const auto& shelves = built_in().shelves;
  const Programme floor = programme_for({Occasion::Floor, "ice"}, built_in());
  const auto act = std::ranges::find(shelves[Shelf::Act], floor.piece,
                                     [](const auto& entry) { return &entry.second; });
  ASSERT_NE(act, shelves[Shelf::Act].end());
  EXPECT_EQ(floor.murmurs, built_in().ambiences.at(act->first));
  EXPECT_EQ(programme_for({Occasion::Boss, "ice", "yeti"}, built_in()).piece,
            &shelves[Shelf::Boss].at(act->first));
  EXPECT_EQ(programme_for({.occasion = Occasion::Victory, .ending_id = "thaw"}, built_in()).piece,
            &shelves[Shelf::Ending].at("dawn"));
  EXPECT_EQ(programme_for({Occasion::Floor, "ice"}, Library{}).piece, nullptr);
}

TEST(Music, CoversEveryActAndEnding) {
  std::set<const Piece*> pieces;
  for (const SourceFile& file : embedded_folder("content")) {
    if (file.name != "acts.toml" && file.name != "endings.toml") continue;
    Problems problems;
    const Node document = parse_toml(file, problems).value();
    const auto& [table, entries] = document.as<Node::Members>()->front();
    for (const auto& [id, entry] : *entries.as<Node::Members>()) {
      pieces.insert(&built_in().shelves[from_name<Shelf>(table).value()].at(id));
      if (table != "act") continue;
      pieces.insert(&built_in().shelves[Shelf::Boss].at(id));
      EXPECT_TRUE(built_in().ambiences.contains(id)) << id;
    }
  }
  EXPECT_EQ(pieces.size() + built_in().shelves[Shelf::Stage].size(), every_piece().size());
}

TEST(Music, TheManualsExampleLoads) {
  std::ostringstream page;
  page << std::ifstream(EMBERDEEP_SOURCE "/docs/music.md").rdbuf();
  const std::string text = page.str();
  const std::size_t start = text.find("```toml\n") + 8;
  const std::string example = text.substr(start, text.find("```", start) - start);
  const Library library = loaded({embedded_folder("music"), {{"example.toml", example}}});
  EXPECT_TRUE(library.shelves[Shelf::Act].contains("crypt"));
}

}  // namespace
}  // namespace emberdeep::music
