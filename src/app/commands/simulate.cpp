#include "app/commands/simulate.hpp"

#include <fmt/format.h>

#include <iostream>
#include <map>
#include <mutex>
#include <thread>

#include "app/given_mods.hpp"
#include "base/text.hpp"
#include "codec/codec.hpp"
#include "platform/desktop/process.hpp"
#include "run/run_setup.hpp"
#include "simulate/duels.hpp"
#include "simulate/summary.hpp"

namespace emberdeep::app {
namespace {

using namespace simulation;

// Hands out runs to any number of threads, and reports them in order.
class Batch {
 public:
  Batch(const SimulateOptions& options, std::shared_ptr<const Content> content,
        std::vector<RunSetup> setups, std::optional<BoonKind> given)
      : options_(options),
        content_(std::move(content)),
        catalogue_(catalogue_of(*content_)),
        setups_(std::move(setups)),
        given_(given) {}

  void work() {
    const pilot::Bot bot = from_name<pilot::Bot>(options_.bot).value_or(pilot::Bot::Tactical);
    while (const std::optional<std::uint64_t> number = claim()) {
      RunSetup setup = setups_[*number % setups_.size()];
      setup.seed = options_.first_seed + (*number / setups_.size());
      hand_in(*number, run_trial(content_, catalogue_, setup, {bot, given_}));
    }
  }

  void finish() const {
    if (shows_progress_) std::cerr << fmt::format("\r{:{}}\r", "", kBarWidth + kRoomForCounts);
    if (!options_.json)
      std::cout << (setups_.front().scenario ? summary_.fights_text() : summary_.text(*content_));
    std::cout.flush();
  }

 private:
  static constexpr int kBarWidth = 40;
  static constexpr int kRoomForCounts = 30;

  std::optional<std::uint64_t> claim() {
    const std::scoped_lock lock(mutex_);
    if (claimed_ / setups_.size() > options_.last_seed - options_.first_seed || !std::cout)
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
    const double total = (static_cast<double>(options_.last_seed - options_.first_seed) + 1) *
                         static_cast<double>(setups_.size());
    const auto filled =
        static_cast<std::size_t>(kBarWidth * static_cast<double>(reported_) / total);
    std::cerr << fmt::format("\r[{:<{}}] {} of {:.0f}", std::string(filled, '#'), kBarWidth,
                             reported_, total);
  }

  const SimulateOptions& options_;
  std::shared_ptr<const Content> content_;
  Catalogue catalogue_;
  std::vector<RunSetup> setups_;  // One for each class.
  std::optional<BoonKind> given_;
  // JSON lines on the same terminal show progress by themselves.
  bool shows_progress_ =
      platform::is_terminal(stderr) && (!options_.json || !platform::is_terminal(stdout));

  std::mutex mutex_;
  std::uint64_t claimed_ = 0;
  std::uint64_t reported_ = 0;
  std::map<std::uint64_t, Trial> early_;  // Finished before their turn to be reported.
  Summary summary_;
};

Result<std::vector<RunSetup>> setups_for(const Host& host, const Content& content, RunOptions run) {
  std::vector<std::optional<std::string>> classes{run.hero_class};
  if (lowercase(run.hero_class.value_or("")) == "all") {
    classes.clear();
    for (const ClassDef& def : content.classes) classes.emplace_back(def.id);
  }
  std::vector<RunSetup> setups;
  for (const std::optional<std::string>& hero_class : classes) {
    run.hero_class = hero_class;
    Result<RunSetup> setup = run_setup(host, content, run);
    if (!setup) return setup.error();
    setups.push_back(std::move(*setup));
  }
  return setups;
}

}  // namespace

Failure simulate(const Host& host, const SimulateOptions& options) {
  const auto content = GivenMods::load(host, options.run.mods).map([](const GivenMods& mods) {
    return mods.modded.content;
  });
  if (!content) return content.error();
  Result<std::vector<RunSetup>> setups = setups_for(host, **content, options.run);
  if (!setups) return setups.error();
  if (options.duels) {
    if ((*content)->rules[setups->front().rules].combat != Combat::Stamina)
      return Error{"--duels needs rules that have guards and heaves, such as stamina"};
    for (RunSetup& setup : *setups) setup.seed = options.first_seed;
    std::cout << duels_text(*content, *setups, options.last_seed);
    return std::nullopt;
  }

  std::optional<BoonKind> given;
  if (options.boon) {
    const Result<BoonKind> boon = decoded<BoonKind>(Node(*options.boon), (*content)->lexicon);
    if (!boon) return boon.error();
    given = *boon;
  }
  Batch batch(options, *content, std::move(*setups), given);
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
