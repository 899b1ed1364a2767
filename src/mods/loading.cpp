#include "mods/loading.hpp"

#include <fmt/format.h>

#include "assets/embedded.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/image.hpp"
#include "content/image.hpp"
#include "mods/built_in.hpp"

namespace emberdeep {
namespace {

template <class T>
Result<T> load_part(const Mods& mods, ModPart part, const auto& load) {
  std::vector<ContentPack> packs{embedded_folder(name_of(part))};
  for (SourceFile& file : packs.front()) file.name.insert(0, "(built in) ");
  std::vector<std::string> complaints;
  for (const Mod& mod : mods) {
    packs.push_back(mod.pack(part));
    for (const ModFile& file : mod.files) {
      if (file.part == part && !file.bytes) complaints.push_back(file.bytes.error().message);
    }
  }
  Result<T> loaded = load(packs);
  if (!loaded) complaints.push_back(loaded.error().message);
  if (!complaints.empty()) return Error{joined(complaints, "\n")};
  return loaded;
}

Result<Content> load_rules_part(const Mods& mods) {
  return load_part<Content>(mods, ModPart::Content, load_content);
}

// Whether these two, which may be the same, load with no others but those that they need.
bool load_together(const Mod& first, const Mod& second, const Mods& mods) {
  Mods some;
  std::ranges::copy_if(mods, std::back_inserter(some), [&](const Mod& each) {
    return &each == &first || &each == &second || builds_on(first, each.name(), mods) ||
           builds_on(second, each.name(), mods);
  });
  return load_rules_part(some).has_value();
}

// A mod may load by itself and still fail beside another. Then the error should name both mods, and
// not only the file where the mistake showed.
Error blame_pair(const Mods& mods, const Error& error) {
  if (mods.size() < 2) return error;
  // A binary search finds the mod at which the list stops loading.
  const auto later = std::partition_point(mods.begin(), mods.end() - 1, [&](const Mod& last) {
    return load_rules_part(Mods(mods.data(), &last + 1)).has_value();
  });
  if (!load_together(*later, *later, mods)) return error;
  for (auto earlier = mods.begin(); earlier != later; ++earlier) {
    if (load_together(*earlier, *later, mods)) continue;
    return {fmt::format("the mods {} and {} clash, and cannot be played together:\n{}",
                        in_quotes(earlier->name()), in_quotes(later->name()), error.message)};
  }
  return error;
}

}  // namespace

Result<ModdedContent> content_with(const Mods& mods) {
  if (const std::string_view image = built_in_content_image(); mods.empty() && !image.empty())
    return ModdedContent{std::make_shared<const Content>(content_from_image(image)), {}, true};
  Result<Content> content = load_rules_part(mods);
  if (!content) return blame_pair(mods, content.error());
  return ModdedContent{std::make_shared<const Content>(std::move(*content)), names_of(mods)};
}

Catalogue catalogue_of(const ModdedContent& modded) {
  return modded.from_image ? ImageReader(built_in_catalogue_image()).take<Catalogue>()
                           : catalogue_of(*modded.content);
}

Result<Sprites> sprites_with(const Mods& mods, const Content& content) {
  return load_part<Sprites>(mods, ModPart::Sprites, [&](const auto& packs) {
    return load_sprites(packs, content.lexicon);
  });
}

Result<music::Library> music_with(const Mods& mods) {
  return load_part<music::Library>(mods, ModPart::Music, music::load_music);
}

Result<ModdedContent> checked_content_with(const Mods& mods) {
  Result<ModdedContent> modded = content_with(mods);
  if (!modded) return modded;
  std::vector<std::string> complaints;
  if (const auto sprites = sprites_with(mods, *modded->content); !sprites)
    complaints.push_back(sprites.error().message);
  if (const auto library = music_with(mods); !library)
    complaints.push_back(library.error().message);
  if (!complaints.empty()) return Error{joined(complaints, "\n")};
  return modded;
}

}  // namespace emberdeep
