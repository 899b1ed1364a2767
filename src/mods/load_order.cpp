#include "mods/load_order.hpp"

#include <fmt/format.h>

#include <set>

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "protocol/listed_mod.hpp"

namespace emberdeep {
namespace {

class Sorter {
 public:
  Sorter(Mods wanted, const FindMod& find) : waiting_(std::move(wanted)), find_(find) {}

  Result<Mods> sort() {
    while (!waiting_.empty()) {
      if (Failure failure = place(take(waiting_.begin()))) return *failure;
    }
    return std::move(placed_);
  }

 private:
  Mod take(Mods::iterator which) {
    Mod mod = std::move(*which);
    waiting_.erase(which);
    return mod;
  }

  Failure place(Mod mod) {
    if (count_of(chain_) >= limits::kNesting)
      return Error{
          fmt::format("mods need one another past the limit of {} deep", limits::kNesting)};
    chain_.push_back(mod.name());
    for (const std::string& need : mod.manifest.needs) {
      if (Failure failure = place_needed(need)) return failure;
    }
    chain_.pop_back();
    placed_.push_back(std::move(mod));
    return std::nullopt;
  }

  Failure place_needed(const std::string& name) {
    if (mod_called(placed_, name)) return std::nullopt;
    const auto circle = std::ranges::find(chain_, mod_key(name), mod_key);
    if (circle != chain_.end()) {
      return Error{fmt::format("no mod can be loaded first, since {} needs {}",
                               joined({circle, chain_.end()}, " needs "), *circle)};
    }
    const auto wanted =
        std::ranges::find_if(waiting_, [&](const Mod& mod) { return mod.is_called(name); });
    if (wanted != waiting_.end()) return place(take(wanted));
    std::optional<Result<Mod>> found = find_(name);
    if (!found) {
      return Error{fmt::format("the mod {} needs the mod {}, which is not installed",
                               in_quotes(chain_.back()), in_quotes(name))};
    }
    return *found ? place(std::move(**found)) : found->error();
  }

  Mods waiting_;
  const FindMod& find_;
  Mods placed_;
  std::vector<std::string> chain_;  // Each of these needs the next, and none is placed yet.
};

}  // namespace

Result<Mods> in_load_order(Mods wanted, const FindMod& find) {
  return Sorter(std::move(wanted), find).sort();
}

std::vector<std::string> names_of(const Mods& mods) {
  std::vector<std::string> all;
  all.reserve(mods.size());
  for (const Mod& mod : mods) all.push_back(mod.name());
  return all;
}

const Mod* mod_called(const Mods& mods, std::string_view name) {
  const auto found =
      std::ranges::find_if(mods, [&](const Mod& mod) { return mod.is_called(name); });
  return found == mods.end() ? nullptr : &*found;
}

bool builds_on(const Mod& mod, std::string_view name, const Mods& mods) {
  std::set<const Mod*> seen;
  for (std::vector open{&mod}; !open.empty();) {
    const Mod& next = *open.back();
    open.pop_back();
    for (const std::string& need : next.manifest.needs) {
      if (mod_key(need) == mod_key(name)) return true;
      const Mod* needed = mod_called(mods, need);
      if (needed && seen.insert(needed).second) open.push_back(needed);
    }
  }
  return false;
}

}  // namespace emberdeep
