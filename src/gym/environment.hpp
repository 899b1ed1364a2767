#pragma once

// One run as reinforcement learning sees it: numbered actions go in, and arrays come out. It is a
// plain value with no files, so a copy is a second run. python/emberdeep dresses it for Gymnasium.

#include <memory>
#include <string>
#include <vector>

#include "gym/actions.hpp"
#include "pilot/errand.hpp"

namespace emberdeep::gym {

// The code of a refusal that is the environment's own.
enum class ActionError : std::uint8_t { Masked };
constexpr auto names(ActionError /*tag*/) {
  return words("masked");
}

class Environment {
 public:
  // With `errands`, there are four more actions, which each play many turns.
  Environment(std::shared_ptr<const Content> content, RunSetup setup, bool errands);

  void reset(std::uint64_t seed);
  // An action that is masked out changes nothing.
  Failure act(int action);
  // See game/redraw/redraw.hpp. What the hero sees stays the same.
  void redraw(std::uint64_t seed);

  const Content& content() const { return *shared_->content; }
  const std::vector<std::string>& action_names() const { return shared_->action_names; }
  // A size that holds any floor of the run.
  Size grid_size() const;

  const View& view() const { return view_; }
  std::vector<int> legal_numbers() const;
  // The map, the hero's state and what has just happened.
  std::string text() const;

 private:
  // No step changes these, so all copies share them.
  struct Shared {
    std::shared_ptr<const Content> content;
    Catalogue catalogue;
    RunSetup setup;
    bool errands = false;
    std::vector<std::string> action_names;
  };

  bool play(const Command& command);
  void list_actions();
  int first_errand() const;

  std::shared_ptr<const Shared> shared_;
  World world_;
  View view_;
  Events events_;  // Of the last action.
  pilot::StillMonsters still_;
  // An errand is listed with the first command that it would give.
  std::vector<LegalAction> legal_;
};

}  // namespace emberdeep::gym
