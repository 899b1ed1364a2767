#include "app/cli/cli.hpp"

#include <iostream>

#include "app/cli/completion.hpp"
#include "app/cli/help.hpp"
#include "app/cli/subcommands.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace emberdeep::app {
namespace {

constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;

void add_play(CLI::App& app, Invocation& invocation) {
  add_front_ends(app, invocation.play.front_end);
  add_run_options(app, invocation.play.run);
  app.add_option("--name", invocation.play.name, "The hero's name")
      ->type_name("TEXT")
      ->check(fault_in_name);
  CLI::Option* daily =
      app.add_flag("--daily", invocation.play.daily, "Take the seed from the UTC date")
          ->excludes("--seed", "--scenario", "--depth", "--vow");
  app.add_flag("--continue", invocation.play.resume, "Go on with the run that was played last")
      ->excludes(daily)
      ->excludes("--depth");

  app.add_flag("--tutorial", invocation.play.tutorial, "Learn the game in five minutes")
      ->excludes("--class", "--kit", "--vow", "--scenario", "--depth", "--continue");
  invocation.job = [&invocation] { return play_game(invocation.host, invocation.play); };
}

Failure run_job(const std::function<Failure()>& job) {
  Failure failure;
  try {
    failure = job();
  } catch (const std::system_error& error) {
    if (std::ferror(stdout) == 0) failure = Error{error.what()};
  } catch (const std::bad_alloc&) {
    failure = Error{"out of memory"};
  }
  const bool written = std::cout.flush() && std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
  return failure || written ? failure : Error{"cannot write to standard output"};
}

}  // namespace

int run_command_line(const std::vector<std::string>& arguments) {
  CLI::App app("Emberdeep: take a lantern, fetch the Ember, get out.", "emberdeep");
  app.set_version_flag("--version", "Emberdeep " EMBERDEEP_VERSION);
  app.require_subcommand(0, 1);
  use_plain_help(app);
  Invocation invocation;
  add_play(app, invocation);
  add_subcommands(app, invocation, arguments);

  if (!arguments.empty() && arguments.front() == "--complete") {
    for (const std::string& word :
         words_after(app, invocation.host, std::span(arguments).subspan(1)))
      std::cout << word << '\n';
    return 0;
  }
  try {
    // CLI11 takes a list from its end.
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    const bool flags_for_play = std::ranges::any_of(
        app.get_options(), [](const CLI::Option* option) { return option->count() > 0; });
    if (flags_for_play && !app.get_subcommands().empty())
      throw CLI::ValidationError("a subcommand's flags go after its name");
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) return app.exit(error);
    platform::show_error(printable_lines(std::string("emberdeep: ") + error.what() +
                                         "\nRun with --help to see the flags.") +
                         "\n");
    return kWrongUsage;
  }
  Failure failure = run_job(invocation.job);
  if (failure && failure->is(SetupError::UnknownClass))
    failure->message += "\nFor a class from a mod, give the mod with --mod.";
  if (failure) platform::show_error(printable_lines("emberdeep: " + failure->message) + "\n");
  return failure ? kFailed : 0;
}

}  // namespace emberdeep::app
