// usage: fuzz --reader=NAME CORPUS_DIR [libFuzzer's flags]

#include <cstdint>
#include <cstring>
#include <iostream>

#include "base/algorithms.hpp"
#include "base/rng.hpp"
#include "base/text.hpp"
#include "codec/json.hpp"
#include "fuzz/readers.hpp"
#include "platform/desktop/file_storage.hpp"

namespace emberdeep::fuzz {
namespace {

Reader& chosen() {
  static Reader reader{};
  return reader;
}

constexpr std::array<std::int64_t, 10> kEdgeNumbers{
    -100'000'000, -1, 0, 1, 2, 13, 255, 10'000, 1'000'000, 100'000'000};

void gather(Node& node, std::vector<Node*>& all) {
  all.push_back(&node);
  if (auto* list = node.as<Node::List>()) {
    for (Node& element : *list) gather(element, all);
  } else if (auto* members = node.as<Node::Members>()) {
    for (Node::Member& member : *members) gather(member.value, all);
  }
}

// Most changes to the bytes of JSON only break its syntax. This changes one value instead.
void change_a_value(Node& root, Rng& rng) {
  std::vector<Node*> all;
  gather(root, all);
  Node& victim = *rng.pick(all);
  if (auto* number = victim.as<std::int64_t>(); number && rng.percent(90)) {
    *number = rng.percent(50) ? rng.pick(kEdgeNumbers) : *number ^ rng.below(8);
  } else if (auto* flag = victim.as<bool>()) {
    *flag = !*flag;
  } else if (auto* list = victim.as<Node::List>(); list && !list->empty()) {
    list->push_back(rng.pick(*list));
  } else {
    std::erase_if(all, [&](const Node* other) { return other->type_name() != victim.type_name(); });
    victim = rng.percent(30) ? Node() : Node(*rng.pick(all));
  }
}

std::optional<std::string> with_a_value_changed(std::string_view text, Rng& rng) {
  const std::vector<std::string_view> views = split(text, '\n');
  std::vector<std::string> lines(views.begin(), views.end());
  if (lines.empty()) return std::nullopt;
  std::string& line = lines[rng.below(count_of(lines))];
  Result<Node> node = parse_json(line);
  if (!node) return std::nullopt;
  change_a_value(*node, rng);
  line = to_json(*node);
  return joined(lines, "\n");
}

// The same for other text: one number becomes an edge, or one word becomes another of the text's.
std::optional<std::string> with_a_word_changed(std::string_view text, Rng& rng) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz0123456789_";
  std::vector<std::string_view> words;
  for (std::size_t start = text.find_first_of(kLetters); start < text.size();) {
    words.push_back(text.substr(start, text.find_first_not_of(kLetters, start) - start));
    start = text.find_first_of(kLetters, start + words.back().size());
  }
  if (words.empty()) return std::nullopt;
  const std::string_view victim = rng.pick(words);
  const std::string other = parse_unsigned(victim) ? std::to_string(rng.pick(kEdgeNumbers))
                                                   : std::string(rng.pick(words));
  return std::string(text).replace(victim.data() - text.data(), victim.size(), other);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own.
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* count, char*** arguments) {
  std::vector<std::string> names;
  for (const auto& group : {run_readers(), mod_readers(), input_readers()}) {
    for (const Reader& reader : group) {
      names.emplace_back(reader.name);
      if (*count > 2 && (*arguments)[1] == "--reader=" + names.back()) chosen() = reader;
    }
  }
  if (!chosen().read) {
    std::cerr << "usage: fuzz --reader=" << joined(names, "|") << " CORPUS_DIR [FLAGS]\n";
    std::exit(2);
  }
  int number = 0;
  for (const std::string& sample : chosen().samples()) {
    platform::FileStorage().replace(Path((*arguments)[2]) / ("sample-" + std::to_string(++number)),
                                    sample);
  }
  return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  chosen().read({data, size});
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
  Rng rng(seed);
  auto changed = rng.percent(80) ? with_a_value_changed({data, size}, rng) : std::nullopt;
  if (!changed && rng.percent(50)) changed = with_a_word_changed({data, size}, rng);
  if (!changed || changed->size() > room) return LLVMFuzzerMutate(data, size, room);
  return changed->copy(data, room);
}
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)

}  // namespace emberdeep::fuzz
