#include "store/save/save_form.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "protocol/listed_mod.hpp"
#include "store/save/map_forms.hpp"
#include "store/save/restore.hpp"

namespace emberdeep {
namespace {

void save_fields(auto& heading, auto& save, auto& field) {
  field("run", heading.run, Required{});
  field("edition", heading.edition, Required{});
  field("moves", save.moves, Between{.low = 0});
  field("world", save.world, Required{});
  field("messages", save.messages);
  field("checkpoint", save.checkpoint);
}

// One mistake in a save brings on many, and the first is enough to go by.
Error first_of(const Problems& problems) {
  return {"it cannot be used: " + first_line(problems.error().message)};
}

}  // namespace

Node save_to_node(const Save& save) {
  const Content& content = *save.world.content;
  const SaveHeading heading{summary_of(save), Edition::of(content)};
  FieldWriter writer(content.lexicon);
  save_fields(heading, save, writer);
  return writer.finish();
}

Result<SaveHeading> heading_of(const Node& save) {
  const Lexicon no_content;
  Problems problems;
  Decoder decoder(no_content, problems);
  FieldReader field(save, decoder);
  SaveHeading heading;
  field("run", heading.run, Required{});
  field("edition", heading.edition, Required{});
  if (!problems.empty()) return first_of(problems);
  if (from_utf8(heading.run.name).size() > limits::kNameLength) {
    return Error{fmt::format("the name is over the limit of {} characters", limits::kNameLength)};
  }
  return heading;
}

Failure check_mods(const SaveHeading& heading, const ModdedContent& modded) {
  const std::vector<std::string>& needed = heading.run.mods;
  // The fingerprint vouches for a mod whose folder has been renamed.
  if (std::ranges::equal(needed, modded.mods, {}, mod_key, mod_key) ||
      heading.edition.content == modded.content->fingerprint) {
    return std::nullopt;
  }
  if (needed.empty()) return Error{"this run was played with no mod: leave out --mod"};
  return Error{fmt::format("this run needs the {} {}, and no other: give {} with --mod",
                           needed.size() == 1 ? "mod" : "mods", listed(needed),
                           needed.size() == 1 ? "its folder" : "their folders in that order")};
}

Result<Save> save_from_node(const Node& node, const ModdedContent& modded) {
  Result<SaveHeading> heading = heading_of(node);
  if (!heading) return heading.error();
  return save_from_node(node, std::move(*heading), modded);
}

Result<Save> save_from_node(const Node& node, SaveHeading heading, const ModdedContent& modded) {
  if (Failure failure = check_mods(heading, modded)) return *failure;

  Problems problems;
  Decoder decoder(modded.content->lexicon, problems);
  FieldReader reader(node, decoder);
  Save save{static_cast<const RunInfo&>(heading.run)};
  save_fields(heading, save, reader);
  save.met = heading.run.met;
  reader.finish();
  if (!problems.empty()) return first_of(problems);

  const bool retuned = heading.edition != Edition::of(*modded.content);
  Failure failure = restore_world(save.world, modded.content, retuned);
  if (!failure && save.checkpoint)
    failure = restore_world(save.checkpoint->world, modded.content, retuned);
  if (failure) return Error{"it cannot be used: " + failure->message};
  return save;
}

}  // namespace emberdeep
