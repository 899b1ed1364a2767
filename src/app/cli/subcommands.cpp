#include "app/cli/subcommands.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "content/definitions/dungeon_def.hpp"
#include "pilot/bot.hpp"

namespace emberdeep::app {
namespace {

void on_use(CLI::App& command, Invocation& invocation, std::function<Failure()> job) {
  command.callback([&invocation, job = std::move(job)] { invocation.job = job; });
}

void add_map(CLI::App& app, Invocation& invocation) {
  MapOptions& map = invocation.map;
  CLI::App& command = *app.add_subcommand("map", "Print generated floors");
  CLI::App& seeds = *command.add_option_group("Seeds")->require_option(1);
  seeds
      .add_option_function<std::string>(
          "--seed",
          [&map](const std::string& text) { map.first_seed = map.last_seed = seed_from(text); },
          "A 64-bit number, or any text")
      ->type_name("S");
  add_seed_range(seeds, map.first_seed, map.last_seed);
  add_number(command, "--depth", map.depth, "The floor, from 1 to 12, or more with a mod")
      ->required();
  command
      .add_option("--generator", map.generator,
                  "bsp, rooms, maze or caves, in place of the act's choice")
      ->type_name("G")
      ->transform(one_of<Generator>());
  command
      .add_option("--route", map.route,
                  "A route's id, or none; by default, that of the first way down")
      ->type_name("R");
  command.add_flag("--json", map.json, "A line of JSON for each floor");
  add_mods(command, map.mods);
  on_use(command, invocation,
         [&invocation] { return print_maps(invocation.host, invocation.map); });
}

void add_agent(CLI::App& app, Invocation& invocation) {
  CLI::App& command =
      *app.add_subcommand("agent", "Play by JSON lines on standard input and output");
  add_run_options(command, invocation.agent.run);
  command.add_option("--save", invocation.agent.save, "Keep the run here, or resume the one here")
      ->type_name("FILE");
  command.add_option("--record", invocation.agent.record, "Record the run here")->type_name("FILE");
  command.add_flag("--compact", invocation.agent.compact, "Print only what has changed");
  on_use(command, invocation,
         [&invocation] { return run_agent(invocation.host, invocation.agent); });
}

void add_simulate(CLI::App& app, Invocation& invocation) {
  constexpr int kMostJobs = 1024;
  SimulateOptions& options = invocation.simulation;
  CLI::App& command = *app.add_subcommand("simulate", "Let a bot play many runs, and sum them up");
  add_seed_range(command, options.first_seed, options.last_seed)->required();
  command
      .add_option("--class", options.run.hero_class,
                  "fighter (default), rogue, ranger, mage or all")
      ->type_name("C");
  command.add_option("--rules", options.run.rules, "stamina (default), classic or brawl")
      ->type_name("R");
  command
      .add_option(
          "--bot", options.bot,
          "One of " +
              listed(std::vector<std::string>(kNames<pilot::Bot>.begin(), kNames<pilot::Bot>.end()),
                     "or") +
              "; tactical by default")
      ->type_name("B")
      ->transform(one_of<pilot::Bot>());
  add_kit_and_vow(command, options.run);
  command
      .add_option("--boon", options.boon, "Make the bot take this, at its first choice of the sort")
      ->type_name("ID");
  add_number(command, "--jobs", options.jobs, "How many runs at once; every core by default")
      ->check(CLI::Range(1, kMostJobs));
  command.add_flag("--json", options.json, "A line of JSON for each run, in seed order");
  add_starting_floor(command, options.run, "Try the fight on a drawn floor, once for each seed");
  command.add_flag("--duels", options.duels, "Solve one-to-one duels for the bot's heroes instead")
      ->excludes("--json", "--bot", "--scenario", "--depth");
  add_mods(command, options.run.mods);
  on_use(command, invocation,
         [&invocation] { return simulate(invocation.host, invocation.simulation); });
}

void add_content(CLI::App& app, Invocation& invocation) {
  CLI::App& content = *app.add_subcommand("content", "List, show, export or check content and mods")
                           ->require_subcommand(1);
  CLI::App& list = *content.add_subcommand("list", "List every id");
  list.add_flag("--json", invocation.json, "As one JSON object");
  add_mods(list, invocation.mods);
  on_use(list, invocation,
         [&invocation] { return list_content(invocation.host, invocation.mods, invocation.json); });

  CLI::App& show = *content.add_subcommand("show", "Describe every definition");
  show.add_flag("--json", invocation.json, "As one JSON object, with all the numbers");
  add_mods(show, invocation.mods);
  on_use(show, invocation,
         [&invocation] { return show_content(invocation.host, invocation.mods, invocation.json); });

  CLI::App& schema = *content.add_subcommand("schema", "Print a JSON Schema, for an editor");
  add_mods(schema, invocation.mods);
  on_use(schema, invocation,
         [&invocation] { return print_schema(invocation.host, invocation.mods); });

  CLI::App& copy =
      *content.add_subcommand("export", "Write the built-in content files to a folder");
  copy.add_option("DIR", invocation.path, "The folder to write")->required();
  on_use(copy, invocation,
         [&invocation] { return export_content(invocation.storage(), invocation.path); });

  CLI::App& check = *content.add_subcommand("check", "Report every mistake in a mod");
  check.add_option("DIR", invocation.path, "The mod's folder or zip")->required();
  add_mods(check, invocation.mods);
  on_use(check, invocation, [&invocation] {
    return check_content(invocation.host, invocation.path, invocation.mods);
  });
}

void add_mod(CLI::App& app, Invocation& invocation) {
  CLI::App& mod =
      *app.add_subcommand("mod", "Install, list, switch or remove mods")->require_subcommand(1);
  CLI::App& install = *mod.add_subcommand("install", "Check a mod, copy it in and turn it on");
  install.add_option("DIR_OR_ZIP", invocation.path, "The mod")->required();
  on_use(install, invocation,
         [&invocation] { return install_mod_from(invocation.host, invocation.path); });

  CLI::App& list = *mod.add_subcommand("list", "List the installed mods");
  list.add_flag("--json", invocation.json, "A line of JSON for each mod");
  on_use(list, invocation, [&invocation] { return list_mods(invocation.host, invocation.json); });

  const auto by_name = [&](const std::string& word, const std::string& help) -> CLI::App& {
    CLI::App& command = *mod.add_subcommand(word, help);
    command.add_option("NAME", invocation.path, "As the list gives it")->required();
    return command;
  };
  on_use(by_name("on", "Play new runs with a mod"), invocation,
         [&invocation] { return turn_named_mod(invocation.host, invocation.path, true); });
  on_use(by_name("off", "Play new runs without it"), invocation,
         [&invocation] { return turn_named_mod(invocation.host, invocation.path, false); });
  on_use(by_name("remove", "Remove a mod; runs that need it are kept"), invocation,
         [&invocation] { return remove_named_mod(invocation.host, invocation.path); });
}

void add_save(CLI::App& app, Invocation& invocation) {
  CLI::App& save =
      *app.add_subcommand("save", "Check, convert, export or import a save")->require_subcommand(1);
  CLI::App& check = *save.add_subcommand("check", "Say whether a save will open, and if not why");
  check.add_option("FILE", invocation.path, "The save")->required();
  add_mods(check, invocation.mods);
  on_use(check, invocation,
         [&invocation] { return check_save(invocation.host, invocation.path, invocation.mods); });

  CLI::App& convert = *save.add_subcommand("convert", "Turn JSON into CBOR, or back");
  convert.add_option("IN", invocation.path, "The save")->required();
  convert.add_option("OUT", invocation.second_path, "The file to write")->required();
  on_use(convert, invocation, [&invocation] {
    return convert_save(invocation.storage(), invocation.path, invocation.second_path);
  });

  CLI::App& take_out =
      *save.add_subcommand("export", "Copy out the run played last, to go on with it elsewhere");
  take_out.add_option("DIR", invocation.path, "The folder to write")->required();
  add_mods(take_out, invocation.mods);
  on_use(take_out, invocation, [&invocation] {
    return export_latest_run(invocation.host, invocation.path, invocation.mods);
  });

  CLI::App& bring_in = *save.add_subcommand("import", "Add a run from elsewhere to your own");
  bring_in.add_option("FILE", invocation.paths, "Its save, and its recording if you have it")
      ->required();
  add_mods(bring_in, invocation.mods);
  on_use(bring_in, invocation,
         [&invocation] { return import_run(invocation.host, invocation.paths, invocation.mods); });
}

void add_replay(CLI::App& app, Invocation& invocation) {
  CLI::App& command = *app.add_subcommand("replay", "Watch a recording");
  ReplayOptions& options = invocation.replay;
  command.add_option("FILE", options.file, "The recording")->required();
  command.add_flag("--verify", options.verify, "Make its moves again, and compare the hashes");
  add_front_ends(command, options.front_end);
  add_mods(command, options.mods);
  on_use(command, invocation, [&invocation] { return replay(invocation.host, invocation.replay); });
}

void add_scores(CLI::App& app, Invocation& invocation) {
  CLI::App& command = *app.add_subcommand("scores", "List finished runs, best first");
  command.add_flag("--json", invocation.json, "A line of JSON for each run");
  on_use(command, invocation,
         [&invocation] { return print_scores(invocation.host, invocation.json); });
}

void add_settings(CLI::App& app, Invocation& invocation) {
  on_use(*app.add_subcommand("settings", "Print the settings, and any mistakes in their files"),
         invocation, [&invocation] { return show_settings(invocation.host); });
}

}  // namespace

void add_subcommands(CLI::App& app, Invocation& invocation,
                     std::span<const std::string> arguments) {
  const bool lists_all = std::ranges::any_of(arguments, [](const std::string& word) {
    // On Windows, CLI11 also takes /h and /help.
    return word.starts_with("-h") || word.starts_with("--help") || word.starts_with("/h") ||
           word == "--complete";
  });
  const auto offer = [&](std::string_view name, const auto& add) {
    if (lists_all || contains(arguments, name)) add(app, invocation);
  };
  offer("map", add_map);
  offer("agent", add_agent);
  offer("simulate", add_simulate);
  offer("replay", add_replay);
  offer("save", add_save);
  offer("content", add_content);
  offer("mod", add_mod);
  offer("scores", add_scores);
  offer("settings", add_settings);
}

}  // namespace emberdeep::app
