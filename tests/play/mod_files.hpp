#pragma once

#include "base/text.hpp"
#include "mods/installing.hpp"
#include "mods/mod_library.hpp"
#include "play/in_memory.hpp"

namespace emberdeep {

using testing::ElementsAre;

struct WithModFiles : InMemory {
  // Writes a mod of one file, into a folder of its name.
  void write_mod(const std::string& name, const std::string& needs, const std::string& text) const {
    write(name + "/mod.toml", "[mod]\nneeds = [" + needs + "]\n" + text);
  }

  // What the player is told, whether or not it worked.
  static std::string told(const Result<News>& news) {
    return news ? joined(*news, " ") : "Refused: " + news.error().message;
  }
  std::string install(const Path& path) const {
    const Result<Mod> mod = read_mod(*host.storage, path);
    return told(mod ? install_mod(host, *mod) : mod.error());
  }

  std::vector<std::string> mods_on() const {
    return names_of(ModLibrary(host).for_new_run().value());
  }
  Result<ModdedContent> load(const std::vector<std::string>& given) const {
    const Result<ModLibrary> library = ModLibrary::open(host, given);
    return library ? checked_content_with(library->given()) : library.error();
  }
  static int goblin_hp(const ModdedContent& modded) {
    const Content& content = *modded.content;
    return content.monsters[content.lexicon.find<MonsterKind>("goblin").value()].hp;
  }
};

}  // namespace emberdeep
