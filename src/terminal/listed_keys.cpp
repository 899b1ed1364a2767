#include "terminal/listed_keys.hpp"

#include <array>
#include <utility>

#include "base/algorithms.hpp"
#include "base/enums.hpp"
#include "terminal/sequences.hpp"

namespace emberdeep::terminal {
namespace {

using ui::KeyName;
using Capability = std::pair<const char*, KeyName>;

constexpr std::array<Capability, 12> kPlainKeys{{{"kcuu1", KeyName::Up},
                                                 {"kcud1", KeyName::Down},
                                                 {"kcub1", KeyName::Left},
                                                 {"kcuf1", KeyName::Right},
                                                 {"khome", KeyName::Home},
                                                 {"kend", KeyName::End},
                                                 {"kpp", KeyName::PageUp},
                                                 {"knp", KeyName::PageDown},
                                                 {"kbs", KeyName::Backspace},
                                                 {"kdch1", KeyName::Delete},
                                                 {"kent", KeyName::Enter},
                                                 {"kp5", KeyName::Centre}}};

constexpr std::array<Capability, 5> kKeypadKeys{{{"ka1", KeyName::Home},
                                                 {"ka3", KeyName::PageUp},
                                                 {"kb2", KeyName::Centre},
                                                 {"kc1", KeyName::End},
                                                 {"kc3", KeyName::PageDown}}};

constexpr std::array<std::pair<const char*, char32_t>, 7> kKeypadSigns{{{"kpADD", '+'},
                                                                        {"kpSUB", '-'},
                                                                        {"kpMUL", '*'},
                                                                        {"kpDIV", '/'},
                                                                        {"kpDOT", '.'},
                                                                        {"kpCMA", ','},
                                                                        {"kpZRO", '0'}}};

// Each name by itself is the key with Shift. With a digit after it, the digit gives the modifiers.
constexpr std::array<Capability, 9> kModifiedKeys{{{"kUP", KeyName::Up},
                                                   {"kDN", KeyName::Down},
                                                   {"kLFT", KeyName::Left},
                                                   {"kRIT", KeyName::Right},
                                                   {"kHOM", KeyName::Home},
                                                   {"kEND", KeyName::End},
                                                   {"kPRV", KeyName::PageUp},
                                                   {"kNXT", KeyName::PageDown},
                                                   {"kDC", KeyName::Delete}}};

class Lister {
 public:
  explicit Lister(const Terminfo& info) : info_(&info) {}

  // Of two names for the same bytes, the first counts.
  void add(const std::string& name, std::optional<ui::Key> key) {
    const std::string bytes = info_->code(name.c_str());
    if (can_be_listed(bytes)) keys_.emplace(bytes, key);
  }

  void add_with_modifiers(const std::string& name, std::optional<KeyName> key) {
    for (int code = 2; code <= 8; ++code) {
      add(code == 2 ? name : name + std::to_string(code),
          key ? with_modifiers(ui::Key{*key}, code) : std::nullopt);
    }
  }

  ListedKeys finish() { return std::move(keys_); }

 private:
  // Printable bytes are never a special key. Terminfo also describes a terminal in keypad mode,
  // which the game leaves off, so ESC [ A to ESC [ D are the plain arrows whatever an entry says.
  static bool can_be_listed(std::string_view bytes) {
    constexpr auto kFixed =
        words("\b", "\t", "\n", "\r", "\033", "\033[A", "\033[B", "\033[C", "\033[D");
    if (bytes.empty() || contains(kFixed, bytes)) return false;
    return bytes.front() < ' ' || bytes.front() > '~';
  }

  const Terminfo* info_;
  ListedKeys keys_;
};

}  // namespace

ListedKeys listed_keys(const Terminfo& info) {
  Lister lister(info);
  for (const auto& [name, key] : kPlainKeys) lister.add(name, ui::Key{key});
  // Entries that follow the VT100 give these names to the keys 1, 3, 2, 0 and the point, so they
  // do not say which way the player meant.
  const bool misnamed = info.code("ka1") == "\033Oq";
  for (const auto& [name, key] : kKeypadKeys)
    lister.add(name, misnamed ? std::nullopt : std::optional(ui::Key{key}));
  lister.add("kcbt", ui::Key{.name = KeyName::Tab, .shift = true});
  for (int number = 1; number <= 12; ++number)
    lister.add("kf" + std::to_string(number), ui::Key{function_key(number)});
  for (const auto& [name, key] : kModifiedKeys) lister.add_with_modifiers(name, key);
  for (const auto& [name, sign] : kKeypadSigns) lister.add(name, ui::typed(sign));

  lister.add("kpNUM", std::nullopt);
  lister.add_with_modifiers("kFND", std::nullopt);
  for (const std::string& name : Terminfo::key_capabilities()) {
    // The first is only how a mouse report begins. The others are mostly Shift with Down and Up.
    if (name != "kmous" && name != "kind" && name != "kri") lister.add(name, std::nullopt);
  }
  return lister.finish();
}

}  // namespace emberdeep::terminal
