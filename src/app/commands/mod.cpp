#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "codec/json.hpp"
#include "mods/installing.hpp"
#include "mods/mod_library.hpp"

namespace emberdeep::app {
namespace {

void print_lines(std::string_view indent, const std::string& text) {
  for (const std::string_view line : split(text, '\n'))
    fmt::print("{}{}\n", indent, printable(line));
}

Failure print_news(const Result<News>& news) {
  if (!news) return news.error();
  print_lines("", joined(*news, "\n"));
  return std::nullopt;
}

void print_mod(const ListedMod& mod) {
  constexpr std::string_view kIndent = "     ";
  fmt::print("{:<5}{}\n", mod.on ? "on" : "off", printable(with_version(mod.name, mod.version)));
  if (!mod.description.empty()) print_lines(kIndent, mod.description);
  if (!mod.needs.empty()) print_lines(kIndent, "It needs " + listed(mod.needs) + '.');
  for (const std::string& clash : mod.clashes) print_lines(kIndent, clash);
  if (mod.fault) print_lines(kIndent, *mod.fault);
}

}  // namespace

Failure install_mod_from(const Host& host, const std::string& path) {
  const Result<Mod> mod = read_mod(*host.storage, path);
  const Failure failure = print_news(mod ? install_mod(host, *mod) : mod.error());
  return failure ? Error{failure->message + "\nNothing was installed."} : failure;
}

Failure remove_named_mod(const Host& host, const std::string& name) {
  return print_news(remove_mod(host, name));
}

Failure turn_named_mod(const Host& host, const std::string& name, bool on) {
  return print_news(turn_mod(host, name, on));
}

Failure list_mods(const Host& host, bool json) {
  const std::vector<ListedMod> mods = ModLibrary(host).list();
  for (const ListedMod& mod : mods)
    json ? fmt::print("{}\n", to_json(encode(mod, Lexicon()))) : print_mod(mod);
  for (const Error& stray : InstalledMods(host).strays())
    fmt::print(stderr, "emberdeep: {}\n", printable(stray.message));
  if (mods.empty() && !json) fmt::print("No mod is installed.\n");
  return std::nullopt;
}

}  // namespace emberdeep::app
