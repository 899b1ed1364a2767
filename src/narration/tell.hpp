#pragma once

#include <optional>

#include "narration/subject.hpp"
#include "protocol/catalogue.hpp"
#include "protocol/event.hpp"
#include "protocol/message.hpp"

// One function for each kind of event that is worth words.
namespace emberdeep {

using Telling = std::optional<Message>;

Telling tell(const event::Moved& moved, const Naming& naming);
Telling tell(const event::Attacked& attack, const Naming& naming);
Telling tell(const event::Hurt& hurt, const Naming& naming);
Telling tell(const event::Healed& healed, const Naming& naming);
Telling tell(const event::StatusChanged& changed, const Naming& naming);
Telling tell(const event::Befell& befell, const Naming& naming);
Telling tell(const event::Transformed& change, const Naming& naming);
Telling tell(const event::AbilityUsed& used, const Naming& naming);

Telling tell(const event::ItemHandled& handled, const Catalogue& catalogue);
Telling tell(const event::TrapSprung& sprung, const Catalogue& catalogue);
Telling tell(const event::Arrived& arrived, const Catalogue& catalogue);
Telling tell(const event::StatRaised& raised, const Catalogue& catalogue);
Telling tell(const event::BoonTaken& taken, const Catalogue& catalogue);
Telling tell(const event::FixtureChanged& change, const Catalogue& catalogue);
Telling tell(const event::TerrainUsed& used, const Catalogue& catalogue);
Telling tell(const event::Traded& trade, const Catalogue& catalogue);
Telling tell(const event::VaultChanged& change, const Catalogue& catalogue);
Telling tell(const event::Ended& ended, const Catalogue& catalogue);
Telling tell(const event::Noted& noted, const Catalogue& catalogue);

}  // namespace emberdeep
