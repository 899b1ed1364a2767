// The real binary, from outside: through a pipe, and in a terminal beside NetHack.

#include <benchmark/benchmark.h>
#include <pty.h>

#include <algorithm>
#include <chrono>

#include "support/process.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {
namespace {

using Arguments = std::vector<std::string>;

// A program in a terminal of 100x34.
class OnTerminal {
 public:
  OnTerminal(Arguments arguments, const std::string& home) {
    winsize size{34, 100};
    pid_ = forkpty(&terminal_, nullptr, nullptr, &size);
    if (pid_ != 0) return;
    exec_program(arguments,
                 {{"TERM", "xterm-256color"}, {"LC_ALL", "C.UTF-8"}, {"EMBERDEEP_HOME", home}});
  }
  OnTerminal(const OnTerminal&) = delete;
  OnTerminal& operator=(const OnTerminal&) = delete;
  ~OnTerminal() {
    close(terminal_);
    waitpid(pid_, nullptr, 0);
  }

  bool type(std::string_view keys) const { return write(terminal_, keys.data(), keys.size()) > 0; }

  // All that comes until `sign` does, or until it falls silent for so long.
  std::string read_until(std::string_view sign, int quiet_ms = 5000) const {
    std::string seen;
    std::array<char, 65'536> piece{};
    pollfd ready{terminal_, POLLIN};
    while ((sign.empty() || seen.find(sign) == std::string::npos) &&
           poll(&ready, 1, quiet_ms) > 0) {
      const ssize_t count = read(terminal_, piece.data(), piece.size());
      if (count <= 0) break;
      seen.append(piece.data(), count);
    }
    return seen;
  }

  double status_number(const std::string& key) const { return std::stod(status_field(pid_, key)); }

 private:
  pid_t pid_ = -1;
  int terminal_ = -1;
};

void launch(benchmark::State& state, const Arguments& arguments, std::string_view sign,
            std::string_view keys_to_quit) {
  while (state.KeepRunning()) {
    const TempDir home;
    const auto start = std::chrono::steady_clock::now();
    const OnTerminal game(arguments, home.path());
    if (game.read_until(sign).find(sign) == std::string::npos)
      state.SkipWithError("it did not start");
    state.SetIterationTime(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    game.type(keys_to_quit);
    game.read_until("", 100);
  }
}

bool is_playing(const std::optional<std::string>& observation) {
  return observation.value().find(R"("state":"playing")") != std::string::npos;
}

// A compact line names the run's state only when that changes.
bool has_ended(const std::optional<std::string>& observation) {
  return std::ranges::any_of(std::array{R"("state":"dead")", R"("state":"won")"}, [&](auto sign) {
    return observation.value().find(sign) != std::string::npos;
  });
}

void agent_request(benchmark::State& state, std::string_view request, bool compact = false) {
  Arguments arguments{EMBERDEEP_BINARY, "agent", "--seed", "1"};
  if (compact) arguments.emplace_back("--compact");
  Child agent(arguments);
  agent.read_line();
  while (state.KeepRunning()) {
    agent.send_line(request);
    if (!has_ended(agent.read_line())) continue;
    agent.send_line(R"({"do":"new","seed":"1"})");
    agent.read_line();
  }
}

// The least that any program could take to answer.
void echo_by_cat(benchmark::State& state) {
  Child cat({"cat"});
  while (state.KeepRunning()) {
    cat.send_line("{}");
    cat.read_line();
  }
}

// Each step is a key, and the bytes are all that the terminal gets before the next.
void bytes_for_a_step(benchmark::State& state) {
  std::vector<std::size_t> sizes;
  while (state.KeepRunning()) {
    const TempDir home;
    const OnTerminal game({EMBERDEEP_BINARY, "--terminal", "--class", "fighter", "--seed",
                           std::to_string(sizes.size())},
                          home.path());
    game.read_until("", 200);
    for (const char key : std::string_view("llljjjhhhhkkkkllllljjj")) {
      game.type({&key, 1});
      const std::string sent = game.read_until("", 15);
      if (sent.find('@') != std::string::npos) sizes.push_back(sent.size());  // The hero moved.
    }
  }
  std::ranges::sort(sizes);
  state.counters["steps"] = static_cast<double>(sizes.size());
  state.counters["median"] = static_cast<double>(sizes.at(sizes.size() / 2));
}

// Saves and records a run of the bot's that has just reached floor 12.
void play_to_the_last_floor(const TempDir& home) {
  for (int seed = 1;; ++seed) {
    std::filesystem::remove_all(home / "saves");
    Child agent({EMBERDEEP_BINARY, "agent", "--seed", std::to_string(seed), "--save",
                 home / "saves/run.json", "--record", home / "run.rec"});
    for (auto seen = agent.read_line(); is_playing(seen); seen = agent.read_line()) {
      if (seen->find(R"("depth":12,"state")") != std::string::npos) {
        agent.finish();
        const std::string save = home.read("saves/run.json");
        const std::string id = std::to_string(
            std::stoull(save.substr(save.find_first_of("0123456789", save.find(R"("id")")), 20)));
        home.write("recordings/" + id + ".rec", home.read("run.rec"));
        return;
      }
      agent.send_line(R"({"do":"bot"})");
    }
  }
}

void on_the_last_floor(benchmark::State& state) {
  const TempDir home;
  play_to_the_last_floor(home);
  const OnTerminal game({EMBERDEEP_BINARY, "--terminal", "--continue"}, home.path());
  game.read_until("floor 12");
  game.type("a....");
  game.read_until("", 3500);  // Past the snapshot that a pause in play writes.
  const double wakings = game.status_number("voluntary_ctxt_switches");
  while (state.KeepRunning()) game.read_until("", 2000);
  state.counters["idle_wakings"] = game.status_number("voluntary_ctxt_switches") - wakings;
  state.counters["MiB"] = game.status_number("VmRSS") / 1024;
  state.counters["peak_MiB"] = game.status_number("VmHWM") / 1024;
}

void simulate(benchmark::State& state) {
  while (state.KeepRunning()) {
    run_program({EMBERDEEP_BINARY, "simulate", "--seeds", "1..100", "--jobs",
                 std::to_string(state.range())});
  }
}

void in_milliseconds(benchmark::internal::Benchmark* run) {
  run->Iterations(20)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(launch, emberdeep,
                  Arguments{EMBERDEEP_BINARY, "--terminal", "--class", "fighter"}, "menu", "q")
    ->Apply(in_milliseconds);
BENCHMARK_CAPTURE(launch, nethack,
                  Arguments{"/usr/games/nethack-console", "-u", "bench-val-hum-fem-law"}, "Dlvl",
                  "\x1b\x1b#quit\nyq")
    ->Apply(in_milliseconds);
BENCHMARK_CAPTURE(agent_request, bot, R"({"do":"bot"})")->UseRealTime();
BENCHMARK_CAPTURE(agent_request, wait, R"({"do":"wait"})")->UseRealTime();
BENCHMARK_CAPTURE(agent_request, compact_bot, R"({"do":"bot"})", true)->UseRealTime();
BENCHMARK_CAPTURE(agent_request, compact_wait, R"({"do":"wait"})", true)->UseRealTime();
BENCHMARK(echo_by_cat)->UseRealTime();
BENCHMARK(bytes_for_a_step)->Iterations(12);
BENCHMARK(on_the_last_floor)->Iterations(1);
BENCHMARK(simulate)->ArgName("jobs")->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace emberdeep
