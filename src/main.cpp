#include "app/cli/cli.hpp"

int main(int argc, char** argv) {
  return emberdeep::app::run_command_line({argv, static_cast<std::size_t>(argc)});
}
