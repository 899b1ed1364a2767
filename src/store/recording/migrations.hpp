#pragma once

#include <span>

#include "store/save/migrations.hpp"

namespace emberdeep {

// Rewrites the parts of a chapter of one format as the next has them. A part that did not change
// is left null. The chapter's save has a format and migrations of its own.
struct RecordingMigration {
  Migration catalogue = nullptr;
  Migration view = nullptr;   // A whole one, once the frames' changes have been applied.
  Migration frame = nullptr;  // All of a frame but its view or change.
};
using RecordingMigrations = std::span<const RecordingMigration>;

// To change the format, add a step to this list and a recording to tests/store/kept.
// The first step turns format 1 into format 2.
inline constexpr int kRecordingFormat = 4;
RecordingMigrations recording_migrations();

inline void migrate(Node& node, Migration RecordingMigration::* part, RecordingMigrations steps) {
  for (const RecordingMigration& step : steps) {
    if (step.*part) (step.*part)(node);
  }
}

}  // namespace emberdeep
