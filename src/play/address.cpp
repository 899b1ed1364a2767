#include "play/address.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "run/run_setup.hpp"

namespace emberdeep::play {
namespace {

std::optional<std::string> parameter(const Query& query, const std::string& key) {
  const auto found = query.find(key);
  return found == query.end() || found->second.empty() ? std::nullopt
                                                       : std::optional(found->second);
}

Result<RunOptions> options_in(const Query& query) {
  RunOptions options{.seed = parameter(query, "seed"),
                     .hero_class = parameter(query, "class"),
                     .rules = parameter(query, "rules"),
                     .kit = parameter(query, "kit")};
  if (const std::optional<std::string> text = parameter(query, "mode")) {
    const Result<Mode> mode = decoded<Mode>(Node(*text), Lexicon());
    if (!mode) return mode.error();
    options.mode = name_of(*mode);
  }
  if (const std::optional<std::string> text = parameter(query, "vow")) {
    const std::optional<std::uint64_t> vow = parse_unsigned(*text);
    if (!vow || !std::in_range<int>(*vow)) return Error{"there is no vow " + in_quotes(*text)};
    options.vow = static_cast<int>(*vow);
  }
  return options;
}

}  // namespace

Result<Launch> launch_for(const Host& host, const ModdedContent& modded, const Query& query) {
  const Result<RunOptions> options = options_in(query);
  if (!options) return options.error();
  const Result<RunSetup> setup = run_setup(host, *modded.content, *options);
  if (!setup) return setup.error();
  Launch launch{opening::Title{}, *setup, run_info(modded, *options)};
  launch.info.name = parameter(query, "name").value_or("");
  if (const std::string fault = fault_in_name(launch.info.name); !fault.empty())
    return Error{"the name cannot be used: " + fault};

  const std::vector<ListedRun> runs = SavedRuns(host, modded).in_progress();
  if (!options->hero_class && !options->kit) {
    if (!options->seed && !runs.empty()) launch.opening = opening::SavedRun{runs.front().path};
    return launch;
  }
  const RunSummary named = summary_of(fresh_save(host, modded.content, *setup, launch.info));
  const auto settled = [](const RunSummary& run) {
    return std::tie(run.seed, run.hero_class, run.kit, run.vow, run.rules, run.mode, run.name,
                    run.mods);
  };
  const auto same = std::ranges::find_if(runs, [&](const ListedRun& listed) {
    return listed.run && settled(*listed.run) == settled(named);
  });
  launch.opening = same == runs.end() ? Opening(opening::NewRun{}) : opening::SavedRun{same->path};
  return launch;
}

}  // namespace emberdeep::play
