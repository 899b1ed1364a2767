#include "app/cli/help.hpp"

#include <CLI/CLI.hpp>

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

}  // namespace

void use_plain_help(CLI::App& app) {
  app.formatter(std::make_shared<PlainHelp>());
  app.get_formatter()->column_width(26);
}

}  // namespace emberdeep::app
