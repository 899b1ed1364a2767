#pragma once

#include "codec/node.hpp"

namespace emberdeep {

// Rewrites a chapter's catalogue from `format` as today's. It copes with any document at all.
void migrate_catalogue(Node& catalogue, int format);

}  // namespace emberdeep
