#pragma once

#include "protocol/catalogue.hpp"
#include "protocol/view.hpp"

namespace emberdeep::pilot {

// What a creature's statuses mean for a plan.

inline bool is_impaired(const Vitals& creature, const Catalogue& catalogue) {
  return catalogue.any_of(creature.statuses, [](const StatusEntry& it) { return !it.helpful; });
}

inline bool is_unsteady(const Vitals& creature, const Catalogue& catalogue) {
  return catalogue.any_of(creature.statuses, &StatusEntry::stumbles);
}

inline bool is_disoriented(const Vitals& creature, const Catalogue& catalogue) {
  return is_unsteady(creature, catalogue) ||
         catalogue.any_of(creature.statuses, &StatusEntry::blinds);
}

inline bool is_kept_from(Activity activity, const Vitals& creature, const Catalogue& catalogue) {
  return catalogue.any_of(creature.statuses,
                          [&](const StatusEntry& it) { return it.forbids.has(activity); });
}

}  // namespace emberdeep::pilot
