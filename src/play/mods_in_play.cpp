#include "play/mods_in_play.hpp"

namespace emberdeep::play {

Result<StartingMods> starting_mods(const ModLibrary& library) {
  const Result<Mods> mods = library.for_new_run();
  Result<ModdedContent> modded = mods ? content_with(*mods) : mods.error();
  if (modded) return StartingMods{std::move(*modded)};
  if (!library.given().empty()) return modded.error();
  return content_with({}).map(
      [&](ModdedContent plain) { return StartingMods{std::move(plain), modded.error()}; });
}

ui::RunChoices carried_over(const ui::RunChoices& choices, const Content& from, const Content& to) {
  const auto same = [&]<class K>(K kind) { return to.lexicon.find<K>(from.lexicon.id_of(kind)); };
  ui::RunChoices carried{same(choices.hero_class).value_or(ClassKind()),
                         same(choices.rules).value_or(RulesKind()), choices.mode,
                         choices.kit ? same(*choices.kit) : std::nullopt,
                         std::min(choices.vow, to.highest_vow())};
  if (carried.kit && to.kits[*carried.kit].hero_class != carried.hero_class) carried.kit.reset();
  return carried;
}

Result<Art> art_for(const ModLibrary& library, const ModdedContent& modded) {
  const Result<Mods> mods = library.named(modded.mods);
  Result<Sprites> sprites = mods ? sprites_with(*mods, *modded.content) : mods.error();
  Result<music::Library> music = sprites ? music_with(*mods) : sprites.error();
  if (!music) return music.error();
  return Art{std::move(*sprites), std::move(*music)};
}

}  // namespace emberdeep::play
