#include "reader/dialogue.hpp"
#include "support/floors.hpp"

namespace emberdeep {
namespace {

// What a synthesiser would say, in its own phonetic spelling and without the marks of stress.
std::string phonemes(std::string_view text) {
  Finished run =
      run_program({"espeak-ng", "-q", "-x", "-v", "en", "--stdin"}, std::string(text) + "\n");
  EXPECT_EQ(run.status, 0) << "espeak-ng is needed: " << run.err;
  std::erase_if(run.out, [](char mark) { return mark == '\'' || mark == ','; });
  std::ranges::replace(run.out, '\n', ' ');
  return " " + std::string(trimmed(run.out)) + " ";
}

// The replies to a tour of every kind of screen.
std::string tour() {
  std::string heard;
  const auto visit = [&](Dialogue& game, std::initializer_list<const char*> lines) {
    heard += game.reply();
    for (const char* line : lines) heard += game.ask(line);
  };
  const TempDir home;
  Dialogue lobby(home, {"--seed", "1", "--mod", write_steady_mod(home)});
  visit(lobby, {"examine 1", "examine 2", "settings", "examine 2", "back", "1", "discoveries",
                "help", "help rules", "help map", "help stats", "character", "status", "search",
                "back", "menu", "back"});
  const TempDir other;
  Dialogue game(other,
                on_floor(other, drawn("@.o..T",
                                      "hp = 24\ngear = [{ kind = 'sword', bonus = 2 }, 'mace', "
                                      "'shortbow', 'fireball', { kind = 'dart', count = 3 }]") +
                                    monster('o', "ogre") + hunter('T', "troll")));
  visit(game, {"examine ogre", "enemies", "pack", "1", "back", "2", "back", "examine 4", "back",
               "fire", "back", "ability", "back", "throw dart", "1"});
  for (int turn = 0; turn < 200 && !game.said("You have died"); ++turn) heard += game.ask("wait");
  visit(game, {"watch", "1", "back", "messages"});
  // A file's path has to be spelt as it is.
  std::vector<std::string_view> lines = split(heard, '\n');
  std::erase_if(lines,
                [&](std::string_view line) { return times_in(line, other / "history") > 0; });
  return joined(std::vector<std::string>(lines.begin(), lines.end()), "\n");
}

TEST(ReaderSpeech, NothingIsWrittenForTheEyeAlone) {
  const std::string heard = tour();
  EXPECT_THAT(heard, AllOf(HasSubstr("Strength 12: tested"), HasSubstr("Health 24 of 24"),
                           HasSubstr("1 to 8"), HasSubstr("plus 2 sword")));
  const testing::Matcher<std::string> for_the_eye =
      testing::ContainsRegex("[0-9][-/d][0-9]|[%+@^|<>=_]|\\b(ST|HD|AG|WL|HP|x[0-9]+)\\b");
  for (const std::string_view line : split(heard, '\n'))
    EXPECT_THAT(std::string(line), Not(for_the_eye));

  // Each misreading is first shown to be one that this synthesiser makes.
  const std::string said = phonemes(heard);
  for (const auto& [written, place] : {std::pair{"ST 12", 0}, {"2/4", 1}, {"1-8", 1}}) {
    const std::string misread = phonemes(written);
    const std::string word = " " + std::string(split(trimmed(misread), ' ').at(place)) + " ";
    EXPECT_THAT(word,
                testing::AnyOf(" s@nt ", phonemes("saint"), phonemes("slash"), phonemes("dash")));
    EXPECT_EQ(said.find(word), std::string::npos) << written;
  }
}

TEST(ReaderSpeech, AModsWordsGetTheSameCareAndWhatIsHeardCanBeTyped) {
  const TempDir home;
  home.write("mod/rat.toml",
             "[mod]\n[monster.rat]\nlore = 'Has AG 5, bites for 2d4+1 or 1-3, and flees at 1/3 of "
             "its health. It has +1 spell damage.'\n");
  std::vector<std::string> flags = on_floor(
      home, drawn("@.r", "gear = ['sword', { kind = 'sword', bonus = 2 }]") + monster('r', "rat"));
  flags.insert(flags.end(), {"--mod", home / "mod"});
  Dialogue game(home, flags);
  EXPECT_THAT(
      game.ask("examine rat"),
      HasSubstr(
          "Has Agility 5, bites for 3 to 9 or 1 to 3, and flees at one third of its health."));
  EXPECT_THAT(game.ask("examine rat"), HasSubstr("It has 1 more spell damage."));
  EXPECT_THAT(game.ask("drop plus 2 sword"), HasSubstr("You drop a plus 2 sword."));
  EXPECT_THAT(game.ask("1/2"), HasSubstr("'1/2' is not a command"));
}

}  // namespace
}  // namespace emberdeep
