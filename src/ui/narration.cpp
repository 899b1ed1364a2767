#include "ui/narration.hpp"

#include "base/algorithms.hpp"
#include "ui/narration/tell.hpp"

namespace emberdeep::ui {

std::vector<Message> narrate(const Events& events, const Catalogue& catalogue) {
  std::vector<Message> messages;
  for (const Event& happened : events) {
    Telling told = match(
        happened, [](const event::Flew& /*drawn*/) { return Telling(); },
        [](const event::AimWanted& /*asked*/) { return Telling(); },
        [&](const auto& other) { return tell(other, catalogue); });
    if (told) messages.push_back(std::move(*told));
  }
  return messages;
}

}  // namespace emberdeep::ui
