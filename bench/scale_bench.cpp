// Whether the game costs ten times as much, and no more, when it is given ten times the work. Each
// case is a whole `agent` process that saves and records, while the hero waits on a drawn floor.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "support/process.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {
namespace {

struct Work {
  int turns = 1'000;
  int monsters = 0;
  int mod_kinds = 0;  // Of monster. The game itself has about 700 definitions of all sorts.
};

// The monsters wander in a hall beside the hero's cell, from which they are walled off.
std::string scenario_for(const Work& work) {
  constexpr int kWidth = 70;
  constexpr int kHeight = 30;
  std::string map = "@#" + std::string(kWidth - 2, '.') + "\n##" + std::string(kWidth - 2, '.');
  for (int cell = 0; cell < kWidth * kHeight; ++cell) {
    if (cell % kWidth == 0) map += '\n';
    map += work.monsters > 0 && cell % (kWidth * kHeight / work.monsters) == 0 ? 'g' : '.';
  }
  return fmt::format(
      "map = '''\n{}\n'''\n{}", map,
      work.monsters > 0 ? "monster = [{ mark = 'g', kind = 'goblin', state = 'wandering' }]" : "");
}

std::string mod_for(const Work& work) {
  std::string text;
  for (int kind = 0; kind < work.mod_kinds; ++kind) {
    text += fmt::format(
        "[monster.m{0}]\nglyph = 'm'\nhp = 5\ndamage = '1d6'\nabilities = ['a{0}']\n"
        "[ability.a{0}]\neffects = [{{ do = 'damage', dice = '1d4' }}]\n",
        kind);
  }
  return text;
}

double bytes_written_by(pid_t pid) {
  std::ifstream counts(fmt::format("/proc/{}/io", pid));
  std::string key;
  double bytes = 0;
  while (counts >> key >> bytes && key != "wchar:") {
  }
  return bytes;
}

void whole_run(benchmark::State& state, const Work& work) {
  while (state.KeepRunning()) {
    const TempDir dir;
    std::vector<std::string> arguments{
        EMBERDEEP_BINARY, "agent",          "--compact",
        "--save",         dir / "run.json", "--record",
        dir / "run.rec",  "--scenario",     dir.write("floor.toml", scenario_for(work))};
    if (work.mod_kinds > 0) {
      dir.write("mod/mod.toml", mod_for(work));
      arguments.insert(arguments.end(), {"--mod", dir / "mod"});
    }
    Child agent(arguments);
    std::size_t printed = agent.read_line().value().size() + 1;
    for (int turn = 0; turn < work.turns; ++turn) {
      agent.send_line(R"({"do":"wait"})");
      printed += agent.read_line().value().size() + 1;
    }
    state.counters["MB_written"] =
        (bytes_written_by(agent.pid()) - static_cast<double>(printed)) / 1e6;
    state.counters["peak_MiB"] = std::stod(status_field(agent.pid(), "VmHWM")) / 1024;
    if (agent.finish().status != 0) state.SkipWithError("the agent failed");
  }
}

void once(benchmark::internal::Benchmark* run) {
  run->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(whole_run, usual_turns, {.turns = 7'500})->Apply(once);
BENCHMARK_CAPTURE(whole_run, tenfold_turns, {.turns = 75'000})->Apply(once);
BENCHMARK_CAPTURE(whole_run, usual_monsters, {.monsters = 21})->Apply(once);
BENCHMARK_CAPTURE(whole_run, tenfold_monsters, {.monsters = 210})->Apply(once);
BENCHMARK_CAPTURE(whole_run, usual_content, {.mod_kinds = 1})->Apply(once);
BENCHMARK_CAPTURE(whole_run, tenfold_content, {.mod_kinds = 3'150})->Apply(once);

}  // namespace
}  // namespace emberdeep
