#include "codec/toml_edit.hpp"

#include <gtest/gtest.h>

namespace emberdeep {
namespace {

std::string with_five(std::string_view text, std::string_view table) {
  return with_toml_value(text, table, "a", Node(std::int64_t{5})).value_or("refused");
}

TEST(TomlEdit, KeepsCommentsLayoutAndLetterCase) {
  EXPECT_EQ(with_five("# mine\nz=1\n\nA = '#' # why\n", ""), "# mine\nz=1\n\nA = 5  # why\n");
  EXPECT_EQ(with_five("a = 1\n[T]\na = [\n 1,\n]\nb = 2", "t"), "a = 1\n[T]\na = 5\nb = 2\n");
}

TEST(TomlEdit, FindsAPlaceForANewKey) {
  EXPECT_EQ(with_five("", ""), "a = 5\n");
  EXPECT_EQ(with_five("# mine\r\n[t]\r\na = 1", ""), "# mine\na = 5\n[t]\na = 1\n");
  EXPECT_EQ(with_five("[t]\nb = 1\n[u]\n", "t"), "[t]\na = 5\nb = 1\n[u]\n");
  EXPECT_EQ(with_five("b = 1\n", "t"), "b = 1\n\n[t]\na = 5\n");
}

TEST(TomlEdit, FollowsDottedKeysAndInlineTables) {
  EXPECT_EQ(with_five("t.a = 1\n", "t"), "t.a = 5\n");
  EXPECT_EQ(with_five("t.b = 1\n", "t"), "t.b = 1\nt.a = 5\n");
  EXPECT_EQ(with_five("t = {a = 1, b = '\\'}\n", "t"), "t = {\"a\" = 5, \"b\" = \"\\\\\"}\n");
}

TEST(TomlEdit, RefusesRatherThanLoseAnything) {
  EXPECT_EQ(with_five("a = [", ""), "refused");
  EXPECT_EQ(with_five("t = 3", "t"), "refused");
}

}  // namespace
}  // namespace emberdeep
