#include <cmath>

#include "assets/embedded.hpp"
#include "content/load.hpp"
#include "fuzz/readers.hpp"
#include "mods/loading.hpp"
#include "mods/zip.hpp"
#include "music/mixer.hpp"

namespace emberdeep::fuzz {
namespace {

std::vector<std::string> files_in(std::string_view folder) {
  std::vector<std::string> samples;
  for (SourceFile& file : embedded_folder(folder)) samples.push_back(std::move(file.bytes));
  return samples;
}

void read_content(std::string_view bytes) {
  Result<Content> content =
      load_content({embedded_folder("content"), {{"mod", std::string(bytes)}}});
  if (!content) return;
  const Catalogue manual = catalogue_of(*content);
  const RunSetup setup = usual_setup(*content);
  play_a_little(new_world(std::make_shared<const Content>(std::move(*content)), setup), manual);
}

void read_a_scenario(std::string_view bytes) {
  const Result<Scenario> scenario = read_scenario({"", std::string(bytes)}, *modded().content);
  if (scenario)
    play_a_little(new_world(modded().content, usual_setup(*modded().content, *scenario)));
}

// A mod that can be read must come back the same from the form in which it is installed.
void read_archive(std::string_view bytes) {
  const Host host = empty_host();
  host.storage->replace("given.zip", bytes);
  const Result<Mod> mod = read_mod(*host.storage, "given.zip");
  const Result<std::string> installed = mod ? to_installed_form(*mod) : mod.error();
  if (!installed) return;
  host.storage->replace("installed.zip", *installed);
  const Result<Mod> again = read_installed_mod(*host.storage, "installed.zip", mod->name());
  require(again && again->files.size() == mod->files.size(), "an installed mod can be read");
}

std::vector<std::string> sample_archives() {
  const std::string manifest = "[mod]\nname = 'wisps'\nversion = '1.0'\nneeds = ['frost']\n";
  return {*zip({{"mod.toml", manifest}}),
          *zip({{"wisps/wisp.toml", "[monster.wisp]\nglyph = 'w'\nhp = 3\n"},
                {"wisps/sprites/wisp.toml", ""},
                {"wisps/music/wisp.toml", ""},
                {"__MACOSX/wisps/._wisp.toml", "x"}})};
}

void read_sprites(std::string_view bytes) {
  (void)load_sprites({{{"sprites", std::string(bytes)}}}, modded().content->lexicon);
}

// The built-in files are long, and their first lines hold every kind of table that they use.
std::vector<std::string> sample_sprites() {
  constexpr std::size_t kKept = 1500;
  std::string palette;
  for (const SourceFile& file : embedded_folder("sprites")) {
    if (file.name == "palette.toml") palette = file.bytes;
  }
  std::vector<std::string> samples = files_in("sprites");
  for (std::string& sample : samples)
    sample = sample.substr(0, sample.find("\n[", kKept)).insert(0, palette);
  return samples;
}

// Every piece that loads is played for a moment, with all of its layers.
void read_music(std::string_view bytes) {
  constexpr int kRate = 8000;
  music::Pack motif = embedded_folder("music");
  std::erase_if(motif, [](const SourceFile& file) { return file.name != "motif.toml"; });
  const Result<music::Library> library = music::load_music({motif, {{"mod", std::string(bytes)}}});
  if (!library) return;
  std::vector<music::Frame> frames(kRate / 2);
  for (const auto& shelf : library->shelves.values) {
    for (const auto& [id, piece] : shelf) {
      const auto ambience = library->ambiences.find(id);
      music::Programme programme{.piece = &piece, .mood = {Flame::High, true}};
      if (ambience != library->ambiences.end()) programme.murmurs = ambience->second;
      music::Mixer mixer(kRate);
      mixer.follow(programme);
      mixer.render(frames);
      for (const auto& [left, right] : frames)
        require(std::abs(left) <= 1 && std::abs(right) <= 1, "music never clips");
    }
  }
}

}  // namespace

std::vector<Reader> mod_readers() {
  return {{"content", read_content, [] { return files_in("content"); }},
          {"scenario", read_a_scenario, [] { return std::vector{small_scenario()}; }},
          {"archive", read_archive, sample_archives},
          {"sprites", read_sprites, sample_sprites},
          {"music", read_music, [] { return files_in("music"); }}};
}

}  // namespace emberdeep::fuzz
