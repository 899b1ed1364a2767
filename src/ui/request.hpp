#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "protocol/command.hpp"

namespace emberdeep::ui {

// What the interface asks its owner to do.
namespace request {

// Answer with Ui::advance or Ui::refuse.
struct Play {
  Command command;
};

// Answer with Ui::begin.
struct NewRun {
  ClassKind hero_class;
  RulesKind rules;
  std::optional<std::uint64_t> seed;  // Absent for a fresh one.
  bool daily = false;
  std::optional<KitKind> kit;  // Absent for the class's usual one.
  int vow = 0;
};

struct SaveNow {};
struct ReturnToCheckpoint {};

// In these two, `file` is that of a SavedRun.
struct Resume {
  std::string file;
};
struct Abandon {
  std::string file;
};

// A run of the history by its id, or else the end of the run on screen.
struct Watch {
  std::optional<std::uint64_t> run;
};

// Answer with Ui::begin_lessons.
struct Tutorial {};

// Save the settings in Ui::context. If that fails, answer with Ui::announce.
struct SaveSettings {};

// Answer each with Ui::show_mods.
struct TurnMod {
  std::string name;
  bool on = false;
};
struct RemoveMod {
  std::string name;
};

// The player has left a finished run for the title. If that run had its own mods, load the usual
// ones again.
struct LeaveRun {};

struct Quit {};

}  // namespace request

using Request =
    std::variant<request::Play, request::NewRun, request::SaveNow, request::ReturnToCheckpoint,
                 request::Resume, request::Abandon, request::Watch, request::Tutorial,
                 request::SaveSettings, request::TurnMod, request::RemoveMod, request::LeaveRun,
                 request::Quit>;

}  // namespace emberdeep::ui
