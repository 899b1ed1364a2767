#include "ui/describe/build.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/naming.hpp"
#include "narration/story.hpp"
#include "ui/describe/describe.hpp"
#include "ui/scene/icons.hpp"

namespace emberdeep::ui {
namespace {

bool has_word(std::string_view text, std::string_view word) {
  const auto is_letter = [&](std::size_t at) {
    return at < text.size() && text[at] >= 'a' && text[at] <= 'z';
  };
  for (auto at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    if ((at == 0 || !is_letter(at - 1)) && !is_letter(at + word.size())) return true;
  }
  return false;
}

void add_families(Prose& text, const Knowledge& known, bool pictured) {
  const Catalogue& catalogue = known.catalogue;
  for (const auto& [family, boons] : by_family(known.view.hero.boons, catalogue)) {
    Prose lines;
    for (const BoonKind boon : boons) {
      const Line line = entry_line(boon_label(catalogue.boons[boon]), catalogue.boons[boon]);
      lines.push_back(pictured ? illustrated(boon_icon(catalogue, boon), line) : line);
    }
    add_section(text,
                family ? fmt::format("{} boons: {}", capitalised(catalogue.families[*family].name),
                                     boons.size())
                       : "Boons",
                lines);
  }
}

void add_gear(Prose& text, const Knowledge& known, bool pictured) {
  const Catalogue& catalogue = known.catalogue;
  Prose wick;
  Prose gear;
  for (const PackEntry& carried : known.view.pack) {
    const ItemEntry* entry = catalogue.entry(carried.item);
    if (!carried.equipped || entry == nullptr) continue;
    const Line line = entry_line(item_label(carried.item, catalogue), *entry);
    (entry->category == Category::Wick ? wick : gear)
        .push_back(pictured ? illustrated(item_icon(catalogue, carried.item), line) : line);
    if (!carried.item.rune) continue;
    const RuneEntry& rune = catalogue.runes[*carried.item.rune];
    gear.push_back(entry_line("its rune of " + rune.name, rune));
  }
  add_section(text, "Wick", wick);
  add_section(text, "Gear", gear);
}

// Two things work together if one causes a status that the other profits from, or if both reward
// the same way of playing.
bool work_together(const Gist& one, const Gist& other) {
  const auto feeds = [](const Gist& giver, const Gist& taker) {
    return std::ranges::any_of(giver.gives.kinds(),
                               [&](StatusKind status) { return taker.wants.has(status); });
  };
  return feeds(one, other) || feeds(other, one) || (one.rewards.bits() & other.rewards.bits()) != 0;
}

std::vector<std::string> partners_of(const Knowledge& known, const Gist& gist) {
  const Catalogue& catalogue = known.catalogue;
  std::vector<std::string> partners;
  const auto consider = [&](const auto& entry, const std::string& name) {
    if (work_together(gist, entry.gist) && !contains(partners, name)) partners.push_back(name);
  };
  if (const std::optional<KitKind> kit = known.view.hero.kit)
    consider(catalogue.kits[*kit], "your kit");
  for (const BoonKind held : known.view.hero.boons)
    consider(catalogue.boons[held], capitalised(catalogue.boons[held].name));
  for (const PackEntry& carried : known.view.pack) {
    const ItemEntry* entry = catalogue.entry(carried.item);
    if (!carried.equipped || entry == nullptr) continue;
    consider(*entry, "your " + entry->name);
    if (const std::optional<RuneKind> rune = carried.item.rune)
      consider(catalogue.runes[*rune], "your rune of " + catalogue.runes[*rune].name);
  }
  return partners;
}

int held_of_family(const Knowledge& known, FamilyKind family) {
  return static_cast<int>(
      std::ranges::count(known.view.hero.boons, std::optional(family),
                         [&](BoonKind own) { return known.catalogue.boons[own].family; }));
}

}  // namespace

Line entry_line(const std::string& name, const Entry& entry) {
  Line line{toned(capitalised(name) + ". ", Tone::Notable)};
  append(line, about(entry));
  return line;
}

Prose explained(const Catalogue& catalogue, const Entry& entry, const Gist& gist) {
  Prose text{about(entry)};
  const std::string said = lowercase(joined(entry.about, " "));
  for (const StatusKind kind : catalogue.statuses.kinds()) {
    const StatusEntry& status = catalogue.statuses[kind];
    if (gist.gives.has(kind) || gist.wants.has(kind) || has_word(said, lowercase(status.name)))
      text.push_back({quiet(capitalised(status.name) + ": " + joined(status.about, " "))});
  }
  return text;
}

Line boon_heading(const Knowledge& known, BoonKind boon) {
  const Catalogue& catalogue = known.catalogue;
  const BoonEntry& entry = catalogue.boons[boon];
  Line line{toned(capitalised(entry.name), Tone::Notable)};
  if (!entry.family) return line;
  const FamilyEntry& family = catalogue.families[*entry.family];
  const int held = held_of_family(known, *entry.family);
  append(line, Line{quiet(" ("), tinted(family.name + " family", family.hue),
                    quiet(held > 0 ? fmt::format(", you have {})", held) : ", none yet)")});
  return line;
}

Face boon_face(const Knowledge& known, BoonKind boon) {
  const BoonEntry& entry = known.catalogue.boons[boon];
  Face face{boon_icon(known.catalogue, boon), capitalised(entry.name)};
  if (entry.family) {
    const FamilyEntry& family = known.catalogue.families[*entry.family];
    const int held = held_of_family(known, *entry.family);
    face.hue = family.hue;
    face.note = {
        tinted(capitalised(family.name) + (entry.keystone ? " keystone" : " family"), family.hue),
        quiet(held > 0 ? fmt::format(", you have {}", held) : "")};
  }
  if (const std::vector<std::string> partners = partners_of(known, entry.gist); !partners.empty())
    face.works_with = {toned("Works with " + listed(partners) + ".", Tone::Good)};
  return face;
}

Prose describe_kit(const Catalogue& catalogue, const KitEntry& kit) {
  Prose text;
  if (!kit.motto.empty())
    text.push_back({toned(fmt::format("The {} {}.", kit.name, kit.motto), Tone::Notable)});
  append(text, explained(catalogue, kit, kit.gist));
  if (kit.family) {
    const FamilyEntry& family = catalogue.families[*kit.family];
    text.push_back(
        {quiet("Its boons lean to the "), tinted(family.name, family.hue), quiet(" family.")});
  }
  return text;
}

Prose describe_build(const Knowledge& known, bool pictured) {
  const Catalogue& catalogue = known.catalogue;
  Prose text;
  if (const std::optional<KitKind> kit = known.view.hero.kit)
    add_section(text, "Starting kit",
                {entry_line(catalogue.kits[*kit].name, catalogue.kits[*kit])});
  Prose vows;
  for (const VowEntry* vow : vows_kept(known.view.vow, catalogue))
    vows.push_back(entry_line(vow_label(*vow), *vow));
  add_section(text, "Vows", vows);
  add_families(text, known, pictured);
  add_gear(text, known, pictured);
  return text;
}

std::string build_in_brief(const Knowledge& known) {
  const Catalogue& catalogue = known.catalogue;
  const View& view = known.view;
  std::vector<std::string> start;
  if (view.hero.kit) start.push_back(catalogue.kits[*view.hero.kit].name + " kit");
  if (view.vow > 0) start.push_back(fmt::format("vow {}", view.vow));
  std::vector<std::string> families;
  for (const auto& [family, boons] : by_family(view.hero.boons, catalogue))
    families.push_back(fmt::format("{} {}", family_name(family, catalogue), boons.size()));

  std::vector<std::string> sentences;
  if (!start.empty()) sentences.push_back(capitalised(joined(start, ", ")) + ".");
  if (!families.empty()) sentences.push_back("Boons: " + joined(families, ", ") + ".");
  return joined(sentences, " ");
}

}  // namespace emberdeep::ui
