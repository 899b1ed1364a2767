#pragma once

#include "codec/node.hpp"

// A document told as its differences from the one before.
//
// For a table: the keys that changed, with null for those that went. For a list of the same
// length: a table of the places that changed. For a long text of the same length: [offset, text].
// For anything else: the new value. A list never becomes a table, nor a text a list.
namespace emberdeep {

Node delta_between(const Node& before, const Node& after);

// False if the delta does not fit, which may leave the document half changed.
bool apply_delta(Node& document, const Node& delta);

}  // namespace emberdeep
