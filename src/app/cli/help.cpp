#include "app/cli/help.hpp"

#include <CLI/CLI.hpp>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "mods/loading.hpp"

namespace emberdeep::app {
namespace {

class PlainHelp : public CLI::Formatter {
 public:
  std::string make_option_opts(const CLI::Option* option) const override {
    if (option->get_expected_max() == 0 || !option->nonpositional()) return "";
    const std::string type = option->get_type_name();
    return " " + type.substr(0, type.find(':')) + (option->get_required() ? " (required)" : "");
  }
};

std::vector<std::string> ids_in(const auto& table) {
  std::vector<std::string> ids;
  ids.reserve(table.size());
  for (const Definition& definition : table) ids.push_back(definition.id);
  return ids;
}

std::vector<std::string> values_of(const CLI::Option& option) {
  if (option.check_lname("class") || option.check_lname("rules") || option.check_lname("kit") ||
      option.check_lname("boon")) {
    const auto content =
        content_with({}).map([](const ModdedContent& plain) { return plain.content; });
    if (!content) return {};
    if (option.check_lname("kit")) return ids_in((*content)->kits);
    if (option.check_lname("boon")) return ids_in((*content)->boons);
    return option.check_lname("class") ? ids_in((*content)->classes) : ids_in((*content)->rules);
  }
  // CLI11 lists the members of a set in its type's name: "M:{permadeath,explorer}".
  const std::string type = option.get_type_name();
  const std::size_t open = type.find('{');
  if (open == std::string::npos) return {};
  const auto members = split(std::string_view(type).substr(open + 1, type.size() - open - 2), ',');
  return {members.begin(), members.end()};
}

std::vector<const CLI::App*> children_of(const CLI::App& app) {
  return app.get_subcommands([](const CLI::App* /*child*/) { return true; });
}

}  // namespace

void use_plain_help(CLI::App& app) {
  app.formatter(std::make_shared<PlainHelp>());
  app.get_formatter()->column_width(26);
}

std::vector<std::string> words_after(const CLI::App& app, std::span<const std::string> typed) {
  std::vector<std::string> words;
  std::vector<const CLI::Option*> options = app.get_options();
  for (const CLI::App* child : children_of(app)) {
    // One with no name is a group of options.
    if (child->get_name().empty()) {
      append(options, child->get_options());
    } else if (typed.empty()) {
      words.push_back(child->get_name());
    } else if (child->get_name() == typed.front()) {
      return words_after(*child, typed.subspan(1));
    }
  }
  for (const CLI::Option* option : options) {
    if (!option->nonpositional()) continue;
    const bool awaits_value = !typed.empty() && option->get_name() == typed.back();
    if (awaits_value && option->get_expected_max() > 0) return values_of(*option);
    words.push_back(option->get_name());
  }
  return words;
}

}  // namespace emberdeep::app
