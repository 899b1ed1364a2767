// The build runs this to load the game's own content, and to write its images as C++: see
// mods/built_in.hpp. A mistake in data/content stops the build here, with its file and line.

#include <fmt/format.h>

#include <fstream>
#include <iostream>

#include "assets/embedded.hpp"
#include "codec/image.hpp"
#include "content/image.hpp"
#include "content/load.hpp"
#include "game/game.hpp"

namespace {

void define(std::ostream& source, std::string_view function, std::string_view image) {
  source << "std::string_view emberdeep::" << function << "() {\n  return {\"";
  for (const unsigned char byte : image) source << fmt::format("\\x{:x}", byte);
  source << "\", " << image.size() << "};\n}\n";
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): that would stop the build, as it should.
int main(int argc, char** argv) {
  using namespace emberdeep;
  const Result<Content> content = load_content({embedded_folder("content")});
  if (argc != 2 || !content) {
    std::cerr << (content ? "usage: write_images FILE" : content.error().message) << '\n';
    return 1;
  }
  ImageWriter catalogue;
  catalogue.put(catalogue_of(*content));

  std::ofstream source(argv[1]);
  source << "#include \"mods/built_in.hpp\"\n";
  define(source, "built_in_content_image", image_of(*content));
  define(source, "built_in_catalogue_image", catalogue.finish());
  return source.flush() ? 0 : 1;
}
