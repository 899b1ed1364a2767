#pragma once

#include "reader/phrase.hpp"
#include "reader/reply.hpp"
#include "ui/state/context.hpp"

namespace emberdeep::reader {

// The list of commands, or with a topic the rules in brief.
Reply help(const ui::Context& context, Phrase& phrase);

}  // namespace emberdeep::reader
