#pragma once

#include "content/content.hpp"

namespace emberdeep {

// A JSON Schema of a content file. It offers the ids of `content` wherever an id is wanted.
Node content_schema(const Content& content);

}  // namespace emberdeep
