#include "game/describe/gist.hpp"

#include "game/describe/purposes.hpp"
#include "game/effects/powers.hpp"

namespace emberdeep {
namespace {

constexpr EnumSet<Means> kMelee{Means::Blow, Means::Heave};

class GistMaker {
 public:
  explicit GistMaker(const Content& content) : content_(content) {}

  Gist make(const Perks& perks) {
    for (const Edge& edge : perks.attack) add_edge(edge, true);
    for (const Edge& edge : perks.defence) add_edge(edge, false);
    for (const Reaction& reaction : perks.reactions) add_reaction(reaction);
    for (const AbilityKind kind : perks.abilities) add_ability(content_.abilities[kind]);
    if (perks.traits.has(Trait::Nocturnal) || perks.traits.has(Trait::MendsInDark))
      gist_.rewards.add(Habit::Dim);
    if (perks.bonuses[Bonus::Glare] > 0) gist_.rewards.add(Habit::Bright);
    if (perks.bonuses[Bonus::Armour] > 0 || perks.bonuses[Bonus::Speed] > 0 ||
        perks.bonuses[Bonus::Glare] > 0 || perks.traits.has(Trait::Shrouded))
      serve({});
    if (perks.bonuses[Bonus::Damage] > 0) serve(kMelee);
    if (perks.bonuses[Bonus::SpellDamage] > 0) serve({Means::Spell});
    if (serves_any_) gist_.serves = {};
    return gist_;
  }

 private:
  void serve(EnumSet<Means> means) {
    gist_.fights = true;
    gist_.serves.add(means);
    serves_any_ |= means.empty();
  }

  void add_tests(const Condition& own, const Condition& other) {
    const auto reward_if = [&](bool holds, Habit habit) {
      if (holds) gist_.rewards.add(habit);
    };
    for (const Condition* tests : {&own, &other}) {
      reward_if(tests->flame == Flame::Open || tests->dim == false, Habit::Bright);
      reward_if(tests->flame == Flame::High, Habit::Flaring);
      reward_if(tests->dim == true, Habit::Dim);
    }
    reward_if(own.lit == false, Habit::Unlit);
    reward_if(own.after == Deed::Wait, Habit::Waiting);
    reward_if(own.after == Deed::Guard, Habit::Guarding);
    reward_if(own.after == Deed::Step, Habit::Stepping);
    reward_if(own.narrow == true, Habit::Narrows);
    reward_if(other.exhausted == true, Habit::Heaving);
    reward_if(other.unaware == true, Habit::Sneaking);
    if (other.status) gist_.wants.add(*other.status);
  }

  void add_edge(const Edge& edge, bool attacks) {
    const int more_damage =
        edge.damage + edge.percent + edge.fatigue + (edge.sure || edge.pierces ? 1 : 0);
    const bool is_a_price = edge.roll <= 0 && (attacks ? more_damage <= 0 : more_damage >= 0);
    if (is_a_price) return;
    add_tests(edge.only_while, edge.against);
    if (attacks && edge.with == EnumSet{Means::Heave}) gist_.rewards.add(Habit::Heaving);
    serve(attacks ? edge.with : EnumSet<Means>{});
  }

  void add_statuses(const Effect& effect) {
    const auto* inflict = std::get_if<verb::Inflict>(&effect.verb);
    if (inflict && !content_.statuses[inflict->status].helpful &&
        effect.recipient != Recipient::Self)
      gist_.gives.add(inflict->status);
  }

  void add_reaction(const Reaction& reaction) {
    add_tests(reaction.only_while, reaction.against);
    for (const Effect& effect : reaction.effects) add_statuses(effect);
    const bool harms = purposes_of(content_, {{}, reaction.effects}).has(Purpose::Harms);
    switch (reaction.trigger) {
      case Trigger::Death:
      case Trigger::Drink:
      case Trigger::Descend:
        return;
      case Trigger::Step:
        if (!harms) return;
        gist_.rewards.add(Habit::Dancing);
        serve(kMelee);
        return;
      case Trigger::Wait:
        gist_.rewards.add(Habit::Waiting);
        return;
      case Trigger::Heave:
        gist_.rewards.add(Habit::Heaving);
        [[fallthrough]];
      case Trigger::Hit:
        serve(kMelee);
        return;
      case Trigger::Shot:
        serve({Means::Shot});
        return;
      case Trigger::Miss:
        serve({Means::Blow, Means::Shot});
        return;
      case Trigger::Guard:
        gist_.rewards.add(Habit::Guarding);
        break;
      case Trigger::Flare:
        gist_.rewards.add(Habit::Flaring);
        break;
      default:
        break;
    }
    serve({});
  }

  void add_ability(const AbilityDef& ability) {
    add_tests(ability.only_while, {});
    for (const Effect& effect : ability.power.effects) add_statuses(effect);
    const EnumSet<Purpose> purposes = purposes_of(content_, ability.power);
    if (purposes.has(Purpose::Harms) || purposes.has(Purpose::Summons))
      serve(needs_bow(ability.power) ? EnumSet{Means::Shot} : EnumSet<Means>{});
  }

  const Content& content_;
  Gist gist_;
  bool serves_any_ = false;
};

}  // namespace

Gist gist_of(const Content& content, const Perks& perks) {
  return GistMaker(content).make(perks);
}

}  // namespace emberdeep
