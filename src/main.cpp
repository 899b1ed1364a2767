#include "app/cli/cli.hpp"
#include "platform/desktop/process.hpp"

int main(int argc, char** argv) {
  using namespace emberdeep;
  return app::run_command_line(platform::start_process({argv, static_cast<std::size_t>(argc)}));
}
