#include "app/cli/flags.hpp"

#include <limits>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace emberdeep::app {

std::string read_as_decimal(std::string& text) {
  const std::string_view number = trimmed(text);
  const bool negative = number.starts_with('-');
  const std::optional<std::uint64_t> size =
      parse_unsigned(number.substr(negative || number.starts_with('+') ? 1 : 0));
  if (!size || *size > std::numeric_limits<int>::max())
    return in_quotes(text) + " is not a whole number, or is too large";
  text = (negative ? "-" : "") + std::to_string(*size);
  return "";
}

void add_mods(CLI::App& command, std::vector<std::string>& mods) {
  command.add_option("--mod", mods, "A mod's folder, zip or installed name; may be repeated")
      ->type_name("DIR")
      ->allow_extra_args(false);
}

void add_kit_and_vow(CLI::App& command, RunOptions& run) {
  command.add_option("--kit", run.kit, "A starting kit: its id, or 1 or 2 of the class's")
      ->type_name("K");
  add_number(command, "--vow", run.vow, "From 0 (default) to 10, each harder than the last");
}

void add_starting_floor(CLI::App& command, RunOptions& run, const std::string& scenario_help) {
  command.add_option("--scenario", run.scenario, scenario_help)->type_name("FILE");
  add_number(command, "--depth", run.depth, "Start on this floor, with a hero fit for it; unscored")
      ->excludes("--scenario");
}

void add_run_options(CLI::App& command, RunOptions& run) {
  command.add_option("--seed", run.seed, "A 64-bit number, or any text; random by default")
      ->type_name("S");
  command.add_option("--class", run.hero_class, "fighter, rogue, ranger or mage")->type_name("C");
  add_kit_and_vow(command, run);
  command.add_option("--rules", run.rules, "stamina (default), classic or brawl")->type_name("R");
  command
      .add_option("--mode", run.mode, "permadeath (default), or explorer, which has a checkpoint")
      ->type_name("M")
      ->transform(one_of<Mode>());
  add_starting_floor(command, run, "Play a drawn floor");
  add_mods(command, run.mods);
}

void add_front_ends(CLI::App& command, FrontEndOptions& options) {
  command.add_flag("--window", options.window, "In a window; the default on a desktop");
  command.add_flag("--terminal", options.terminal, "In the terminal")->excludes("--window");
  command.add_flag("--reader", options.reader, "As plain lines, for a screen reader")
      ->excludes("--window", "--terminal");
}

CLI::Option* add_seed_range(CLI::App& command, std::uint64_t& first, std::uint64_t& last) {
  const auto read = [&first, &last](const std::string& text) {
    const std::size_t dots = std::min(text.find(".."), text.size());
    const auto low = parse_unsigned(std::string_view(text).substr(0, dots));
    const auto high =
        parse_unsigned(std::string_view(text).substr(std::min(dots + 2, text.size())));
    if (!low || !high || *low > *high)
      throw CLI::ValidationError("--seeds", in_quotes(text) + " is not a range such as 1..100");
    first = *low;
    last = *high;
  };
  return command.add_option_function<std::string>("--seeds", read, "A range, with both ends")
      ->type_name("A..B");
}

}  // namespace emberdeep::app
