#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/algorithms.hpp"
#include "content/loading/tables.hpp"
#include "content/mod_fixture.hpp"

namespace emberdeep {
namespace {

std::string source_text(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(EMBERDEEP_SOURCE "/" + path).rdbuf();
  return text.str();
}

// Relative to the top of the project.
std::vector<std::filesystem::path> pages_in(const std::string& folder) {
  const std::filesystem::path root = EMBERDEEP_SOURCE;
  std::vector<std::filesystem::path> pages;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path().lexically_relative(root));
  }
  return pages;
}

// The names by which a link can lead to each heading of a page.
std::vector<std::string> anchors_in(const std::string& page) {
  std::vector<std::string> anchors;
  for (const std::string_view line : split(page, '\n')) {
    if (!line.starts_with('#')) continue;
    std::string anchor = lowercase(trimmed(line.substr(line.find(' ') + 1)));
    std::ranges::replace(anchor, ' ', '-');
    std::erase_if(anchor, [](char c) { return std::isalnum(c) == 0 && c != '-' && c != '_'; });
    anchors.push_back(anchor);
  }
  return anchors;
}

// Collects every key and word that a type accepts.
struct Vocabulary {
  std::vector<std::string_view> found;

  void operator()(std::string_view key, const auto& value, auto... /*rules*/) {
    found.push_back(key);
    add(value);
  }
  template <class... Options>
  void variant(const std::variant<Options...>& /*value*/) {
    ((*this)(Options::kName, Options{}), ...);
  }

  template <class T>
  void add(const T& value) {
    if constexpr (requires { T::fields(value, *this); }) {
      T::fields(value, *this);
    } else if constexpr (requires { typename T::value_type; }) {
      add(typename T::value_type{});
    } else if constexpr (NamedEnum<T>) {
      append(found, kNames<T>);
    }
  }
};

TEST(Docs, NameEveryKeyAndWord) {
  Vocabulary vocabulary;
  const Content content;
  for_each_table(content, [&]<class K, class Def>(const Table<K, Def>&) { vocabulary.add(Def{}); });
  vocabulary.add(content.dungeon);
  vocabulary.add(Trait{});
  vocabulary.add(Bonus{});
  ASSERT_THAT(vocabulary.found,
              testing::IsSupersetOf({"glyph", "grows_with", "descend", "tumble"}));

  std::string page = source_text("docs/content.md");
  for (const auto& path : pages_in("docs/content")) page += source_text(path);
  for (const std::string_view word : vocabulary.found) {
    EXPECT_NE(page.find("`" + std::string(word) + "`"), std::string::npos) << word;
  }
}

TEST(Docs, ShowAModThatLoads) {
  const std::string page = source_text("docs/modding.md");
  std::string mod;
  bool in_toml = false;
  for (const std::string_view line : split(page, '\n')) {
    if (line.starts_with("```")) {
      in_toml = line == "```toml";
    } else if (in_toml) {
      mod.append(line).append("\n");
    }
  }
  const Result<Content> content = load_content({embedded_folder("content"), {{"wisp.toml", mod}}});
  ASSERT_THAT(mistakes_in(content), testing::IsEmpty());
  EXPECT_TRUE(content->lexicon.find<MonsterKind>("wisp"));
}

TEST(Docs, LinkOnlyToFilesAndHeadingsThatExist) {
  const std::filesystem::path root = EMBERDEEP_SOURCE;
  std::vector<std::filesystem::path> pages = pages_in("docs");
  pages.emplace_back("README.md");
  int links = 0;
  for (const std::filesystem::path& page : pages) {
    const std::string text = source_text(page);
    for (std::size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at)) {
      at += 2;
      const std::string link = text.substr(at, text.find(')', at) - at);
      const std::size_t hash = link.find('#');
      const auto file = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
      EXPECT_TRUE(exists(root / file)) << page << " links to " << link;
      if (hash != std::string::npos) {
        EXPECT_THAT(anchors_in(source_text(file)), testing::Contains(link.substr(hash + 1)))
            << page;
      }
      ++links;
    }
  }
  EXPECT_GT(links, std::ssize(pages));
}

}  // namespace
}  // namespace emberdeep
