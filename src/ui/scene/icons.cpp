#include "ui/scene/icons.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/describe/demeanour.hpp"

namespace emberdeep::ui {
namespace {

using Subject = Picture::Subject;

bool is_masonry(Terrain terrain) {
  return terrain == Terrain::Wall || terrain == Terrain::Door || terrain == Terrain::OpenDoor;
}

bool is_way_on(Terrain terrain) {
  return terrain == Terrain::StairsDown || terrain == Terrain::StairsUp || terrain == Terrain::Exit;
}

Glyph ground_glyph(const TerrainEntry& terrain, Tile tile, std::uint8_t joins) {
  // Indexed by MapCell::joins.
  constexpr std::u32string_view kWallPieces = U"■│─└││┌├─┘─┴┐┤┬┼";
  if (tile.fire > 0) return ascii_glyph(Tile::kFireSymbol);
  if (tile.trap()) return ascii_glyph(Tile::kTrapSymbol);
  if (tile.gas > 0 && terrain.facts.qualities.has(Quality::Bare))
    return ascii_glyph(Tile::kGasSymbol);
  if (tile.terrain == Terrain::Wall) return {kWallPieces[joins], terrain.glyph};
  if (terrain.unicode.empty()) return ascii_glyph(terrain.glyph);
  return {from_utf8(terrain.unicode).front(), terrain.glyph};
}

// Absent for plain stone, which takes the colour of the light.
std::optional<Hue> tile_hue(const Catalogue& catalogue, Tile tile) {
  if (tile.fire > 0) return Hue::Orange;
  if (const auto trap = tile.trap()) return catalogue.traps[*trap].hue;
  if (tile.gas > 0) return Hue::Violet;
  return catalogue.terrains[tile.terrain].hue;
}

Role role_of(const MonsterView& monster) {
  if (monster.winding_up || monster.stances.has(Stance::Heaving)) return Role::WindingUp;
  if (invites_heave(monster)) return Role::Spent;
  return monster.mind == Mind::Asleep ? Role::Thing : Role::Creature;
}

Picture ground_picture(const Catalogue& catalogue, Tile tile, Point at) {
  if (tile.fire > 0) return {Subject::Overlay, "fire"};
  if (const auto trap = tile.trap()) return {Subject::Trap, catalogue.traps[*trap].id};
  if (tile.gas > 0) return {Subject::Overlay, "gas"};
  // By itself a pit is only blackness.
  if (catalogue.terrains[tile.terrain].facts.qualities.has(Quality::Pit))
    return {Subject::Overlay, "cliff"};
  return {.subject = Subject::Ground, .terrain = tile.terrain, .at = at};
}

Picture emblem_picture(std::string_view id) {
  return {Subject::Emblem, std::string(id)};
}

Icon initialled(const Entry& entry, Subject subject, Hue hue, Picture stand_in) {
  const std::u32string name = from_utf8(capitalised(entry.name));
  const Glyph initial{name.empty() || is_control(name.front()) ? U'?' : name.front(), '?'};
  return {{initial, Role::Thing, hue}, Picture{subject, entry.id}, std::move(stand_in)};
}

}  // namespace

std::uint8_t wall_joins(const TileMap& map, Point at) {
  if (!is_masonry(map.terrain(at))) return 0;
  const auto is_unseen = [&](Point p) { return !map.is(p, Layer::Known); };
  const auto is_open = [&](Point p) { return !is_unseen(p) && map.terrain(p) != Terrain::Wall; };
  unsigned joins = 0;
  for (std::size_t side = 0; side < kFourWays.size(); ++side) {
    const Point next = at + kFourWays[side];
    if (!map.contains(next) || !is_masonry(map.terrain(next))) continue;
    // Walls join only where they face open or unseen ground, or a thick wall would look like a
    // ladder.
    const Point across{kFourWays[side].y, kFourWays[side].x};
    const std::array flanks{at + across, at - across, next + across, next - across};
    if (std::ranges::any_of(flanks, is_open) || std::ranges::all_of(flanks, is_unseen)) {
      joins |= 1U << side;
    }
  }
  return static_cast<std::uint8_t>(joins);
}

Symbol ground_symbol(const Knowledge& known, Tile tile, std::uint8_t joins) {
  const Catalogue& catalogue = known.catalogue;
  if (tile.terrain == Terrain::Unknown) return {};
  const Glyph glyph = ground_glyph(catalogue.terrains[tile.terrain], tile, joins);
  if (const std::optional<Hue> hue = tile_hue(catalogue, tile))
    return {glyph,
            is_way_on(tile.terrain) || catalogue.terrains[tile.terrain].ending ? Role::WayOn
                                                                               : Role::Thing,
            *hue};
  if (tile.terrain != Terrain::Wall) return {glyph, Role::Stone};
  return {glyph, Role::Wall, catalogue.acts[known.view.act].stone};
}

Icon ground_icon(const Knowledge& known, Point at) {
  return tile_icon(known, known.view.map[at], at);
}

Icon tile_icon(const Knowledge& known, Tile tile, Point at) {
  return {ground_symbol(known, tile), ground_picture(known.catalogue, tile, at)};
}

// A potion, scroll or wand keeps the picture of its disguise even once it is identified.
Icon item_icon(const Catalogue& catalogue, const SeenItem& item) {
  const ItemEntry* entry = catalogue.entry(item);
  const Glyph glyph = ascii_glyph(entry != nullptr ? entry->glyph : glyph_of(item.category));
  const Picture stand_in = emblem_picture(name_of(item.category));
  if (item.look) {
    const LookEntry& look = catalogue.looks[*item.look];
    return {{glyph, Role::Thing, look.hue}, Picture{Subject::Look, look.id}, stand_in};
  }
  if (entry == nullptr) return {{glyph, Role::Thing, Hue::White}, stand_in};
  return {{glyph, Role::Thing, entry->hue}, Picture{Subject::Item, entry->id}, stand_in};
}

Icon monster_icon(const Catalogue& catalogue, const MonsterView& monster) {
  const MonsterEntry& entry = catalogue.monsters[monster.kind];
  return {{ascii_glyph(entry.glyph), role_of(monster), entry.hue},
          Picture{Subject::Monster, entry.id},
          Picture{Subject::Overlay, "stranger"}};
}

Icon ally_icon(const Catalogue& catalogue, const MonsterView& ally) {
  Icon icon = monster_icon(catalogue, ally);
  icon.symbol.role = Role::Ally;
  return icon;
}

Icon hero_icon(const Catalogue& catalogue, const HeroView& hero) {
  return {{ascii_glyph('@'), is_badly_hurt(hero) ? Role::HurtHero : Role::Hero},
          Picture{Subject::Hero, catalogue.classes[hero.hero_class].id},
          Picture{Subject::Overlay, "stranger"}};
}

Icon prize_icon(const Catalogue& catalogue, const SeenItem& prize) {
  Icon icon = item_icon(catalogue, prize);
  icon.symbol.role = Role::Prize;
  return icon;
}

Icon lantern_icon() {
  return {{{U'☼', '('}, Role::WayOn, Hue::Yellow}, Picture{Subject::Overlay, "lantern"}};
}

Icon light_icon(const Knowledge& known) {
  if (!known.view.hero.has_ember) return lantern_icon();
  Icon icon = item_icon(known.catalogue, {.kind = known.catalogue.ember});
  icon.symbol.role = Role::WayOn;
  return icon;
}

Icon heard_icon() {
  return {kHeardSymbol, Picture{Subject::Overlay, "heard"}};
}

Icon mark_icon() {
  return {kMarkSymbol, Picture{Subject::Overlay, "mark"}};
}

std::optional<Icon> wick_icon(const Knowledge& known) {
  const PackEntry* wick = known.view.equipped(Category::Wick);
  return wick != nullptr ? std::optional(item_icon(known.catalogue, wick->item)) : std::nullopt;
}

Icon emblem(std::string_view id) {
  return {{ascii_glyph('?'), Role::Legend}, emblem_picture(id)};
}

Icon flame_icon(Flame flame) {
  return emblem("flame_" + std::string(name_of(flame)));
}

Icon pad_icon(PadButton button) {
  return emblem("pad_" + std::string(name_of(button)));
}

Icon ability_icon(const AbilityEntry& ability) {
  return initialled(ability, Subject::Ability, ability.fiery ? Hue::Orange : Hue::Teal,
                    emblem_picture("ability"));
}

Icon status_icon(const StatusEntry& status) {
  return initialled(status, Subject::Status, status.helpful ? Hue::Green : Hue::Red,
                    emblem_picture(status.helpful ? "ability" : "warning"));
}

Icon boon_icon(const Catalogue& catalogue, BoonKind kind) {
  const BoonEntry& boon = catalogue.boons[kind];
  if (!boon.family) return initialled(boon, Subject::Boon, Hue::White, emblem_picture("keystone"));
  const FamilyEntry& family = catalogue.families[*boon.family];
  return initialled(boon, Subject::Boon, family.hue, {Subject::Family, family.id});
}

Icon offer_icon(const OfferEntry& offer) {
  return initialled(offer, Subject::Offer, Hue::Yellow, emblem_picture("rune"));
}

Icon route_icon(const RouteEntry& route) {
  return initialled(route, Subject::Route, Hue::Teal, emblem_picture("route"));
}

Icon portrait_of(const ClassEntry& hero_class, const KitEntry* kit) {
  const Picture figure{Subject::Hero, hero_class.id};
  return initialled(kit != nullptr ? static_cast<const Entry&>(*kit) : hero_class,
                    Subject::Portrait, Hue::White, figure);
}

}  // namespace emberdeep::ui
