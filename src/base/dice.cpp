#include "base/dice.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace emberdeep {

std::optional<Dice> Dice::parse(std::string_view text, int largest_bonus) {
  constexpr int kMostDice = 100;
  const auto number = [](std::string_view digits, int low, int high) -> std::optional<int> {
    const std::optional<std::uint64_t> value = parse_unsigned(trimmed(digits));
    if (!value || std::cmp_less(*value, low) || std::cmp_greater(*value, high)) return {};
    return static_cast<int>(*value);
  };

  const std::size_t d = text.find_first_of("dD");
  if (d == std::string_view::npos) {
    const std::optional<int> flat = number(text, 0, largest_bonus);
    return flat ? std::optional(exactly(*flat)) : std::nullopt;
  }
  const std::size_t sign = std::min(text.find_first_of("+-", d), text.size());
  const auto count =
      trimmed(text.substr(0, d)).empty() ? 1 : number(text.substr(0, d), 1, kMostDice);
  const auto sides = number(text.substr(d + 1, sign - d - 1), 1, kLargestWritten);
  const auto bonus = sign == text.size() ? 0 : number(text.substr(sign + 1), 0, largest_bonus);
  if (!count || !sides || !bonus) return std::nullopt;
  return Dice{*count, *sides, text.substr(sign).starts_with('-') ? -*bonus : *bonus};
}

int Dice::roll(Rng& rng) const {
  int total = bonus;
  for (int die = 0; die < count; ++die) total += rng.between(1, sides);
  return std::max(0, total);
}

std::string Dice::text() const {
  if (count == 0) return std::to_string(lowest());
  if (bonus == 0) return fmt::format("{}d{}", count, sides);
  return fmt::format("{}d{}{:+}", count, sides, bonus);
}

}  // namespace emberdeep
