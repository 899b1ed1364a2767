#include "run/run_setup.hpp"

#include <fmt/chrono.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "codec/codec.hpp"

namespace emberdeep {

namespace {

std::tm utc_now(const Host& host) {
  return fmt::gmtime(std::chrono::system_clock::to_time_t(host.now()));
}

}  // namespace

std::uint64_t daily_seed(const Host& host) {
  return seed_from(fmt::format("{:%Y%m%d}", utc_now(host)));
}

std::uint64_t random_seed(const Host& host) {
  // A seed is kept short enough to read out or type in again.
  constexpr std::uint32_t kSeeds = 1'000'000'000;
  return host.random() % kSeeds;
}

RunInfo run_info(const ModdedContent& modded, const RunOptions& options) {
  return {.mode = from_name<Mode>(options.mode.value_or("")).value_or(Mode::Permadeath),
          .mods = modded.mods};
}

Save fresh_save(const Host& host, std::shared_ptr<const Content> content, const RunSetup& setup,
                RunInfo info) {
  info.id = std::max<std::uint64_t>(1, host.random());  // An id of 0 stands for no run.
  info.from_scenario = setup.scenario.has_value();
  info.started = fmt::format("{:%Y-%m-%d %H:%M}", utc_now(host));
  return new_save(std::move(info), new_world(std::move(content), setup));
}

Result<RunSetup> run_setup(const Host& host, const Content& content, const RunOptions& options) {
  const auto hero_class =
      decoded<ClassKind>(Node(options.hero_class.value_or("fighter")), content.lexicon);
  if (!hero_class) return hero_class.error();
  const auto rules = decoded<RulesKind>(Node(options.rules.value_or("stamina")), content.lexicon);
  if (!rules) return rules.error();
  RunSetup setup{options.seed ? seed_from(*options.seed) : random_seed(host), *hero_class, *rules};
  if (!options.scenario) return setup;

  Result<std::string> bytes = host.storage->read(*options.scenario, limits::kTextFileBytes);
  if (!bytes) return bytes.error();
  Result<Scenario> scenario = read_scenario({*options.scenario, std::move(*bytes)}, content);
  if (!scenario) return scenario.error();
  setup.scenario = std::move(*scenario);
  return setup;
}

}  // namespace emberdeep
