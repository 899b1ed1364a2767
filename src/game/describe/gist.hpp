#pragma once

#include "content/content.hpp"
#include "protocol/gist.hpp"

namespace emberdeep {

Gist gist_of(const Content& content, const Perks& perks);

}  // namespace emberdeep
