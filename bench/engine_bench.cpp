// The engine beside libtcod, on the same generated floors in the same run.

#include <benchmark/benchmark.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <cmath>

#include "assets/embedded.hpp"
#include "content/load.hpp"
#include "game/dungeon/stairs.hpp"
#include "game/game.hpp"
#include "game/monsters/spawn.hpp"
#include "game/queries/queries.hpp"
#include "game/terrain/movement.hpp"
#include "mapgen/floor_plan.hpp"
#include "pilot/bot.hpp"
#include "spatial/distance_map.hpp"
#include "spatial/sight.hpp"

namespace emberdeep {
namespace {

using PeerMap = std::unique_ptr<TCOD_Map, decltype(&TCOD_map_delete)>;
using PeerSearch = std::unique_ptr<TCOD_Dijkstra, decltype(&TCOD_dijkstra_delete)>;

const std::shared_ptr<const Content>& content() {
  static const auto loaded =
      std::make_shared<const Content>(*load_content({embedded_folder("content")}));
  return loaded;
}

struct Sample {
  explicit Sample(int depth) : plan(plan_floor(*content(), 1, depth)) {
    bounds(kFloorSize).for_each([&](Point p) {
      TCOD_map_set_properties(peer.get(), p.x, p.y, plan.map.is(p, Layer::Clear),
                              plan.map.is(p, Layer::Walkable));
    });
    Rng(1).shuffle(spots);
  }

  FloorPlan plan;
  std::vector<Point> spots =
      (plan.map.layer(Layer::Clear) & plan.map.layer(Layer::Walkable)).points();
  PeerMap peer{TCOD_map_new(kFloorSize.width, kFloorSize.height), TCOD_map_delete};
  PeerSearch search{TCOD_dijkstra_new(peer.get(), 1.0F), TCOD_dijkstra_delete};
};

std::vector<Sample> twelve_floors() {
  std::vector<Sample> floors;
  for (int depth = 1; depth <= content()->last_depth(); ++depth) floors.emplace_back(depth);
  return floors;
}

// Times `work` on a different floor and cell each time round.
void on_each_spot(benchmark::State& state, auto work) {
  const std::vector<Sample> floors = twelve_floors();
  for (std::size_t i = 0; state.KeepRunning(); ++i) {
    const Sample& floor = floors[i % floors.size()];
    work(floor, floor.spots[i / floors.size() % floor.spots.size()]);
  }
}

void sight(benchmark::State& state) {
  on_each_spot(state, [](const Sample& floor, Point eye) {
    benchmark::DoNotOptimize(shadowcast(floor.plan.map.layer(Layer::Clear), eye, kMaxRadius));
  });
}

void libtcod_sight(benchmark::State& state, TCOD_fov_algorithm_t method) {
  on_each_spot(state, [&](const Sample& floor, Point eye) {
    benchmark::DoNotOptimize(
        TCOD_map_compute_fov(floor.peer.get(), eye.x, eye.y, kMaxRadius, true, method));
  });
}

bool distances_agree(const Sample& floor) {
  const Point source = floor.plan.start;
  const Distances ours = distance_map(floor.plan.map.layer(Layer::Walkable), source);
  TCOD_dijkstra_compute(floor.search.get(), source.x, source.y);
  return std::ranges::all_of(floor.spots, [&](Point p) {
    return std::lround(TCOD_dijkstra_get_distance(floor.search.get(), p.x, p.y)) ==
           (ours[p] == kUnreached ? -1 : ours[p]);
  });
}

void distances(benchmark::State& state) {
  if (!std::ranges::all_of(twelve_floors(), distances_agree))
    state.SkipWithError("the distances differ from libtcod's");
  on_each_spot(state, [](const Sample& floor, Point source) {
    benchmark::DoNotOptimize(distance_map(floor.plan.map.layer(Layer::Walkable), source));
  });
}

void libtcod_dijkstra(benchmark::State& state) {
  on_each_spot(state, [](const Sample& floor, Point source) {
    TCOD_dijkstra_compute(floor.search.get(), source.x, source.y);
  });
}

World fresh_world(std::uint64_t seed) {
  const Lexicon& ids = content()->lexicon;
  return new_world(content(), {seed, ids.find<ClassKind>("fighter").value_or(ClassKind{}),
                               ids.find<RulesKind>("stamina").value_or(RulesKind{})});
}

void generate_and_fill(benchmark::State& state) {
  World world = fresh_world(1);
  for (int i = 0; state.KeepRunning(); ++i) {
    world.seed = i;
    generate_floor(world, 1 + (i % content()->last_depth()), std::nullopt);
  }
}

struct Win {
  std::uint64_t seed = 0;
  std::vector<Command> commands;
};

const Win& recorded_win() {
  static const Win found = [] {
    const Catalogue catalogue = catalogue_of(*content());
    for (Win win;; win = {win.seed + 1}) {
      World world = fresh_world(win.seed);
      const Queries queries = queries_of(world);
      while (step(world, win.commands.emplace_back(
                             pilot::tactical_move({catalogue, view_of(world), queries}))) &&
             world.turn < 30'000) {
        if (world.state == RunState::Won) return win;
      }
    }
  }();
  return found;
}

void step_and_view(benchmark::State& state) {
  const Win& win = recorded_win();
  while (state.KeepRunningBatch(std::ssize(win.commands))) {
    World world = fresh_world(win.seed);
    for (const Command& command : win.commands) {
      benchmark::DoNotOptimize(step(world, command));
      benchmark::DoNotOptimize(view_of(world));
    }
  }
}

void turn_with_bot(benchmark::State& state) {
  const Win& win = recorded_win();
  const Catalogue catalogue = catalogue_of(*content());
  while (state.KeepRunningBatch(std::ssize(win.commands))) {
    World world = fresh_world(win.seed);
    const Queries queries = queries_of(world);
    while (world.state == RunState::Playing)
      benchmark::DoNotOptimize(
          step(world, pilot::tactical_move({catalogue, view_of(world), queries})));
  }
}

// The hero, who cannot die, waits on the last floor. A turn includes its View and its hash.
void waiting_turn(benchmark::State& state, int monsters_times, int floors_visited) {
  constexpr int kTurns = 200;
  World start = fresh_world(1);
  Turn turn(start);
  while (start.floor.depth < content()->last_depth()) change_floor(turn, event::Passage::Down);
  start.choices.clear();
  start.other_floors.resize(floors_visited - 1);
  start.hero.hp = start.hero.max_hp = 1'000'000;
  for (const Creature& original :
       std::vector(start.floor.monsters.begin(), start.floor.monsters.end())) {
    for (int copies = 1; copies < monsters_times; ++copies) {
      Creature copy = original;
      copy.at = copy.brain.post = random_room(start, start.hero.at, kMaxRadius).value_or(copy.at);
      add_monster(start, std::move(copy));
    }
  }
  while (state.KeepRunningBatch(kTurns)) {
    World world = start;
    for (int i = 0; i < kTurns; ++i) {
      benchmark::DoNotOptimize(step(world, command::Wait{}));
      benchmark::DoNotOptimize(view_of(world));
      benchmark::DoNotOptimize(hash_of(world));
    }
  }
}

BENCHMARK(sight);
BENCHMARK_CAPTURE(libtcod_sight, symmetric_shadowcast, FOV_SYMMETRIC_SHADOWCAST);
BENCHMARK_CAPTURE(libtcod_sight, shadow, FOV_SHADOW);
BENCHMARK(distances);
BENCHMARK(libtcod_dijkstra);
BENCHMARK(generate_and_fill);
BENCHMARK(step_and_view);
BENCHMARK(turn_with_bot);
BENCHMARK_CAPTURE(waiting_turn, one_floor, 1, 1);
BENCHMARK_CAPTURE(waiting_turn, twelve_floors, 1, 12);
BENCHMARK_CAPTURE(waiting_turn, ten_times_the_monsters, 10, 1);

}  // namespace
}  // namespace emberdeep
