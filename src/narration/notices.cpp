// Words for the events that concern no one creature, item or place: fixed notices, the hero's
// growth, and the end of a run.

#include <fmt/format.h>

#include "base/text.hpp"
#include "narration/naming.hpp"
#include "narration/tell.hpp"

namespace emberdeep {
namespace {

struct NoticeWords {
  std::string_view text;  // Empty where the map says it all.
  Tone tone = Tone::Plain;
};

// In the order of event::Notice.
constexpr EnumMap<event::Notice, NoticeWords> kNoticeWords{{{
    {""},
    {"You close the door.", Tone::Quiet},
    {"The brazier topples, spilling fire.", Tone::Warning},
    {"The gas bursts into flame!", Tone::Warning},
    {"Your lantern shines open."},
    {"You shutter your lantern."},
    {"The water puts out your lantern.", Tone::Warning},
    {"Your lantern is snuffed out!", Tone::Warning},
    {"Your oil is running low, and the light draws in.", Tone::Warning},
    {"Your oil is gone. Wounds will not heal until you find more.", Tone::Bad},
    {"Oil drains from your lantern.", Tone::Bad},
    {"The shape of this floor comes to you.", Tone::Notable},
    {"Your wands hum with new power.", Tone::Good},
    {"A din echoes through the halls.", Tone::Warning},
    {"Nothing seems to happen.", Tone::Quiet},
    {"The Ember takes your flame's place, and the whole floor wakes. Run for the way out, or find "
     "it another end!",
     Tone::Notable},
    {"You carry the Ember out into the night.", Tone::Good},
    {"You turn your flame low."},
    {"Your lantern flares high.", Tone::Notable},
    {"You set your lantern down."},
    {"You take up your lantern."},
    {"Your lantern clatters down after you.", Tone::Notable},
    {"Your next choice of boons will be wider.", Tone::Good},
    {"You set the Ember down, and every eye follows it."},
    {"You hurl the Ember, and every eye follows it.", Tone::Notable},
    {"You take up the Ember."},
    {"Its power lies loose. You may take one keystone.", Tone::Good},
}}};

}  // namespace

Telling tell(const event::Noted& noted, const Catalogue& /*catalogue*/) {
  const NoticeWords& notice = kNoticeWords[noted.what];
  if (notice.text.empty()) return std::nullopt;
  return Message{std::string(notice.text), notice.tone};
}

Telling tell(const event::StatRaised& raised, const Catalogue& /*catalogue*/) {
  return Message{fmt::format("Your {} is now {}.", stat_name(raised.stat), raised.value),
                 Tone::Good};
}

Telling tell(const event::BoonTaken& taken, const Catalogue& catalogue) {
  const BoonEntry& boon = catalogue.boons[taken.boon];
  return Message{fmt::format("You gain a {}: {}.", boon.keystone ? "keystone" : "boon", boon.name),
                 Tone::Good};
}

Telling tell(const event::Ended& ended, const Catalogue& catalogue) {
  return Message{catalogue.endings[ended.ending].text, Tone::Notable};
}

}  // namespace emberdeep
