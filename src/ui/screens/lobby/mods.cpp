#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/lobby/screens.hpp"

namespace emberdeep::ui {
namespace {

constexpr std::string_view kHowToInstall =
    "To add a mod, run: emberdeep mod install FOLDER_OR_ZIP. In a browser, give its zip to Open.";

std::string mod_label(const ListedMod& mod) {
  return with_version(mod.name, mod.version);
}

Prose mod_details(const ListedMod& mod) {
  Prose details;
  if (!mod.description.empty()) details.push_back({plain(mod.description)});
  if (!mod.needs.empty()) details.push_back({quiet("It needs " + listed(mod.needs) + ".")});
  for (const std::string& clash : mod.clashes) details.push_back({toned(clash, Tone::Warning)});
  if (mod.fault) details.push_back({toned(first_line(*mod.fault), Tone::Bad)});
  return details;
}

MenuItem mod_item(const ListedMod& mod, int place, Handler handler) {
  const Span state = mod.on ? toned("on", Tone::Good) : quiet("off");
  const std::string clash = mod.clashes.empty() ? "" : " (clashes)";
  const Span warning = toned(mod.fault ? " (will not load)" : clash, Tone::Warning);
  return {.key = digit_key(place),
          .label = {plain(mod_label(mod) + ": "), state, warning},
          .handler = std::move(handler),
          .about = mod_details(mod),
          .face = {emblem(mod.on ? "tick" : "close"), mod_label(mod), {state, warning}}};
}

Response confirm_removing(const ListedMod& mod) {
  return show(menu_screen(
      {.title = "Remove this mod?",
       .preface = {{plain(mod_label(mod))},
                   {quiet("A run that needs it is kept, and opens once it is installed again.")}},
       .items = {{typed('n'), {plain("No, keep it")}, going_back()},
                 {typed('y'), {plain("Yes, remove it")}, asking_for(request::RemoveMod{mod.name})}},
       .apart = true}));
}

Response pick_mod_to_remove(const std::vector<ListedMod>& mods) {
  Menu menu{.title = "Remove which mod?", .apart = true};
  for (const ListedMod& mod : mods) {
    menu.items.push_back(mod_item(mod, count_of(menu.items),
                                  [mod](const Context& /*now*/) { return confirm_removing(mod); }));
  }
  return show(menu_screen(std::move(menu)));
}

// The command line's mods are not the player's to change here.
ScreenPtr given_mods_screen(const std::vector<ListedMod>& mods) {
  Prose text{{quiet("These were given with --mod. Start without it to use the installed ones.")}};
  for (const ListedMod& mod : mods) {
    if (mod.installed) continue;
    append(text, Prose{{}, {strong(mod_label(mod))}});
    append(text, mod_details(mod));
  }
  return pages_screen({{"Mods", std::move(text)}});
}

}  // namespace

ScreenPtr mods_screen(const Context& context, std::string_view selected) {
  const std::vector<ListedMod> mods =
      context.lobby.list_mods ? context.lobby.list_mods() : std::vector<ListedMod>();
  if (mods.empty()) {
    return pages_screen(
        {{"Mods", {{plain("No mod is installed.")}, {}, {plain(std::string(kHowToInstall))}}}});
  }
  if (find_by(mods, &ListedMod::installed, false)) return given_mods_screen(mods);
  Menu menu{
      .title = "Mods",
      .preface = {{plain("A new run has the mods that are on, and is then not ranked. A saved "
                         "run keeps its own.")}},
      .apart = true};
  for (const ListedMod& mod : mods) {
    if (mod.name == selected) menu.selected = count_of(menu.items);
    menu.items.push_back(
        mod_item(mod, count_of(menu.items), asking_for(request::TurnMod{mod.name, !mod.on})));
  }
  menu.items.push_back({.key = typed('x'),
                        .label = {plain("Remove a mod")},
                        .handler = [mods](const Context&) { return pick_mod_to_remove(mods); },
                        .about = {{plain(std::string(kHowToInstall))}},
                        .face = {emblem("erase")}});
  return menu_screen(std::move(menu));
}

}  // namespace emberdeep::ui
