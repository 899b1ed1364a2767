#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "codec/toml_edit.hpp"
#include "play/preferences/settings_file.hpp"
#include "play/preferences/window_file.hpp"

namespace emberdeep::app {
namespace {

void print_toml_table(const Node& table) {
  for (const auto& [key, value] : *table.as<Node::Members>()) {
    if (value.as<Node::Members>()) {
      fmt::print("\n[{}]\n", key);
      print_toml_table(value);
    } else {
      fmt::print("{} = {}\n", key, toml_value(value));
    }
  }
}

}  // namespace

Failure show_settings(const Host& host) {
  const play::SettingsFile file(host);
  print_toml_table(ui::write_settings(file.settings()));
  Problems problems = file.problems();
  problems.add_all(play::WindowFile(host).problems());
  return problems.empty() ? Failure() : problems.error();
}

}  // namespace emberdeep::app
