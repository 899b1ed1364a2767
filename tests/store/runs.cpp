#include "store/runs.hpp"

#include <fmt/format.h>

#include "pilot/bot.hpp"
#include "platform/desktop/file_storage.hpp"
#include "support/bot.hpp"
#include "support/small_world.hpp"

namespace emberdeep {

Storage& real_storage() {
  static platform::FileStorage storage;
  return storage;
}

ModdedContent content_with(const std::string& toml) {
  return {real_world_with(toml)};
}

const ModdedContent& plain_content() {
  static const ModdedContent modded = content_with("");
  return modded;
}

ModdedContent hardy_content_with(std::string toml) {
  for (const ClassDef& def : plain_content().content->classes)
    toml += "\n[class." + def.id + "]\nhp = 999\nhp_per_floor = 99\n";
  return content_with(toml);
}

const ModdedContent& hardy_content() {
  static const ModdedContent modded = hardy_content_with("");
  return modded;
}

int small_lantern() {
  return fresh_run(plain_content(), 1).world.inventory.oil - 1;
}

std::string with_small_lantern() {
  return fmt::format("[dungeon]\nmax_oil = {0}\nstart_oil = {0}\nfloor_oil = {0}\n",
                     small_lantern());
}

Save fresh_run(const ModdedContent& modded, std::uint64_t seed, Mode mode, ClassKind hero_class,
               RulesKind rules) {
  return new_save({.id = seed | 1, .mode = mode, .mods = modded.mods},
                  new_world(modded.content, {seed, hero_class, rules}));
}

Save reloaded(const Save& save, Encoding encoding, const ModdedContent& modded) {
  return must(save_from_node(must(parse_save_file(to_save_file(save_to_node(save), encoding))).save,
                             modded));
}

void play_on(ActiveRun& run, int moves) {
  for (int made = 0; made < moves && run.world().state == RunState::Playing; ++made) {
    must(run.play(bot_move(run.world(), run.catalogue())));
  }
}

std::vector<std::uint64_t> WithFiles::crash_after(int moves) const {
  ActiveRun run = start();
  std::vector hashes{hash_of(run.world())};
  for (int made = 0; made < moves; ++made) {
    play_on(run, 1);
    hashes.push_back(hash_of(run.world()));
  }
  return hashes;
}

}  // namespace emberdeep
