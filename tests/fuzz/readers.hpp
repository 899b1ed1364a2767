#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace emberdeep::fuzz {

// One kind of input that the game reads. Whatever a reader accepts is then played or drawn.
struct Reader {
  std::string_view name;
  void (*read)(std::string_view bytes);
  std::vector<std::string> (*samples)();
};

const std::vector<Reader>& readers();

}  // namespace emberdeep::fuzz
