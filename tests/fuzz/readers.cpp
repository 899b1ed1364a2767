#include "fuzz/readers.hpp"

#include <iostream>

#include "cells/layout.hpp"
#include "host/memory_storage.hpp"
#include "mods/loading.hpp"
#include "support/bot.hpp"

namespace emberdeep::fuzz {
namespace {

constexpr std::string_view kScenario = R"(map = """
#########
#@.+.g.>#
#.~,.^..#
#########
"""
[hero]
hp = 50
gear = [{ kind = "healing" }]

[[monster]]
mark = "g"
kind = "goblin"
state = "hunting"

[[trap]]
mark = "^"
kind = "gas_trap"
)";

const Scenario& scenario() {
  static const Scenario small = *read_scenario({"", small_scenario()}, *modded().content);
  return small;
}

}  // namespace

std::string small_scenario() {
  return std::string(kScenario);
}

const ModdedContent& modded() {
  static const ModdedContent built_in = *content_with({});
  return built_in;
}

const Catalogue& catalogue() {
  static const Catalogue built_in = catalogue_of(*modded().content);
  return built_in;
}

RunSetup usual_setup(const Content& content, std::optional<Scenario> floor) {
  return {.hero_class = content.lexicon.find<ClassKind>("fighter").value(),
          .rules = content.lexicon.find<RulesKind>("stamina").value(),
          .scenario = std::move(floor)};
}

Save small_run() {
  return new_save({.id = 1},
                  new_world(modded().content, usual_setup(*modded().content, scenario())));
}

void play_a_little(World world, const Catalogue& manual) {
  for (int move = 0; move < 8; ++move) {
    if (!step(world, bot_move(world, manual))) return;
  }
}

Host empty_host() {
  return {.storage = std::make_shared<MemoryStorage>(),
          .config_folder = Path("home"),
          .data_folder = Path("home"),
          .now = [] { return std::chrono::system_clock::time_point(); },
          .random = [draws = std::make_shared<std::uint64_t>()] { return ++*draws; }};
}

std::unique_ptr<play::Session> session_on(const Host& host, play::Opening opening) {
  auto session = std::make_unique<play::Session>(
      host, modded(), play::Launch{std::move(opening), usual_setup(*modded().content, scenario())});
  session->begin();
  return session;
}

void press(play::Session& session, std::string_view keys) {
  for (const char key : keys) {
    session.update(ui::Idle{});
    const ui::Key named = key == '\t' ? ui::kTab : ui::kEscape;
    session.update(key < ' ' ? named : ui::typed(key));
    cells::GridLayout().lay_out(session.user_interface().model(), cells::kSmallestScreen);
  }
}

void require(bool holds, std::string_view promise) {
  if (holds) return;
  std::cerr << "A promise is broken: " << promise << '\n';
  std::abort();
}

}  // namespace emberdeep::fuzz
