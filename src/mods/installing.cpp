#include "mods/installing.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "mods/clashes.hpp"
#include "mods/mod_library.hpp"
#include "store/data_folder.hpp"
#include "store/save/save_slot.hpp"

namespace emberdeep {
namespace {

std::string label_of(const Mod& mod) {
  return with_version(mod.name(), mod.manifest.version);
}

Error not_installed(const InstalledMods& installed, const std::string& name) {
  const std::vector<std::string> keys = installed.keys();
  return {fmt::format(
      "no mod called {} is installed{}", in_quotes(name),
      keys.empty() ? ""
                   : "; there " + std::string(keys.size() == 1 ? "is " : "are ") + listed(keys))};
}

// A mod that cannot be read is left out.
Mods all_installed(const InstalledMods& installed) {
  Mods mods;
  for (const std::string& key : installed.keys()) {
    if (auto mod = installed.read(key); mod && *mod) mods.push_back(std::move(**mod));
  }
  return mods;
}

Mods those_that_need(const std::string& name, const Mods& mods) {
  Mods found;
  std::ranges::copy_if(mods, std::back_inserter(found),
                       [&](const Mod& mod) { return builds_on(mod, name, mods); });
  return found;
}

std::vector<ListedRun> runs_that_need(const Host& host, const std::string& name) {
  if (!host.data_folder) return {};
  std::vector<ListedRun> runs = DataFolder(*host.storage, *host.data_folder).in_progress();
  std::erase_if(runs, [&](const ListedRun& listed) {
    return !listed.run || !find_by(listed.run->mods, mod_key, mod_key(name));
  });
  return runs;
}

Result<ModdedContent> check_with_needs(const ModLibrary& library, Mods wanted) {
  const Result<Mods> mods = library.with_needs(std::move(wanted));
  return mods ? checked_content_with(*mods) : mods.error();
}

// The clashes that it would have with the others that are on, or why it cannot join them at all.
Result<News> try_turning_on(const ModLibrary& library, const Mod& mod) {
  Result<Mods> mods = library.switched_on(mod.name());
  if (!mods) return mods.error();
  const auto key_of = [](const Mod& each) { return mod_key(each.name()); };
  mods->insert(std::ranges::lower_bound(*mods, key_of(mod), {}, key_of), mod);
  mods = library.with_needs(std::move(*mods));
  const Result<ModdedContent> modded = mods ? checked_content_with(*mods) : mods.error();
  if (!modded) return modded.error();
  News news;
  for (const Clash& clash : clashes_among(*mods)) {
    if (mod.is_called(clash.earlier) || mod.is_called(clash.later))
      news.push_back(clash.sentence());
  }
  return news;
}

// A run that opens with the mods that are installed must open with this version too.
Failure check_run_survives(const Host& host, const ListedRun& listed, const Mod& mod) {
  const ModLibrary library(host);
  const auto open_with = [&](Mods mods) {
    Result<ModdedContent> modded = check_with_needs(library, std::move(mods));
    if (modded) modded->mods = listed.run->mods;
    return modded ? load_save(*host.storage, listed.path, *modded) : modded.error();
  };
  Result<Mods> mods = library.named(listed.run->mods);
  if (!mods || !open_with(*mods)) return std::nullopt;
  std::ranges::replace_if(*mods, [&](const Mod& old) { return old.is_called(mod.name()); }, mod);
  const Result<LoadedSave> opened = open_with(std::move(*mods));
  if (opened) return std::nullopt;
  return Error{fmt::format(
      "a run in progress ({}, {}) would no longer open. Finish it first, or remove the mod:\n{}",
      hero_of(*listed.run), fate_of(*listed.run), opened.error().message)};
}

Failure check_as_replacement(const Host& host, const Mod& mod) {
  const ModLibrary library(host);
  for (const Mod& other : those_that_need(mod.name(), all_installed(library.installed()))) {
    if (const auto both = check_with_needs(library, {mod, other}); !both) {
      return Error{fmt::format("the mod {}, which needs {}, would no longer load:\n{}",
                               in_quotes(other.name()), in_quotes(mod.name()),
                               both.error().message)};
    }
  }
  for (const ListedRun& run : runs_that_need(host, mod.name())) {
    if (Failure failure = check_run_survives(host, run, mod)) return failure;
  }
  return std::nullopt;
}

Error is_needed(const std::string& name, const Mods& by, std::string_view advice) {
  return {fmt::format("the mod {} is needed by {}: {} first", in_quotes(name), listed(names_of(by)),
                      advice)};
}

}  // namespace

Result<News> install_mod(const Host& host, const Mod& mod) {
  const ModLibrary library(host);
  const InstalledMods& installed = library.installed();
  if (const auto alone = check_with_needs(library, {mod}); !alone) return alone.error();
  const std::optional<Result<Mod>> before = installed.read(mod.name());
  if (Failure failure = before ? check_as_replacement(host, mod) : Failure()) return *failure;

  const bool stays_off = before && !installed.is_on(mod.name());
  const Result<News> clashes = stays_off ? News() : try_turning_on(library, mod);
  if (before && !clashes) return clashes.error();
  if (Failure failure = installed.add(mod, clashes.has_value())) return *failure;

  News news{fmt::format("Installed {}{}.", label_of(mod),
                        before && *before ? ", in place of " + label_of(**before) : "")};
  if (!clashes) {
    news.push_back("It is left off, since " + clashes.error().message);
  } else {
    news.emplace_back(stays_off ? "It is off." : "It is on. Runs with a mod are not ranked.");
    append(news, *clashes);
  }
  return news;
}

Result<News> remove_mod(const Host& host, const std::string& name) {
  const InstalledMods installed(host);
  const std::optional<Result<Mod>> mod = installed.read(name);
  if (!mod) return not_installed(installed, name);
  const std::string& shown = *mod ? (*mod)->name() : name;
  if (const Mods others = those_that_need(name, all_installed(installed)); !others.empty())
    return is_needed(shown, others, "remove those");
  if (Failure failure = installed.remove(name)) return *failure;
  News news{fmt::format("Removed {}.", shown)};
  for (const ListedRun& listed : runs_that_need(host, name)) {
    news.push_back(fmt::format("A run needs it, and is kept until it is installed again: {}, {}.",
                               hero_of(*listed.run), fate_of(*listed.run)));
  }
  return news;
}

Result<News> turn_mod(const Host& host, const std::string& name, bool on) {
  const ModLibrary library(host);
  const InstalledMods& installed = library.installed();
  const std::optional<Result<Mod>> mod = installed.read(name);
  if (!mod) return not_installed(installed, name);
  const std::string& shown = *mod ? (*mod)->name() : name;
  Result<News> news = News();
  if (on) {
    news = *mod ? try_turning_on(library, **mod) : mod->error();
  } else if (*mod) {
    Mods others = those_that_need(name, all_installed(installed));
    std::erase_if(others, [&](const Mod& other) { return !installed.is_on(other.name()); });
    if (!others.empty()) return is_needed(shown, others, "turn those off");
  }
  if (!news) return news;
  if (Failure failure = installed.turn(name, on)) return *failure;
  news->insert(news->begin(), fmt::format("{} is {}.", shown, on ? "on" : "off"));
  return news;
}

}  // namespace emberdeep
