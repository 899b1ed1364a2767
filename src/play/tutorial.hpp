#pragma once

#include <memory>
#include <vector>

#include "game/game.hpp"
#include "host/host.hpp"
#include "narration/narration.hpp"
#include "ui/ui.hpp"

namespace emberdeep::play {

// Plays the drawn floors of data/tutorial in turn. Nothing of it is saved or scored.
class Tutorial {
 public:
  // It can fail only if a mod has taken away something that a floor needs.
  static Result<Tutorial> load(const Host& host, std::shared_ptr<const Content> content);

  void begin(ui::Ui& ui) { enter(ui, 0); }
  void play(ui::Ui& ui, const Command& command, PackLetters letters);
  const World* world() const { return world_ ? &*world_ : nullptr; }

 private:
  struct Chapter {
    RunSetup setup;
    std::string title;
    std::vector<ui::Lesson> lessons;
  };

  Tutorial() = default;
  void enter(ui::Ui& ui, int chapter);

  std::shared_ptr<const Content> content_;
  Catalogue catalogue_;
  std::vector<Chapter> chapters_;
  int current_ = 0;
  std::optional<World> world_;
};

}  // namespace emberdeep::play
