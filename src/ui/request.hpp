#pragma once

#include <cstdint>
#include <optional>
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
};

struct Quit {};

}  // namespace request

using Request = std::variant<request::Play, request::NewRun, request::Quit>;

}  // namespace emberdeep::ui
