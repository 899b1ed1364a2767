#include "app/simulate/simulate.hpp"

#include <fmt/core.h>

#include <iostream>
#include <map>
#include <mutex>
#include <thread>

#include "app/simulate/duels.hpp"
#include "app/simulate/summary.hpp"
#include "base/text.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "platform/posix/process.hpp"
#include "run/mods.hpp"
#include "run/run_setup.hpp"

namespace emberdeep::app {
namespace {

std::string trial_line(const Trial& trial, const Lexicon& lexicon) {
  FieldWriter field(lexicon);
  field("seed", trial.seed);
  field("class", trial.hero_class);
  field("outcome", trial.fate);
  field("depth", trial.depth);
  field("turns", trial.turns);
  field("cause", trial.cause);
  field("hash", to_hex(trial.hash));
  return to_json(field.finish()) + '\n';
}

// Hands out runs to any number of threads, and reports them in order.
class Batch {
 public:
  Batch(const SimulateOptions& options, std::shared_ptr<const Content> content, RunSetup setup,
        std::vector<ClassKind> classes)
      : options_(options),
        content_(std::move(content)),
        catalogue_(catalogue_of(*content_)),
        setup_(std::move(setup)),
        classes_(std::move(classes)) {}

  void work() {
    const pilot::Bot bot = from_name<pilot::Bot>(options_.bot).value_or(pilot::Bot::Tactical);
    while (const std::optional<std::uint64_t> number = claim()) {
      RunSetup setup = setup_;
      setup.seed = options_.first_seed + (*number / classes_.size());
      setup.hero_class = classes_[*number % classes_.size()];
      hand_in(*number, run_trial(content_, catalogue_, setup, bot));
    }
  }

  void finish() const {
    if (shows_progress_) std::cerr << "\r\x1b[K";
    if (!options_.json) std::cout << summary_.text(content_->last_depth());
    std::cout.flush();
  }

 private:
  std::optional<std::uint64_t> claim() {
    const std::scoped_lock lock(mutex_);
    if (claimed_ / classes_.size() > options_.last_seed - options_.first_seed || !std::cout)
      return std::nullopt;
    return claimed_++;
  }

  void hand_in(std::uint64_t number, Trial trial) {
    const std::scoped_lock lock(mutex_);
    early_.emplace(number, std::move(trial));
    while (const auto next = early_.extract(reported_)) {
      ++reported_;
      summary_.add(next.mapped(), *content_);
      if (options_.json) std::cout << trial_line(next.mapped(), content_->lexicon) << std::flush;
    }
    if (shows_progress_) show_progress();
  }

  void show_progress() const {
    constexpr int kBarWidth = 40;
    const double total = (static_cast<double>(options_.last_seed - options_.first_seed) + 1) *
                         static_cast<double>(classes_.size());
    const auto filled =
        static_cast<std::size_t>(kBarWidth * static_cast<double>(reported_) / total);
    std::cerr << fmt::format("\r[{:<{}}] {} of {:.0f}", std::string(filled, '#'), kBarWidth,
                             reported_, total);
  }

  const SimulateOptions& options_;
  std::shared_ptr<const Content> content_;
  Catalogue catalogue_;
  RunSetup setup_;
  std::vector<ClassKind> classes_;
  // JSON lines on the same terminal show progress by themselves.
  bool shows_progress_ =
      posix::is_terminal(stderr) && (!options_.json || !posix::is_terminal(stdout));

  std::mutex mutex_;
  std::uint64_t claimed_ = 0;
  std::uint64_t reported_ = 0;
  std::map<std::uint64_t, Trial> early_;  // Finished before their turn to be reported.
  Summary summary_;
};

}  // namespace

Failure simulate(const Host& host, const SimulateOptions& options) {
  const auto content = load_with_mods(*host.storage, options.run.mods);
  if (!content) return content.error();
  RunOptions run = options.run;
  const bool every_class = lowercase(run.hero_class.value_or("")) == "all";
  if (every_class) run.hero_class.reset();
  const Result<RunSetup> setup = run_setup(host, **content, run);
  if (!setup) return setup.error();

  const std::vector<ClassKind> classes =
      every_class ? (*content)->classes.kinds() : std::vector{setup->hero_class};
  if (options.duels) {
    if ((*content)->rules[setup->rules].combat != Combat::Stamina)
      return Error{"--duels needs rules that have guards and heaves, such as stamina"};
    RunSetup first = *setup;
    first.seed = options.first_seed;
    std::cout << duels_text(*content, first, options.last_seed, classes);
    return std::nullopt;
  }

  Batch batch(options, *content, *setup, classes);
  {
    std::vector<std::jthread> workers(
        options.jobs.value_or(static_cast<int>(std::max(1U, std::thread::hardware_concurrency()))) -
        1);
    for (std::jthread& worker : workers) worker = std::jthread([&batch] { batch.work(); });
    batch.work();
  }
  batch.finish();

  return std::nullopt;
}

}  // namespace emberdeep::app
