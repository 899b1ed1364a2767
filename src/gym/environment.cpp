#include "gym/environment.hpp"

#include "base/algorithms.hpp"
#include "game/queries/queries.hpp"
#include "game/redraw/redraw.hpp"
#include "gym/picture.hpp"
#include "pilot/whole_errand.hpp"
#include "simulate/head_start.hpp"

namespace emberdeep::gym {
namespace {

constexpr auto kErrandNames = words("explore", "rest", "fight", "travel");

pilot::Goal errand_goal(int which, const View& view) {
  const std::array<pilot::Goal, kErrandNames.size()> goals{
      pilot::goal::Explore{}, pilot::goal::Rest{}, pilot::goal::Fight{},
      pilot::goal::Stairs{.down = !view.hero.has_ember}};
  return goals.at(which);
}

}  // namespace

Environment::Environment(std::shared_ptr<const Content> content, RunSetup setup, bool errands) {
  std::vector<std::string> all_names = command_names();
  if (errands) append(all_names, kErrandNames);
  Catalogue catalogue = catalogue_of(*content);
  // Until the first reset it stands on the first floor, which takes no time to reach.
  world_ = new_world(content, setup);
  view_ = view_of(world_);
  shared_ = std::make_shared<const Shared>(Shared{std::move(content), std::move(catalogue),
                                                  std::move(setup), errands, std::move(all_names)});
  list_actions();
}

void Environment::reset(std::uint64_t seed) {
  RunSetup setup = shared_->setup;
  setup.seed = seed;
  world_ = simulation::starting_world(shared_->content, setup);
  view_ = view_of(world_);
  events_.clear();
  still_ = {};
  list_actions();
}

void Environment::redraw(std::uint64_t seed) {
  world_ = redrawn(world_, seed);
  view_.seed = world_.seed;
  list_actions();
}

int Environment::first_errand() const {
  return count_of(action_names()) - (shared_->errands ? count_of(kErrandNames) : 0);
}

Failure Environment::act(int action) {
  const LegalAction* legal = find_by(legal_, &LegalAction::number, action);
  if (!legal) {
    if (Failure refusal = check(world_, Command(command::Wait{}))) return refusal;
    return coded_error(ActionError::Masked, "That action is masked out.");
  }
  events_.clear();
  if (action < first_errand()) {
    play(legal->command);
  } else {
    const Queries queries = queries_of(world_);
    pilot::play_whole_errand(errand_goal(action - first_errand(), view_),
                             {shared_->catalogue, view_, queries}, still_,
                             [this](const Command& command) { return play(command); });
  }
  list_actions();
  return std::nullopt;
}

bool Environment::play(const Command& command) {
  const Result<Events> events = step(world_, command);
  if (!events) return false;
  append(events_, *events);
  view_ = view_of(world_);
  return true;
}

void Environment::list_actions() {
  legal_ = legal_actions(world_, view_);
  if (!shared_->errands || check(world_, Command(command::Wait{}))) return;
  const Queries queries = queries_of(world_);
  for (int which = 0; which < count_of(kErrandNames); ++which) {
    // It is asked for its first command, and stopped there.
    pilot::play_whole_errand(errand_goal(which, view_), {shared_->catalogue, view_, queries},
                             still_, [&](const Command& first) {
                               if (!check(world_, first))
                                 legal_.push_back({first_errand() + which, first});
                               return false;
                             });
  }
}

Size Environment::grid_size() const {
  const Size drawn = shared_->setup.scenario ? shared_->setup.scenario->map.size() : Size();
  return {std::max(kFloorSize.width, drawn.width), std::max(kFloorSize.height, drawn.height)};
}

std::vector<int> Environment::legal_numbers() const {
  std::vector<int> numbers;
  numbers.reserve(legal_.size());
  for (const LegalAction& action : legal_) numbers.push_back(action.number);
  return numbers;
}

std::string Environment::text() const {
  return picture_of(view_, events_, shared_->catalogue);
}

}  // namespace emberdeep::gym
