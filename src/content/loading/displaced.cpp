#include "content/loading/displaced.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "content/content.hpp"

namespace emberdeep {
namespace {

std::string displaced_id(const std::string& id) {
  return "game:" + id;
}

}  // namespace

void Displaced::note_informed(const Draft& draft) {
  if (const auto& file = draft.body.origin().file) informed_files_[file] = draft.pack;
}

void Displaced::add(std::string noun, Draft draft, int taken_by_pack) {
  std::string id = draft.id;
  entries_.push_back({std::move(noun), std::move(id), taken_by_pack, std::move(draft)});
}

std::size_t Displaced::count(std::string_view noun) const {
  return std::ranges::count(entries_, noun, &Entry::noun);
}

void Displaced::restore_needed(ByNoun& drafts) {
  // One that is restored may need another.
  for (bool restored = true; std::exchange(restored, false);) {
    for (Entry& entry : entries_) {
      if (!entry.draft || !is_needed(entry, drafts)) continue;
      drafts.at(entry.noun).emplace(displaced_id(entry.id), std::move(*entry.draft));
      entry.draft.reset();
      restored = true;
    }
  }
}

std::string Displaced::id_meant(const Node& written, std::string_view noun, std::string id) const {
  for (const Entry& entry : entries_) {
    if (entry.noun == noun && entry.id == id && could_mean(written, entry)) return displaced_id(id);
  }
  return id;
}

bool Displaced::could_mean(const Node& written, const Entry& entry) const {
  const auto file = informed_files_.find(written.origin().file);
  return file != informed_files_.end() && file->second < entry.taken_by_pack;
}

// Before the keys are read, any word may be an id. A false match only keeps a definition in play.
bool Displaced::mentions(const Node& node, const Entry& entry) const {
  const auto is_its_id = [&](std::string_view text, const Node& written) {
    return spells(trimmed(text), entry.id) && could_mean(written, entry);
  };
  if (const auto* list = node.as<Node::List>())
    return std::ranges::any_of(*list, [&](const Node& part) { return mentions(part, entry); });
  if (const auto* members = node.as<Node::Members>()) {
    return std::ranges::any_of(*members, [&](const Node::Member& member) {
      return is_its_id(member.key, member.value) || mentions(member.value, entry);
    });
  }
  const auto* text = node.as<std::string>();
  return text != nullptr && is_its_id(*text, node);
}

bool Displaced::is_needed(const Entry& entry, const ByNoun& drafts) const {
  // Nothing names these, yet every floor needs an act, and every potion a look.
  if (entry.noun == tag::Act::kNoun || entry.noun == tag::Look::kNoun) return true;
  for (const auto& [noun, by_id] : drafts) {
    for (const auto& [id, draft] : by_id) {
      if (mentions(draft.body, entry)) return true;
    }
  }
  return false;
}

}  // namespace emberdeep
