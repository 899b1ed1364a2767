#include "app/run_setup.hpp"

#include <fmt/chrono.h>

#include <ctime>
#include <random>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "codec/codec.hpp"
#include "store/files.hpp"

namespace emberdeep::app {

std::uint64_t daily_seed() {
  return seed_from(fmt::format("{:%Y%m%d}", fmt::gmtime(std::time(nullptr))));
}

std::uint64_t random_seed() {
  // Short enough to read out or type in again.
  constexpr std::uint32_t kSeeds = 1'000'000'000;
  return std::random_device()() % kSeeds;
}

RunInfo run_info(const Rulebook& rulebook, const RunOptions& options) {
  return {.mode = from_name<Mode>(options.mode.value_or("")).value_or(Mode::Permadeath),
          .mods = rulebook.mods};
}

Save fresh_save(std::shared_ptr<const Content> content, const RunSetup& setup, RunInfo info) {
  std::random_device entropy;
  info.id = std::uniform_int_distribution<std::uint64_t>(1)(entropy);
  info.from_scenario = setup.scenario.has_value();
  info.started = fmt::format("{:%Y-%m-%d %H:%M}", fmt::gmtime(std::time(nullptr)));
  return new_save(std::move(info), new_world(std::move(content), setup));
}

Result<RunSetup> run_setup(const Content& content, const RunOptions& options) {
  const auto hero_class =
      decoded<ClassKind>(Node(options.hero_class.value_or("fighter")), content.lexicon);
  if (!hero_class) return hero_class.error();
  const auto rules = decoded<RulesKind>(Node(options.rules.value_or("stamina")), content.lexicon);
  if (!rules) return rules.error();
  RunSetup setup{options.seed ? seed_from(*options.seed) : random_seed(), *hero_class, *rules};
  if (!options.scenario) return setup;

  Result<std::string> bytes = read_file(*options.scenario, limits::kTextFileBytes);
  if (!bytes) return bytes.error();
  Result<Scenario> scenario = read_scenario({*options.scenario, std::move(*bytes)}, content);
  if (!scenario) return scenario.error();
  setup.scenario = std::move(*scenario);
  return setup;
}

}  // namespace emberdeep::app
