#include "agent/agent.hpp"

#include "play/in_memory.hpp"

namespace emberdeep::agent {
namespace {

using AgentInMemory = InMemory;

TEST_F(AgentInMemory, AnswersLinesAndSurvivesAKill) {
  const auto open = [&] {
    return Agent::open(host, built_in(), {.seed = "7"}, {"run.json"}).value();
  };
  std::string before;
  {
    Agent agent = open();
    const std::string start = agent.look().value();
    EXPECT_THAT(agent.answer("nonsense").value(), HasSubstr(R"("ok":false)"));
    for (int move = 0; move < 20; ++move)
      EXPECT_THAT(agent.answer(R"({"do":"bot"})").value(), HasSubstr(R"("ok":true)"));
    before = agent.look().value();
    EXPECT_NE(before, start);
  }
  Agent agent = open();
  EXPECT_EQ(agent.look().value(), before);
  EXPECT_THAT(agent.take_notices(), testing::Contains(HasSubstr("recovered")));
}

}  // namespace
}  // namespace emberdeep::agent
