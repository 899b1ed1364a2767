#include "play/tutorial.hpp"

#include <fmt/format.h>

#include "assets/embedded.hpp"
#include "base/algorithms.hpp"
#include "codec/codec.hpp"
#include "run/run_setup.hpp"

namespace emberdeep::play {

Result<Tutorial> Tutorial::load(const Host& host, std::shared_ptr<const Content> content) {
  const Result<RunSetup> setup = run_setup(host, *content, {.seed = "tutorial"});
  if (!setup) return setup.error();
  std::vector<SourceFile> files = embedded_folder("tutorial");
  std::ranges::sort(files, {}, &SourceFile::name);

  Tutorial tutorial;
  for (const SourceFile& file : files) {
    Chapter chapter{*setup};
    Result<Scenario> floor = read_scenario(file, *content, [&](TableKeys& keys, Decoder& decoder) {
      if (const Node* title = keys.take("title", true)) decode(*title, chapter.title, decoder);
      if (const Node* list = keys.take("lesson", true)) decode(*list, chapter.lessons, decoder);
    });
    if (!floor) return floor.error();
    chapter.setup.scenario = std::move(*floor);
    tutorial.chapters_.push_back(std::move(chapter));
  }
  tutorial.catalogue_ = catalogue_of(*content);
  tutorial.content_ = std::move(content);
  return tutorial;
}

void Tutorial::play(ui::Ui& ui, const Command& command, PackLetters letters) {
  const int depth = world_->floor.depth;
  Result<Events> events = step(*world_, command);
  if (!events) {
    ui.refuse(events.error());
  } else if (world_->state == RunState::Dead) {
    enter(ui, current_);
    ui.tell("You died, which would end a real run. Here, you try the floor again.", Tone::Bad);
  } else if (world_->floor.depth != depth && current_ + 1 < count_of(chapters_)) {
    enter(ui, current_ + 1);
  } else {
    ui.advance(view_of(*world_), *events, narrate(*events, catalogue_, letters));
  }
}

void Tutorial::enter(ui::Ui& ui, int chapter) {
  current_ = chapter;
  const auto& [setup, title, lessons] = chapters_[chapter];
  world_ = new_world(content_, setup);
  ui.begin_lessons(
      view_of(*world_),
      {fmt::format("Tutorial {} of {}: {}", chapter + 1, chapters_.size(), title), lessons});
}

}  // namespace emberdeep::play
