#pragma once

// Loaded content as an image: see codec/image.hpp.

#include <string>
#include <string_view>

#include "content/content.hpp"

namespace emberdeep {

std::string image_of(const Content& content);
Content content_from_image(std::string_view image);

}  // namespace emberdeep
