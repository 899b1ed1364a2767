#include "agent/agent.hpp"
#include "codec/json.hpp"
#include "play/in_memory.hpp"

namespace emberdeep::agent {
namespace {

// RFC 7386.
void merge(Node& known, const Node& patch) {
  if (!patch.as<Node::Members>()) {
    known = patch;
    return;
  }
  if (!known.as<Node::Members>()) known = Node::table();
  for (const auto& [key, value] : *patch.as<Node::Members>()) {
    if (!known.find(key)) known.set(key, Node());
    value.is_null() ? known.erase(key) : merge(*known.find(key), value);
  }
}

// Tables that have the same keys in another order are then equal.
Node sorted(Node node) {
  if (auto* members = node.as<Node::Members>()) {
    std::erase_if(*members, [](const Node::Member& member) { return member.value.is_null(); });
    std::ranges::sort(*members, {}, &Node::Member::key);
    for (Node::Member& member : *members) member.value = sorted(std::move(member.value));
  }
  return node;
}

// A full observation, less what a compact one leaves out or gives beside its changes.
Node in_compact_terms(Node full) {
  for (const char* key : {"protocol", "ok", "hash", "visible", "events", "messages"})
    full.erase(key);
  Node rows = Node::table();
  for (int y = 0; const Node& row : *full.find("map")->as<Node::List>())
    rows.set(std::to_string(y++), row);
  full.set("map", std::move(rows));
  return full;
}

using CompactObservations = InMemory;

TEST_F(CompactObservations, AddUpToTheFullOnesInAFifthOfTheBytes) {
  std::string tall = "map = '''\n@>\n";
  for (int row = 0; row < 50; ++row) tall += "##\n";
  write("tall.toml", tall + "'''\nhero = { hp = 300 }");
  Agent agent = Agent::open(host, built_in(), {.seed = "7", .scenario = "tall.toml"}, {}).value();
  Node known;
  std::size_t compact_bytes = 0;
  std::size_t full_bytes = 0;
  for (int step = 0; step < 400; ++step) {
    const char* request = step == 0 ? R"({"do":"compact"})" : R"({"do":"bot"})";
    const std::string line = agent.answer(step == 390 ? R"({"do":"new"})" : request).value();
    const std::string full = agent.answer(R"({"do":"look"})").value();
    merge(known, *parse_json(line)->find("changes"));
    ASSERT_EQ(to_json(sorted(known)), to_json(sorted(in_compact_terms(*parse_json(full))))) << step;
    compact_bytes += line.size();
    full_bytes += full.size();
  }
  EXPECT_LT(5 * compact_bytes, full_bytes);
}

TEST_F(CompactObservations, CarryRefusalsAndAnswersAndCanBeTurnedOff) {
  Agent agent = Agent::open(host, built_in(), {.seed = "7"}, {}).value();
  agent.answer(R"({"do":"compact"})");
  EXPECT_THAT(*agent.answer(R"({"do":"descend"})"),
              HasSubstr(R"("code":"no_stairs","changes":{})"));
  EXPECT_THAT(*agent.answer(R"({"do":"legal"})"), HasSubstr(R"("legal":[{"do":"wait"})"));
  EXPECT_THAT(*agent.answer(R"({"do":"compact","on":false})"), HasSubstr(R"("visible":)"));
}

}  // namespace
}  // namespace emberdeep::agent
