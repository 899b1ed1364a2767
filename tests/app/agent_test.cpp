#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "support/process.hpp"
#include "support/steady.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {
namespace {

constexpr std::string_view kDuel = R"(map = """
#####
#@g.#
#####
"""
[hero]
st = 12
hp = 500

[[monster]]
mark = "g"
kind = "goblin"
ag = 10
hp = 500
state = "hunting"
)";

// The real binary's `agent`, and its latest observation.
class AgentClient {
 public:
  explicit AgentClient(const std::vector<std::string>& flags, std::string_view scenario = "")
      : child_(command_line(flags, scenario), {{"EMBERDEEP_HOME", home_.path()}}) {
    observe();
  }

  AgentClient& ask(std::string_view request) {
    child_.send_line(request);
    observe();
    return *this;
  }

  // The JSON at a path such as "monsters.0.odds", or "absent".
  std::string operator[](std::string_view path) const {
    const Node* node = &latest_;
    for (const std::string_view key : split(path, '.')) {
      const auto* list = node->as<Node::List>();
      const std::size_t index = parse_unsigned(key).value_or(0);
      node = list && index < list->size() ? &(*list)[index] : node->find(key);
      if (!node) return "absent";
    }
    return to_json(*node);
  }

  Child& process() { return child_; }

 private:
  std::vector<std::string> command_line(std::vector<std::string> flags,
                                        std::string_view scenario) const {
    flags.insert(flags.begin(), {EMBERDEEP_BINARY, "agent"});
    if (!scenario.empty())
      flags.insert(flags.end(), {"--scenario", home_.write("duel.toml", scenario)});
    return flags;
  }

  void observe() {
    const Result<Node> json = parse_json(child_.read_line().value_or(""));
    if (!json) throw std::runtime_error("no observation: " + child_.finish().err);
    latest_ = *json;
  }

  TempDir home_;
  Child child_;
  Node latest_;
};

TEST(Agent, StartsEachRunWithItsKitAndVow) {
  const TempDir mod;
  mod.write("mod.toml", steady_mod());
  AgentClient agent({"--seed", "7", "--kit", "gloomcaller", "--vow", "2", "--mod", mod.path()});
  for (int run = 0; run < 2; ++run) {
    EXPECT_EQ(agent["hero.class"], R"("mage")");
    EXPECT_EQ(agent["hero.kit"], R"("gloomcaller")");
    EXPECT_EQ(agent["vow"], "2");
    EXPECT_EQ(agent["hero.sight"], "5");
    agent.ask(R"({"do":"new"})");
  }
}

TEST(Agent, ThrowsTheEmberAndIsToldTheEnding) {
  AgentClient agent({}, "map = '|@*.'\n[[item]]\nmark = '*'\nkind = 'ember'");
  agent.ask(R"({"do":"move","dir":"e"})").ask(R"({"do":"pickup"})");
  EXPECT_EQ(agent["ending"], "absent");
  EXPECT_EQ(agent.ask(R"({"do":"throw_ember","target":[0,0]})")["state"], R"("won")");
  EXPECT_EQ(agent["ending"], R"("left_behind")");
}

TEST(Agent, ObservesAScenario) {
  const AgentClient agent({"--seed", "7"}, kDuel);
  const std::map<std::string, std::string> expected{{"protocol", "1"},
                                                    {"ok", "true"},
                                                    {"seed", R"("7")"},
                                                    {"turn", "0"},
                                                    {"depth", "1"},
                                                    {"state", R"("playing")"},
                                                    {"hero.class", R"("fighter")"},
                                                    {"hero.x", "1"},
                                                    {"hero.y", "1"},
                                                    {"hero.hp", "500"},
                                                    {"hero.max_hp", "500"},
                                                    {"hero.fatigue", "0"},
                                                    {"hero.st", "12"},
                                                    {"hero.sight", "8"},
                                                    {"map", R"(["#####","#...#","#####"])"},
                                                    {"visible", R"(["11111","11111","11111"])"},
                                                    {"pack", "[]"},
                                                    {"choice", "null"},
                                                    {"monsters.0.kind", R"("goblin")"},
                                                    {"monsters.0.x", "2"},
                                                    {"monsters.0.y", "1"},
                                                    {"monsters.0.hp", "500"},
                                                    {"monsters.0.max_hp", "500"},
                                                    {"monsters.0.odds.miss", "0.4"},
                                                    {"monsters.0.odds.dodge", "0.275"},
                                                    {"monsters.0.odds.hit", "0.325"},
                                                    {"events", "[]"},
                                                    {"messages", "[]"}};
  for (const auto& [path, json] : expected) EXPECT_EQ(agent[path], json) << path;
  for (const std::string path : {"hero.stamina", "hero.hd", "hero.ag", "hero.wl", "monsters.0.id"})
    EXPECT_THAT(agent[path], testing::MatchesRegex("[0-9]+")) << path;
  EXPECT_THAT(agent["hash"], testing::MatchesRegex(R"("[0-9a-f]+")"));
}

TEST(Agent, TellsOfAnAttackAndExitsCleanlyAtTheEndOfInput) {
  AgentClient agent({}, kDuel);
  agent.ask(R"({"do":"move","dir":"e"})");
  EXPECT_EQ(agent["events.0.type"] + agent["events.0.by"] + agent["turn"], R"("attack""hero"1)");
  EXPECT_THAT(agent["events.0.outcome"], testing::MatchesRegex(R"re("(miss|dodge|hit)")re"));
  EXPECT_THAT(agent["events.0.damage"], testing::MatchesRegex("[0-9]+"));
  EXPECT_THAT(agent["messages.0"], testing::HasSubstr("goblin"));
  const Finished finished = agent.process().finish();
  EXPECT_EQ(std::tuple(finished.status, finished.out, finished.err), std::tuple(0, "", ""));
}

TEST(Agent, ShowsAHiddenCellAsASpaceAndAsksForAChoice) {
  AgentClient agent({}, "map = '@>#.'");
  EXPECT_EQ(agent["map"] + agent["visible"], R"([".># "]["1110"])");
  agent.ask(R"({"do":"move","dir":"e"})").ask(R"({"do":"descend"})");
  EXPECT_EQ(agent["choice.question"], R"("boon")");
  const std::string boon = agent["choice.options.1.boon"];
  EXPECT_EQ(agent.ask(R"({"do":"choose","option":1})")["hero.boons.0"], boon);
  EXPECT_EQ(agent.ask(R"({"do":"ascend"})")["depth"], "1");
}

TEST(Agent, ABadRequestGetsAnErrorAndChangesNothing) {
  AgentClient agent({}, "map = '@..'\n[hero]\ngear = ['healing', 'sword']");
  const std::string hash = agent["hash"];
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"do":"wait")", "JSON"},
      {"\xff\xfe\x01", "JSON"},
      {R"({"do":"wait"} {"do":"wait"})", "JSON"},
      {"[1]", "list"},
      {"{}", "do"},
      {R"({"do":"wiat"})", "wait"},
      {R"({"do":"wait","turns":2})", "turns"},
      {R"({"do":"move"})", "dir"},
      {R"({"do":"move","dir":"up"})", "up"},
      {R"({"do":"move","dir":"n"})", "wall"},
      {R"({"do":"use","item":1e99})", "item"},
      {R"({"do":"use","item":19})", "no item 19"},
      {R"({"do":"use","item":0,"target":[500,-3]})", "off the map"},
      {R"({"do":"use","item":1,"target":[500,-3]})", "off the map"},
      {R"({"do":"throw","item":0,"target":[3,0]})", "off the map"},
      {R"({"do":"fire","target":[2147483647,-2147483648]})", "target"},
      {R"({"do":"new","seed":[]})", "seed"},
      {std::string(100, '[') + std::string(100, ']'), "64"},
      {R"({"do":"wait"})" + std::string(limits::kRequestBytes, ' '), "64 KiB"}};
  for (const auto& [request, cause] : cases) {
    SCOPED_TRACE(request.substr(0, 60));
    EXPECT_EQ(agent.ask(request)["ok"], "false");
    EXPECT_THAT(agent["error"], testing::HasSubstr(cause));
    EXPECT_EQ(agent["hash"], hash);
  }
  EXPECT_EQ(agent.ask(R"({"do":"look"})")["ok"], "true");
  EXPECT_EQ(agent["hash"], hash);
  EXPECT_EQ(agent.ask("\n \r\n{\"do\":\"wait\"}\r")["turn"], "1");
}

TEST(Agent, NewStartsAFreshRunWithTheSameFlags) {
  const std::string seed = "18446744073709551615";
  const AgentClient direct({"--seed", seed, "--class", "mage", "--rules", "brawl"});
  AgentClient agent({"--seed", "1", "--class", "mage", "--rules", "brawl"});
  EXPECT_NE(agent.ask(R"({"do":"bot"})")["hash"], direct["hash"]);
  EXPECT_EQ(agent.ask(R"({"do":"new","seed":")" + seed + "\"}")["hash"], direct["hash"]);
  EXPECT_EQ(agent["seed"], '"' + seed + '"');
  EXPECT_EQ(agent.ask(R"({"do":"new","seed":8})")["seed"], R"("8")");
}

TEST(Agent, RefusesToPlayOnAfterDeath) {
  AgentClient agent({}, "map = '@'\n[hero]\nhp = 1\nstatuses = { poisoned = 5 }");
  EXPECT_EQ(agent.ask(R"({"do":"wait"})")["state"], R"("dead")");
  EXPECT_EQ(agent["cause"], R"("poison")");
  EXPECT_EQ(agent.ask(R"({"do":"bot"})")["ok"], "false");
  EXPECT_EQ(agent.ask(R"({"do":"new"})")["state"], R"("playing")");
}

// `simulate` finds it many times faster than a run that prints every turn.
std::string first_winning_seed() {
  constexpr int kSeeds = 40;
  for (int number = 1; number <= kSeeds; ++number) {
    const std::string range = fmt::format("{0}..{0}", number);
    const Finished trial = run_program(
        {EMBERDEEP_BINARY, "simulate", "--seeds", range, "--class", "fighter", "--json"});
    if (trial.out.find(R"("outcome":"won")") != std::string::npos) return std::to_string(number);
  }
  throw std::runtime_error("the bot wins on none of the first seeds");
}

TEST(Agent, TheBotWinsAFullRun) {
  constexpr int kLongestRun = 30'000;
  AgentClient agent({"--seed", first_winning_seed()});
  for (int i = 0; i < kLongestRun && agent["state"] == R"("playing")"; ++i)
    ASSERT_EQ(agent.ask(R"({"do":"bot"})")["error"], "absent");
  EXPECT_EQ(agent["state"] + agent["depth"] + agent["hero.has_ember"], R"("won"12true)");
}

TEST(Agent, ListsRequestsThatAreReadyToSend) {
  AgentClient agent({}, kDuel);
  const std::string before = agent["hash"];
  EXPECT_EQ(agent["legal"], "absent");
  EXPECT_EQ(agent.ask(R"({"do":"legal"})")["hash"], before);
  const Node legal = *parse_json(agent["legal"]);
  EXPECT_THAT(agent["legal"], testing::HasSubstr(R"({"do":"attack","target":[2,1]})"));
  for (const Node& request : *legal.as<Node::List>())
    EXPECT_EQ(AgentClient({}, kDuel).ask(to_json(request))["ok"], "true") << to_json(request);
}

TEST(Agent, ForecastsARequestAndNoTimePasses) {
  AgentClient agent({}, kDuel);
  const std::string before = agent["hash"];
  agent.ask(R"({"do":"forecast","request":{"do":"attack","target":[2,1]}})");
  EXPECT_EQ(agent["hash"], before);
  EXPECT_EQ(agent["forecast.targets.0.odds"], agent["monsters.0.odds"]);
  EXPECT_EQ(agent["forecast.targets.0.harmed"], agent["monsters.0.odds.hit"]);
  EXPECT_EQ(agent["forecast.ends"], "[[1,1]]");
  EXPECT_EQ(agent["forecast.risky"], "false");

  agent.ask(R"({"do":"forecast","request":{"do":"descend"}})");
  EXPECT_EQ(agent["ok"], "true");
  EXPECT_EQ(agent["forecast.legal"], "false");
  EXPECT_EQ(agent["forecast.code"], R"("no_stairs")");
}

TEST(Agent, GivesEachRefusalACode) {
  AgentClient agent({}, kDuel);
  for (const auto& [request, code] : std::map<std::string, std::string>{
           {R"({"do":"move","dir":"n"})", "blocked"},
           {R"({"do":"use","item":9})", "no_such_item"},
           {R"({"do":"load"})", "no_checkpoint"},
           {R"({"do":"dance"})", "bad_request"},
           {R"({"do":"forecast","request":{"do":"look"}})", "bad_request"},
           {"{", "bad_request"},
           {std::string(limits::kRequestBytes + 1, 'x'), "too_long"}}) {
    EXPECT_EQ(agent.ask(request)["code"], '"' + code + '"');
  }
  EXPECT_EQ(agent.ask(R"({"do":"wait"})")["code"], "absent");
}

TEST(Agent, DescribesTheContentAsContentShowDoes) {
  AgentClient agent({});
  agent.ask(R"({"do":"describe"})");
  EXPECT_EQ(agent["catalogue.abilities.firebolt.effects.0.element"], R"("fire")");
  EXPECT_EQ(agent["catalogue.terrains.lava.danger"], R"("wounds")");
  EXPECT_NE(agent["catalogue.monsters.goblin.hp"], "absent");
  EXPECT_NE(agent["catalogue.monsters.goblin.about.0"], "absent");
  EXPECT_EQ(agent["catalogue"] + "\n",
            run_program({EMBERDEEP_BINARY, "content", "show", "--json"}).out);
  EXPECT_THAT(run_program({EMBERDEEP_BINARY, "content", "show"}).out,
              testing::HasSubstr("terrain.wall: wall\n  Solid stone.\n"));
}

TEST(Agent, ShowsAModsGroundAndAlliesInWaysThatOldProgramsCanIgnore) {
  const TempDir folder;
  const std::string frost = EMBERDEEP_SOURCE "/examples/frost";
  const std::vector<std::string> flags{
      "--mod",           frost, "--class", "rimecaller", "--save", folder / "run.json", "--record",
      folder / "run.rec"};
  constexpr std::string_view kPond = "map = '@i..'\n[[terrain]]\nmark = 'i'\nkind = 'ice'";
  std::string hash;
  {
    AgentClient agent(flags, kPond);
    EXPECT_EQ(agent["map"], R"([".~.."])");
    EXPECT_EQ(agent["fixtures"], R"([{"x":1,"y":0,"kind":"ice","terrain":"ice"}])");
    agent.ask(R"({"do":"ability","ability":"call_wolf"})");
    EXPECT_EQ(agent["monsters"], "[]");
    EXPECT_EQ(agent["allies.0.kind"], R"("winter_wolf")");
    EXPECT_EQ(agent["messages.1"], R"("A winter wolf appears at your side.")");
    hash = agent.ask(R"({"do":"move","dir":"e"})")["hash"];
  }
  const AgentClient resumed(flags, kPond);
  EXPECT_EQ(resumed["hash"], hash);
  EXPECT_EQ(resumed["allies.0.kind"], R"("winter_wolf")");
  EXPECT_EQ(resumed["fixtures.0.kind"], R"("ice")");
}

TEST(Agent, HasTheRequestsOfLightAndBreath) {
  AgentClient agent({}, R"(map = "&@g...+r"
[hero]
hp = 500
[[monster]]
mark = "g"
kind = "golem"
hp = 500
[[monster]]
mark = "r"
kind = "watcher"
faction = "dungeon"
state = "wandering"
statuses = { stuck = 99 })");
  EXPECT_EQ(agent["heard"], "[]");
  EXPECT_EQ(agent["route"], "null");
  agent.ask(R"({"do":"flame","to":"low"})");
  EXPECT_EQ(agent["hero.flame"] + agent["hero.lantern"] + agent["turn"], R"("low""open"0)");
  EXPECT_EQ(agent["heard"], R"([{"x":7,"y":0}])");

  EXPECT_EQ(agent.ask(R"({"do":"heave","target":[2,0]})")["events.0.heave"], "true");
  EXPECT_EQ(agent["monsters.0.heave.dodge"], "0.0");
  EXPECT_EQ(agent.ask(R"({"do":"guard"})")["events.0.what"], R"("guards")");
  EXPECT_EQ(agent.ask(R"({"do":"interact","target":[0,0]})")["fixtures.0.kind"],
            R"("cold_brazier")");
  EXPECT_EQ(agent["map.0"].substr(0, 2), R"("&)");
  EXPECT_EQ(agent.ask(R"({"do":"set_down"})")["hero.lantern_at"], "[1,0]");
  EXPECT_EQ(agent.ask(R"({"do":"lantern"})")["code"], R"("no_lantern")");
  EXPECT_EQ(agent.ask(R"({"do":"pickup"})")["hero.lantern_at"], "absent");
}

TEST(Agent, PlaysErrandsAndSaysWhyTheyStop) {
  AgentClient agent({}, R"(map = "@...........1.2..........r"
[hero]
hp = 90
max_hp = 99
gear = ["sword"]
[[way]]
mark = "1"
route = "thin_air"
[[way]]
mark = "2"
route = "hushed_crypt"
[[monster]]
mark = "r"
kind = "puffball")");
  EXPECT_EQ(agent.ask(R"({"do":"rest"})")["stopped.reason"], R"("rested")");
  EXPECT_EQ(agent["hero.hp"], "99");
  EXPECT_EQ(agent.ask(R"({"do":"fight"})")["code"], R"("not_started")");
  EXPECT_EQ(agent["stopped.reason"], R"("no_enemy")");
  EXPECT_EQ(agent.ask(R"({"do":"explore"})")["stopped"],
            R"({"reason":"found","at":[12,0],"moves":4})");
  EXPECT_EQ(agent.ask(R"({"do":"travel","target":[12,0]})")["hero.x"], "12");
  EXPECT_EQ(agent["ways.1"], R"({"x":14,"y":0,"route":"hushed_crypt"})");
  EXPECT_EQ(agent.ask(R"({"do":"descend"})")["route"], R"("thin_air")");
  EXPECT_EQ(agent.ask(R"({"do":"explore"})")["code"], R"("choice_pending")");
}

TEST(Map, PrintsAFloorByItsRoute) {
  const auto floor = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {EMBERDEEP_BINARY, "map", "--seed", "7", "--json", "--depth"});
    return run_program(flags);
  };
  const Node above = parse_json(floor({"2"}).out).value();
  const Node::List& ways = *above.find("ways")->as<Node::List>();
  const auto route_of = [](const Node& node) { return *node.find("route")->as<std::string>(); };
  EXPECT_EQ(floor({"3"}).out, floor({"3", "--route", route_of(ways.at(0))}).out);
  EXPECT_EQ(route_of(parse_json(floor({"3", "--route", route_of(ways.at(1))}).out).value()),
            route_of(ways.at(1)));
  EXPECT_NE(floor({"3", "--route", "thin_hair"}).err.find("the nearest is 'thin_air'"),
            std::string::npos);
}

}  // namespace
}  // namespace emberdeep
