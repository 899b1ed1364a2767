#include "content/loading/released_ids.hpp"

#include <array>

#include "base/algorithms.hpp"

namespace emberdeep {
namespace {

constexpr auto kReleasedIds = std::to_array<ReleasedIds>({
    {"ability",
     "anvil_fall arc bay bellows burn_oil call_subjects charge cinder drag_under eruption "
     "firebolt gutter hatch hook hurl_slag imp_blink iron_bolt lantern_flare lay_egg lull "
     "piercing_shot pinning_shot poultice puff quake raise_dead reassemble sceptre_sweep shove "
     "sling smash snare sparks spit_venom spit_web spores swell tallow_gout thunderclap tongue "
     "trade_places tumble undertow vanish vault venom_rain wail war_cry war_drum whirlwind"},
    {"act", "cellars forge warrens"},
    {"armour", "leather_armour mail plate shadow_cloak smiths_apron"},
    {"boon",
     "alchemist arc bramble_hide bulwark cutthroat deep_breath drink_the_flame easy_casting "
     "fire_arrows fleche grappling_hook hamstring iron_will lantern_flare last_stand light_step "
     "lull night_eyes piercing_shot point_blank red_harvest riposte salamander_skin second_wind "
     "snare storm_lantern surveyor tallow_thief thunderclap vanish vault venom_eater war_cry "
     "whirlwind"},
    {"bow", "crossbow shortbow"},
    {"class", "fighter mage ranger rogue"},
    {"element", "fire force lightning poison"},
    {"faction", "dungeon hero"},
    {"helmet", "helmet horned_helm plague_mask"},
    {"look",
     "amber amethyst bloodstained bone brass briny bubbling clotted cobalt copper coral crimson "
     "crumpled damp dusty faded fizzy frosty gilded glass glowing gnawed golden humming inky "
     "iron jade milky mossy mouldy murky oak oily pearly perfumed ribboned rosy sealed singed "
     "smoky sooty starry stitched swirling syrupy thorn torn violet waxed willow"},
    {"monster",
     "adder ballista banshee bat bloater bone_pile bonecaller broodmother cobra dreamcap drummer "
     "duellist eel egg_sac ghoul goblin golem hound imp jelly keg_beetle lamp_moth lancer "
     "last_smith leech mender mimic mire_queen ogre orc pilferer puffball quillback rat "
     "salamander shieldbearer skeleton slag_hurler slinger spider spiderling stalker strangler "
     "tallow_king toad trickster troll tusker watcher wraith"},
    {"potion",
     "agility deluge flame hardiness haste healing invisibility levitation miasma night "
     "regeneration strength tar vigour willpower"},
    {"prefab",
     "barracks brood_chamber casting_floor chapel cistern cold_hearth counting_house crucible "
     "duelling_strip eel_causeway fighting_pit firedamp_den ford gatehouse guard_post "
     "hanging_garden kennels lamp_store last_forge linen_closets lumber_room marsh_vent "
     "master_anvil mire_throne mushroom_bed ogres_larder old_well ore_shaft ossuary oubliette "
     "pantry powder_store proving_range quenching_room rope_bridge sinkhole slag_bridge sluice "
     "snake_pit snare_gallery statue_gallery stokehold tallow_court toad_ledge trapwrights_hall "
     "troll_hollow tusker_run war_camp wine_vault"},
    {"rules", "brawl classic stamina"},
    {"scroll",
     "collapse confusion enchant fireball identify lightning mapping overgrowth recharging "
     "slumber teleport tempest terror"},
    {"status",
     "afraid blind burning confused hasted invisible levitating poisoned regenerating slowed "
     "stuck"},
    {"supply", "dart oil rattle"},
    {"terrain",
     "ash brazier chasm door exit floor lava moss open_door stairs_down stairs_up unknown wall "
     "water web"},
    {"trap", "alarm_trap fire_trap flood_trap gas_trap net_trap spike_trap teleport_trap trapdoor"},
    {"treasure", "diamond ember garnet sapphire"},
    {"trinket",
     "anchor_stone coal_charm hare_foot owl_feather sage_knot silver_wick spider_ring storm_bead "
     "troll_tooth"},
    {"wand", "banishment blinking exchange force kindling sloth sparks vermin"},
    {"weapon", "axe dagger halberd knife mace maul rapier spear staff sword"},
});

}  // namespace

std::span<const ReleasedIds> released_ids() {
  return kReleasedIds;
}

bool was_released(std::string_view section, std::string_view id) {
  const ReleasedIds* released = find_by(kReleasedIds, &ReleasedIds::section, section);
  if (released == nullptr) return false;
  // Every definition is asked about at each start, so this does not split the list.
  const std::string_view ids = released->ids;
  for (std::size_t at = ids.find(id); at < ids.size(); at = ids.find(id, at + 1)) {
    const std::size_t end = at + id.size();
    if ((at == 0 || ids[at - 1] == ' ') && (end == ids.size() || ids[end] == ' ')) return true;
  }
  return false;
}

}  // namespace emberdeep
