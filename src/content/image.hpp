#pragma once

// Parsing and checking the game's own TOML would take most of the time of a launch, and always
// gives the same result. So the build does it once, and keeps the loaded Content as an image: the
// bare values of its fields, in order, with no keys.
//
//   data/content/*.toml --load_content--> Content --image_of--> bytes in the binary     at build
//                                         Content <-from_image-/                        at launch
//
// An image is not a file format. Only the build that wrote it reads it, so it has no version and
// nothing in it is checked. With mods, the TOML is loaded as usual.

#include <string>
#include <string_view>

#include "content/content.hpp"

namespace emberdeep {

std::string image_of(const Content& content);
Content from_image(std::string_view image);

// The build writes this function: see cmake/ContentImage.cmake. The image is empty in a build for
// another system, which cannot run the program that makes one.
std::string_view built_in_image();

}  // namespace emberdeep
