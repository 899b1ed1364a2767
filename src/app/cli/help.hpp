#pragma once

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's own.
class App;
}

namespace emberdeep::app {

// Keeps `--help` to what each flag takes and does.
void use_plain_help(CLI::App& app);

}  // namespace emberdeep::app
