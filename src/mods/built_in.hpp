#pragma once

// Parsing, checking and describing the game's own TOML would take most of the time of a launch, and
// always gives the same result. So the build does it once, and keeps the result in the binary:
//
//   at build     data/content/*.toml --> Content --> Catalogue
//                                           |            |         src/write_images.cpp
//                                         image        image
//                                           |            |         mods/loading.cpp
//   at launch                            Content     Catalogue
//
// With any mod, the TOML is loaded as usual.

#include <string_view>

namespace emberdeep {

// The build writes these functions. Their images are empty in a build for another system, which
// cannot run the program that makes them.
std::string_view built_in_content_image();
std::string_view built_in_catalogue_image();

}  // namespace emberdeep
