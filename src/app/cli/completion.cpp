#include "app/cli/completion.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "mods/loading.hpp"
#include "mods/mod_library.hpp"

namespace emberdeep::app {
namespace {

using Words = std::vector<std::string>;

Words ids_in(const auto& table, Words before = {}) {
  for (const Definition& definition : table) before.push_back(definition.id);
  return before;
}

Words numbers(int first, int last) {
  Words all;
  for (int number = first; number <= last; ++number) all.push_back(std::to_string(number));
  return all;
}

Words values_of(const CLI::App& command, const CLI::Option& option) {
  const Result<ModdedContent> plain = content_with({});
  if (!plain) return {};
  const Content& content = *plain->content;
  const std::string flag = option.get_name();
  if (flag == "--class")
    return ids_in(content.classes, command.get_name() == "simulate" ? Words{"all"} : Words());
  if (flag == "--kit") return ids_in(content.kits, {"1", "2"});
  if (flag == "--boon") return ids_in(content.boons);
  if (flag == "--rules") return ids_in(content.rules);
  if (flag == "--route") return ids_in(content.routes, {"none"});
  if (flag == "--vow") return numbers(0, content.highest_vow());
  if (flag == "--depth") return numbers(1, content.last_depth());

  // CLI11 lists the members of a set in its type's name: "M:{permadeath,explorer}".
  const std::string type = option.get_type_name();
  const std::size_t open = type.find('{');
  if (open == std::string::npos) return {};
  const auto members = split(std::string_view(type).substr(open + 1, type.size() - open - 2), ',');
  return {members.begin(), members.end()};
}

}  // namespace

Words words_after(const CLI::App& app, const Host& host, std::span<const std::string> typed) {
  Words words;
  std::vector<const CLI::Option*> options = app.get_options();
  for (const CLI::App* child : app.get_subcommands([](const CLI::App* /*any*/) { return true; })) {
    // One with no name is a group of options.
    if (child->get_name().empty()) {
      append(options, child->get_options());
    } else if (typed.empty()) {
      words.push_back(child->get_name());
    } else if (child->get_name() == typed.front()) {
      return words_after(*child, host, typed.subspan(1));
    }
  }
  for (const CLI::Option* option : options) {
    if (option->get_name() == "NAME" && typed.empty()) {
      for (const ListedMod& mod : ModLibrary(host).list()) words.push_back(mod_key(mod.name));
    }
    if (!option->nonpositional()) continue;
    const bool awaits_value = !typed.empty() && option->get_name() == typed.back();
    if (awaits_value && option->get_expected_max() > 0) return values_of(app, *option);
    words.push_back(option->get_name());
  }
  return words;
}

}  // namespace emberdeep::app
