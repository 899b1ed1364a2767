#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "play/session.hpp"

namespace emberdeep::fuzz {

// One kind of input that the game reads. Whatever a reader accepts is then played or drawn.
struct Reader {
  std::string_view name;
  void (*read)(std::string_view bytes);
  std::vector<std::string> (*samples)();
};

std::vector<Reader> run_readers();    // What the game writes for itself.
std::vector<Reader> mod_readers();    // What authors write.
std::vector<Reader> input_readers();  // What players and programs send.

// What the readers share.
const ModdedContent& modded();
const Catalogue& catalogue();
std::string small_scenario();
Save small_run();
// A fighter under the usual rules.
RunSetup usual_setup(const Content& content, std::optional<Scenario> floor = {});
void play_a_little(World world, const Catalogue& manual = catalogue());
// Its files are in memory, under "home".
Host empty_host();
// A session that has begun, on the small scenario if it opens with a new run.
std::unique_ptr<play::Session> session_on(const Host& host, play::Opening opening);
// Presses each key, and lays out the screen that follows.
void press(play::Session& session, std::string_view keys);
// Ends the fuzzer, which then keeps the input, unless a promise holds.
void require(bool holds, std::string_view promise);

}  // namespace emberdeep::fuzz
