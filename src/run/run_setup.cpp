#include "run/run_setup.hpp"

#include <fmt/chrono.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "simulate/head_start.hpp"

namespace emberdeep {

namespace {

std::tm utc_now(const Host& host) {
  return fmt::gmtime(std::chrono::system_clock::to_time_t(host.now()));
}

Result<KitKind> kit_meant(const Content& content, const std::string& text,
                          std::optional<ClassKind> named, ClassKind fallback) {
  if (const std::optional<std::uint64_t> place = parse_unsigned(trimmed(text))) {
    const std::vector<KitKind> kits = content.kits_of(fallback);
    if (*place >= 1 && *place <= kits.size()) return kits[static_cast<std::size_t>(*place - 1)];
    return Error{fmt::format("there is no kit {}: the {} has {}", *place,
                             content.classes[fallback].name, counted(count_of(kits), "kit"))};
  }
  Result<KitKind> kit = decoded<KitKind>(Node(text), content.lexicon);
  if (!kit || content.kits[*kit].hero_class == named.value_or(content.kits[*kit].hero_class))
    return kit;
  return Error{fmt::format("the kit '{}' is the {}'s, and not the {}'s", content.kits[*kit].id,
                           content.classes[content.kits[*kit].hero_class].name,
                           content.classes[*named].name)};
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

Failure check_depth(const Content& content, int depth) {
  if (depth >= 1 && depth <= content.last_depth()) return std::nullopt;
  return Error{fmt::format("there is no floor {}: the dungeon has floors 1 to {}", depth,
                           content.last_depth())};
}

std::string fault_in_name(const std::string& name) {
  if (from_utf8(name).size() > limits::kNameLength)
    return "it is over the limit of " + counted(limits::kNameLength, "character");
  return printable(name) == name ? "" : "it must be UTF-8 text with no control characters";
}

Save fresh_save(const Host& host, const std::shared_ptr<const Content>& content,
                const RunSetup& setup, RunInfo info) {
  info.id = std::max<std::uint64_t>(1, host.random());  // An id of 0 stands for no run.
  info.from_scenario = setup.scenario.has_value();
  info.started = fmt::format("{:%Y-%m-%d %H:%M}", utc_now(host));
  info.start_depth = setup.depth;
  return new_save(std::move(info), simulation::starting_world(content, setup));
}

Result<RunSetup> run_setup(const Host& host, const Content& content, const RunOptions& options) {
  const auto hero_class =
      decoded<ClassKind>(Node(options.hero_class.value_or("fighter")), content.lexicon);
  if (!hero_class) return coded_error(SetupError::UnknownClass, hero_class.error().message);
  const auto rules = decoded<RulesKind>(Node(options.rules.value_or("stamina")), content.lexicon);
  if (!rules) return rules.error();
  RunSetup setup{options.seed ? seed_from(*options.seed) : random_seed(host), *hero_class, *rules};
  if (options.kit) {
    const Result<KitKind> kit =
        kit_meant(content, *options.kit,
                  options.hero_class ? std::optional(*hero_class) : std::nullopt, *hero_class);
    if (!kit) return kit.error();
    setup.kit = *kit;
    setup.hero_class = content.kits[*kit].hero_class;
  }
  setup.vow = options.vow.value_or(0);
  if (setup.vow < 0 || setup.vow > content.highest_vow())
    return Error{fmt::format("there is no vow {}: they go from 0, which is none, to {}", setup.vow,
                             content.highest_vow())};
  setup.depth = options.depth;
  if (Failure failure = check_depth(content, setup.depth.value_or(1))) return *failure;
  if (!options.scenario) return setup;
  if (setup.depth)
    return Error{"a scenario has a depth and a hero of its own: give one or the other"};

  Result<std::string> bytes = host.storage->read(*options.scenario, limits::kTextFileBytes);
  if (!bytes) return bytes.error();
  Result<Scenario> scenario = read_scenario({*options.scenario, std::move(*bytes)}, content);
  if (!scenario) return scenario.error();
  setup.scenario = std::move(*scenario);
  return setup;
}

}  // namespace emberdeep
