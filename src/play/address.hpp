#pragma once

#include <map>
#include <string>

#include "play/session.hpp"

namespace emberdeep::play {

// The parameters of a page's address, such as {"seed", "7"}.
using Query = std::map<std::string, std::string>;

// The game that a page's address opens. It takes seed, class, kit, vow, rules, mode and name, as
// the flags do, and ignores the rest, since other sites add their own to a link.
//
// A page is reloaded often, and that must not begin a new run each time. So an address that names a
// run resumes it if it is under way, and one that names nothing resumes the latest.
//
// An address is loaded again and again, where a command is typed once. So one that names a run goes
// on with that run if it is under way, and one that names nothing goes on with the latest.
Result<Launch> launch_for(const Host& host, const ModdedContent& modded, const Query& query);

}  // namespace emberdeep::play
