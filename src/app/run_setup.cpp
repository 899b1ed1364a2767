#include "app/run_setup.hpp"

#include <fmt/core.h>

#include <random>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "codec/codec.hpp"
#include "store/files.hpp"

namespace emberdeep::app {

std::uint64_t seed_from(std::string_view text) {
  return parse_unsigned(trimmed(text)).value_or(hash_text(trimmed(text)));
}

std::uint64_t random_seed() {
  // Short enough to read out or type in again.
  constexpr std::uint32_t kSeeds = 1'000'000'000;
  return std::random_device()() % kSeeds;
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
