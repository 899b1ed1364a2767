#pragma once

#include "codec/node.hpp"
#include "store/save/save.hpp"

// A save as a document. save_file.hpp wraps it in a format number and a checksum.
namespace emberdeep {

struct SaveHeading {
  RunSummary run;
  Edition edition;
};

Node save_to_node(const Save& save);

// This much can be read without the run's content.
Result<SaveHeading> heading_of(const Node& save);

// Says which mods the run needs, if others are loaded.
Failure check_mods(const SaveHeading& heading, const ModdedContent& modded);

// Checks every id, handle, count and position.
Result<Save> save_from_node(const Node& node, const ModdedContent& modded);
// The same, for a caller that has read the heading already.
Result<Save> save_from_node(const Node& node, SaveHeading heading, const ModdedContent& modded);

}  // namespace emberdeep
