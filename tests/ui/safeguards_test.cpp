// The manual's two promises, tried on generated situations, with and without generated mods.

#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "game/commands/commands.hpp"
#include "game/situations.hpp"
#include "pilot/caution.hpp"
#include "ui/live.hpp"

namespace emberdeep::ui {
namespace {

// These call `trial(world, catalogue, rng)`.
void try_situation(int number, auto& trial) {
  SCOPED_TRACE(fmt::format("situation {}", number));
  Rng rng(0, "situation", number);
  World world = random_situation(real_world(), rng);
  if (world.state == RunState::Playing) trial(world, game_catalogue(), rng);
}

void for_situations(int plain, int mods, int each, auto trial) {
  for (int number = 0; number < plain; ++number) try_situation(number, trial);
  std::map<const Content*, Catalogue> catalogues;
  for_modded_situations(mods, each, [&](World& world, Rng& rng) {
    const Content* content = world.content.get();
    if (!catalogues.contains(content)) catalogues[content] = catalogue_of(*content);
    trial(world, catalogues[content], rng);
  });
}

// The judge shares nothing with the safeguard's search: it plays real turns, with real dice, among
// just the things that the hero knows of.
bool foreseeably_kills(const World& world, const Command& command, Rng& rng) {
  constexpr int kTries = 6;
  const World known = known_world(world);
  for (int i = 0; i < kTries; ++i) {
    World trial = known;
    trial.rng = Rng(rng.next());
    for (Creature& monster : trial.floor.monsters) {
      monster.energy = monster_with(world, monster.id)->energy;
      monster.brain.goal = trial.hero.at;
      monster.brain.sensed_turn = trial.turn;
    }
    // What waits on another floor cannot be foreseen.
    if (step(trial, command) && !trial.hero.alive() && trial.floor.depth == world.floor.depth)
      return true;
  }
  return false;
}

int scale() {
  const char* wanted = std::getenv("EMBERDEEP_SITUATIONS");
  return wanted != nullptr ? std::stoi(wanted) : 1;
}

TEST(Safeguards, NoErrandAndNoHeldKeyLeadsToADeathThatCouldBeForeseen) {
  int played = 0;
  int at_deaths_door = 0;
  const auto trial = [&](World& world, const Catalogue& catalogue, Rng& rng) {
    world.hero.hp = std::min(world.hero.hp, rng.between(1, 25));
    world.choices.clear();
    at_deaths_door += foreseeably_kills(world, command::Wait{}, rng) ? 1 : 0;
    const auto try_out = [&](auto give_input) {
      Live live(world, catalogue);
      live.once(Key{KeyName::F12});
      live.on_command = [&](const Command& command) {
        ++played;
        EXPECT_FALSE(foreseeably_kills(live.world, command, rng))
            << to_json(encode(command, world.content->lexicon)) << live.text();
      };
      give_input(live);
    };
    constexpr int kTurns = 4;
    for (const char errand : {'o', 'r', rng.pick(std::array{'H', 'J', 'K', 'L'})}) {
      try_out([&](Live& live) {
        live.once(typed(errand));
        for (int i = 0; i < kTurns; ++i) live.once(Idle{});
      });
    }
    for (const Key key : {Key{KeyName::Tab}, typed('.'), typed(rng.pick(std::array{'p', 'v'})),
                          typed(rng.pick(std::array{'[', ']', 'F', 'P', ' '})),
                          typed(rng.pick(std::array{'h', 'j', 'k', 'l', 'y', 'u', 'b', 'n'}))}) {
      try_out([&](Live& live) {
        for (int i = 0; i < kTurns; ++i) live.once(Press{key, Repeat::Held});
      });
    }
  };
  const int plain = 80 * scale();
  for_situations(plain, 6 * scale(), 10, trial);
  // The gentler the monsters, the more situations it takes to find enough that are deadly.
  for (int number = plain; number < 10 * plain && at_deaths_door <= 10; ++number)
    try_situation(number, trial);
  RecordProperty("commands", played);
  EXPECT_GT(played, 300);
  EXPECT_GT(at_deaths_door, 10);
}

TEST(Safeguards, NoRestAtDeathsDoorBesideACrowdOfSleepers) {
  const auto turns_rested = [](int health) {
    Live live(scene("@.mm", fmt::format("hp = {}\nmax_hp = 90", health), "goblin", "asleep"));
    live.once(typed('r'));
    live.once(Idle{});
    return live.world.turn;
  };
  EXPECT_EQ(turns_rested(2), 0);
  EXPECT_EQ(turns_rested(50), 1);
}

// The first turn of a fight, or of roaming, is the player's own. Those that follow are taken
// unasked.
TEST(Safeguards, AFightPlaysOnOnlyThroughTurnsThatAreSafe) {
  int played_on = 0;
  for_situations(120 * scale(), 6 * scale(), 10,
                 [&](World& world, const Catalogue& catalogue, Rng& rng) {
                   world.hero.hp = world.hero.max_hp = rng.between(10, 150);
                   world.choices.clear();
                   Live live(world, catalogue);
                   live.on_command = [&](const Command& command) {
                     EXPECT_FALSE(foreseeably_kills(live.world, command, rng)) << live.text();
                     EXPECT_FALSE(forecast_of(live.world, command).is_risky()) << live.text();
                   };
                   live.once(rng.percent(50) ? kTab : typed('R'));
                   for (int i = 0; i < 8 && live.ui.context().auto_play.active(); ++i, ++played_on)
                     live.once(Idle{});
                 });
  EXPECT_GT(played_on, 30);
}

// Gives a command as a player would, through the menus and the aiming cursor.
void give(Live& live, const Command& command) {
  const auto choose = [&](Action action) { live.send(Activate{id_of(action)}); };
  const auto handle = [&](int slot, ActionVerb verb) {
    choose(Action::Pack);
    live.send(Activate{{ActionVerb::PickItem, slot}});
    live.send(Activate{{verb}});
  };
  const auto aim = [&](std::optional<Point> target) {
    if (std::holds_alternative<AimPanel>(live.ui.model().panel))
      live.send(PointAt{PointAt::Intent::Act, target});
  };
  using namespace command;
  match(
      command, [&](const Move& move) { choose(step_action(move.direction)); },
      [&](const Wait&) { choose(Action::Wait); }, [&](const PickUp&) { choose(Action::PickUp); },
      [&](const TendLantern&) { choose(Action::Lantern); },
      [&](const Guard&) { choose(Action::Guard); },
      [&](const SetDown&) { choose(Action::SetDown); },
      [&](const SetFlame& turn) {
        choose(Action::PickFlame);
        live.send(Activate{{ActionVerb::Choose, static_cast<int>(turn.to)}});
      },
      [&](const Heave& blow) {
        choose(Action::Heave);
        aim(blow.target);
      },
      [&](const Interact& touch) {
        if (touch.target != live.world.hero.at)
          live.send(Activate{
              id_of(ActionVerb::InteractWith, direction_to(live.world.hero.at, touch.target))});
      },
      [&](const Equip& it) { handle(it.slot, ActionVerb::Equip); },
      [&](const Unequip& it) { handle(it.slot, ActionVerb::Unequip); },
      [&](const Drop& it) { handle(it.slot, ActionVerb::Drop); },
      [&](const Use& use) {
        handle(use.slot, ActionVerb::Use);
        aim(use.target);
      },
      [&](const Throw& toss) {
        handle(toss.slot, ActionVerb::Throw);
        aim(toss.target);
      },
      [&](const Fire& shot) {
        choose(Action::Fire);
        aim(shot.target);
      },
      [&](const UseAbility& use) {
        const std::vector<AbilityView> all = live.ui.context().known.view.hero.abilities;
        const auto place = std::ranges::find(all, use.ability, &AbilityView::kind) - all.begin();
        choose(Action::Ability);
        const ScreenModel model = live.ui.model();
        if (const auto* menu = std::get_if<MenuPanel>(&model.panel))
          live.send(Activate{menu->rows.at(place).id});
        aim(use.target);
      },
      [&](const Attack& blow) { live.send(PointAt{PointAt::Intent::Act, blow.target}); },
      [&](const auto& /*other*/) { live.once(kTab); });
}

// One or two of each kind of command, so that the many ways to drop things do not crowd out the
// rest.
std::vector<Command> some_commands(const World& world, Rng& rng) {
  std::vector<Command> commands = legal_commands(world);
  rng.shuffle(commands);
  std::map<std::size_t, int> taken;
  std::erase_if(commands, [&](const Command& command) {
    return ++taken[command.index()] >
           (aiming_of(world, command) || std::holds_alternative<command::Move>(command) ? 2 : 1);
  });
  return commands;
}

TEST(Safeguards, AskExactlyWhenTheForecastIsRisky) {
  std::map<std::size_t, int> questions;  // By kind of command.
  int unasked = 0;
  const auto trial = [&](World& world, const Catalogue& catalogue, Rng& rng) {
    world.choices.clear();
    for (const Command& wanted : some_commands(world, rng)) {
      Live live(world, catalogue);
      bool asked = false;
      live.on_command = [&](const Command& command) {
        EXPECT_EQ(forecast_of(live.world, command).is_risky(), asked)
            << to_json(encode(command, world.content->lexicon));
        ++(asked ? questions[command.index()] : unasked);
      };
      give(live, wanted);
      asked = !live.question().empty();
      if (asked) live.type("y");
    }
  };
  for_situations(25 * scale(), 6 * scale(), 5, trial);
  for (const Command& kind : std::vector<Command>{command::Move{}, command::Use{}, command::Throw{},
                                                  command::UseAbility{}})
    EXPECT_GT(questions[kind.index()], 2) << kind.index();
  RecordProperty("unasked", unasked);
  EXPECT_GT(unasked, 200);
}

}  // namespace
}  // namespace emberdeep::ui
