#include "ui/settings/theme_file.hpp"

#include <charconv>
#include <stdexcept>

#include "assets/embedded.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"

namespace emberdeep {

template <>
struct Codec<ui::Rgb> {
  static void read(const Node& node, ui::Rgb& colour, Decoder& decoder) {
    const auto* text = decoder.expect<std::string>(node, "a colour in quotes");
    if (text == nullptr) return;
    std::string_view digits = trimmed(*text);
    if (digits.starts_with('#')) digits.remove_prefix(1);
    std::uint32_t packed = 0;
    const char* end = std::to_address(digits.end());
    if (digits.size() == 6 &&
        std::from_chars(std::to_address(digits.begin()), end, packed, 16).ptr == end) {
      colour = ui::rgb(packed);
    } else {
      decoder.fail(node, in_quotes(*text) + " is not a colour such as '#ffaf5f'");
    }
  }
};

namespace ui {
namespace {

std::vector<Theme> load_built_in_themes() {
  Problems problems;
  std::vector<Theme> themes;
  for (const SourceFile& file : embedded_folder("themes")) {
    themes.push_back(read_theme(file, {}, problems));
  }
  if (!problems.empty()) throw std::logic_error(problems.error().message);
  std::ranges::sort(themes, {},
                    [](const Theme& theme) { return std::pair(theme.id != "default", theme.id); });
  return themes;
}

}  // namespace

Theme read_theme(const SourceFile& file, Theme base, Problems& problems) {
  base.id = lowercase(printable(Path(file.name).stem().string()));
  base.name = capitalised(spaced(base.id));
  base.about.clear();
  if (const std::optional<Node> document = parse_toml(file, problems)) {
    const Lexicon no_content;
    Decoder decoder(no_content, problems);
    decode(*document, base, decoder);
  }
  return base;
}

const std::vector<Theme>& built_in_themes() {
  static const std::vector<Theme> themes = load_built_in_themes();
  return themes;
}

const Theme& default_theme() {
  return built_in_themes().front();
}

}  // namespace ui
}  // namespace emberdeep
