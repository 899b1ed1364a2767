#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "protocol/command.hpp"

namespace emberdeep::ui {

// What the interface asks its owner to do.
namespace request {

// MaybeRequest with Ui::advance or Ui::refuse.
struct Play {
  Command command;
};

// MaybeRequest with Ui::begin.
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

// These name a SavedRun.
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

// MaybeRequest with Ui::begin_lessons.
struct Tutorial {};

// Those of Ui::context. If that fails, answer with Ui::announce.
struct SaveSettings {};

struct Quit {};

}  // namespace request

using Request =
    std::variant<request::Play, request::NewRun, request::SaveNow, request::ReturnToCheckpoint,
                 request::Resume, request::Abandon, request::Watch, request::Tutorial,
                 request::SaveSettings, request::Quit>;

}  // namespace emberdeep::ui
