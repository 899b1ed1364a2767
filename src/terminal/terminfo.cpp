#include "terminal/terminfo.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "base/unicode.hpp"

// Last, since they define hundreds of macros with everyday names.
#include <curses.h>
#include <term.h>

namespace emberdeep::terminal {
namespace {

// Drops the delays, such as $<5>, that hardware terminals needed.
std::string without_delays(const char* code) {
  std::string bytes = code == nullptr ? "" : code;
  for (std::size_t start = bytes.find("$<"); start != std::string::npos; start = bytes.find("$<")) {
    bytes.erase(start, std::min(bytes.find('>', start), bytes.size()) - start + 1);
  }
  return bytes;
}

}  // namespace

Result<Terminfo> Terminfo::load(const std::string& kind) {
  int status = 0;
  if (kind.empty() || setupterm(kind.c_str(), STDOUT_FILENO, &status) != OK) {
    return Error{
        fmt::format("the terminal type {} is unknown; try TERM=xterm-256color", in_quotes(kind))};
  }
  Terminfo info(std::shared_ptr<term>(cur_term, del_curterm));
  if (info.lookup("cup") == nullptr) {
    return Error{fmt::format("a terminal of type {} cannot move its cursor", in_quotes(kind))};
  }
  return info;
}

std::vector<std::string> Terminfo::key_capabilities() {
  std::vector<std::string> names;
  for (const char* const* name = strnames; *name != nullptr; ++name) {
    if (**name == 'k') names.emplace_back(*name);
  }
  return names;
}

bool Terminfo::flag(const char* name) const {
  set_curterm(entry_.get());
  return tigetflag(name) > 0;
}

int Terminfo::number(const char* name) const {
  set_curterm(entry_.get());
  return tigetnum(name);
}

std::string Terminfo::code(const char* name) const {
  return without_delays(lookup(name));
}

std::string Terminfo::code(const char* name, int first, int second) const {
  const char* const pattern = lookup(name);
  return pattern == nullptr ? "" : without_delays(tiparm(pattern, first, second));
}

const char* Terminfo::lookup(const char* name) const {
  set_curterm(entry_.get());
  const char* const bytes = tigetstr(name);
  // The library answers -1 for an extended name that this entry does not have.
  return reinterpret_cast<std::intptr_t>(bytes) == -1 ? nullptr : bytes;
}

}  // namespace emberdeep::terminal
