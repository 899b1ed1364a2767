// The build runs this to load the game's own content, and to write its image as C++: see
// content/image.hpp. A mistake in data/content stops the build here, with its file and line.

#include <fmt/format.h>

#include <fstream>
#include <iostream>

#include "assets/embedded.hpp"
#include "content/image.hpp"
#include "content/load.hpp"

int main(int argc, char** argv) {
  using namespace emberdeep;
  const Result<Content> content = load_content({embedded_folder("content")});
  if (argc != 2 || !content) {
    std::cerr << (content ? "usage: write_image FILE" : content.error().message) << '\n';
    return 1;
  }
  const std::string image = image_of(*content);
  std::ofstream source(argv[1]);
  source << "#include <string_view>\n\nnamespace emberdeep {\n"
            "std::string_view built_in_image() {\n  return {\"";
  for (const unsigned char byte : image) source << fmt::format("\\x{:x}", byte);
  source << "\", " << image.size() << "};\n}\n}\n";
  return source.flush() ? 0 : 1;
}
