#include "narration/narration.hpp"

#include "base/algorithms.hpp"
#include "narration/tell.hpp"

namespace emberdeep {

namespace {

// That a monster wakes goes without saying, if it notices the hero in the same turn.
bool goes_without_saying(const Event& happened, const Events& events) {
  const auto* woke = std::get_if<event::Befell>(&happened);
  return woke && woke->what == event::Happening::Wakes &&
         std::ranges::any_of(events, [&](const Event& other) {
           const auto* then = std::get_if<event::Befell>(&other);
           return then && then->what == event::Happening::Notices && then->who.id == woke->who.id;
         });
}

// A slide is an event for each cell, and one sentence.
bool slides_on(const Event& happened, const Events& events) {
  const auto* slid = std::get_if<event::Moved>(&happened);
  const auto* before =
      &happened == events.data() ? nullptr : std::get_if<event::Moved>(&happened - 1);
  return slid && before && slid->motion == event::Motion::Slid && before->motion == slid->motion &&
         before->who.id == slid->who.id;
}

}  // namespace

std::vector<Message> narrate(const Events& events, const Catalogue& catalogue, PackLetters letters,
                             const Labels* labels) {
  const Naming naming{catalogue, labels};
  std::vector<Message> messages;
  for (const Event& happened : events) {
    if (goes_without_saying(happened, events) || slides_on(happened, events)) continue;
    Telling told = match(
        happened, [](const event::Flew& /*drawn*/) { return Telling(); },
        [](const event::AimWanted& /*asked*/) { return Telling(); },
        [&](event::ItemHandled handled) {
          if (letters == PackLetters::Hidden) handled.slot.reset();
          return tell(handled, catalogue);
        },
        [&](const auto& other) {
          if constexpr (requires { tell(other, naming); }) {
            return tell(other, naming);
          } else {
            return tell(other, catalogue);
          }
        });
    if (told) messages.push_back(std::move(*told));
  }
  return messages;
}

}  // namespace emberdeep
