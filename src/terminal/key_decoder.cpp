#include "terminal/key_decoder.hpp"

#include <algorithm>
#include <utility>

namespace emberdeep::terminal {
namespace {

using namespace std::chrono_literals;

// Counted from the first byte: how long the rest is waited for, and how long a late rest is
// dropped.
constexpr auto kEscapeWait = 30ms;
constexpr auto kEscapeMemory = 500ms;
constexpr auto kSequenceWait = 1s;
constexpr auto kSequenceMemory = 3s;
// A paste whose end is lost must not take the keyboard for good. This runs from its last byte.
constexpr auto kPasteWait = 5s;

constexpr std::string_view kPasteStart = "\x1b[200~";
constexpr std::string_view kPasteEnd = "\x1b[201~";
constexpr std::size_t kLongestPaste = 4096;  // Far more than any text field holds.

const ui::Key* key_in(const Decoded& decoded) {
  return decoded.input ? std::get_if<ui::Key>(&*decoded.input) : nullptr;
}

bool is_introducer(char byte) {
  return byte == '[' || byte == 'O';
}

// Terminfo numbers the function keys on past 12, where a keyboard has Shift-F1 and so on.
bool is_modified_function_key(const ui::Key* key) {
  return key != nullptr && key->name >= ui::KeyName::F1 && *key != ui::Key{key->name};
}

// Gives nothing if the bytes are not a listed key, and cannot become one.
std::optional<Decoded> look_up(const ListedKeys& listed, std::string_view bytes) {
  for (std::size_t length = 1; length <= bytes.size(); ++length) {
    const std::string_view start = bytes.substr(0, length);
    const auto found = listed.lower_bound(start);
    if (found == listed.end() || !found->first.starts_with(start)) return std::nullopt;
    if (found->first != start) continue;
    if (found->second) return Decoded{length, *found->second};
    const bool regular = length > 2 && start[0] == kEsc && is_introducer(start[1]);
    const Decoded by_grammar = regular ? decode_sequence(start) : Decoded{};
    return is_modified_function_key(key_in(by_grammar)) ? by_grammar : Decoded{length};
  }
  return Decoded{};
}

}  // namespace

KeyDecoder::KeyDecoder(ListedKeys listed)
    : listed_(std::move(listed)),
      lists_alt_arrows_(std::ranges::any_of(listed_, [](const auto& entry) {
        return entry.second == ui::Key{.name = ui::KeyName::Up, .alt = true};
      })) {}

void KeyDecoder::feed(std::string_view bytes, Time now) {
  if (pending_.empty()) began_ = now;
  fed_ = now;
  pending_ += bytes;
}

std::optional<cells::DeviceEvent> KeyDecoder::next() {
  while (!paste_ && !pending_.empty()) {
    if (stage_ == Stage::AfterEscape && pending_.size() > 1 &&
        !begins_sequence(std::string_view(pending_).substr(0, 2))) {
      consume(1);
    }
    const Decoded decoded = decode(pending_);
    if (decoded.length == 0) break;
    if (pending_.starts_with(kPasteStart)) paste_.emplace();
    const bool counts = stage_ == Stage::OnTime;
    consume(decoded.length);
    if (decoded.input && counts) return decoded.input;
  }
  return paste_ ? read_paste() : std::nullopt;
}

std::optional<KeyDecoder::Time> KeyDecoder::deadline() const {
  if (paste_) return fed_ + kPasteWait;
  if (pending_.empty()) return std::nullopt;
  if (stage_ == Stage::OnTime) return began_ + (is_only_escapes() ? kEscapeWait : kSequenceWait);
  const bool may_be_typed = stage_ == Stage::AfterEscape && pending_.size() <= 2;
  return began_ + (may_be_typed ? kEscapeMemory : kSequenceMemory);
}

std::optional<cells::DeviceEvent> KeyDecoder::time_out() {
  if (paste_) {
    pending_ = kPasteEnd;
    return read_paste();
  }
  if (pending_.empty()) return std::nullopt;
  if (stage_ != Stage::OnTime) {
    // After the Esc key, a lone [ or O was a key of its own.
    consume(stage_ == Stage::AfterEscape && pending_.size() == 2 ? 1 : pending_.size());
    return next();
  }
  if (!is_only_escapes()) {
    stage_ = Stage::Late;
    return std::nullopt;
  }
  if (pending_.size() == 1) {
    stage_ = Stage::AfterEscape;
  } else {
    consume(1);
  }
  return ui::kEscape;
}

Decoded KeyDecoder::decode(std::string_view bytes) const {
  if (const std::optional<Decoded> listed = look_up(listed_, bytes)) return *listed;
  if (bytes.front() != kEsc) return decode_character(bytes);
  if (bytes.size() == 1) return {};
  if (bytes[1] == kEsc) return decode_after_two_escapes(bytes);
  if (is_introducer(bytes[1])) return decode_sequence(bytes);
  if (const std::optional<Decoded> answer = skip_control_string(bytes)) return *answer;
  // This is Alt with a character, which nothing can be bound to.
  const std::size_t length = decode_character(bytes.substr(1)).length;
  return {length == 0 ? 0 : length + 1};
}

// Some terminals put an ESC before a key's sequence for Alt. Where terminfo has other bytes for
// that, these may as well be the Esc key and then the other, and neither guess is safe.
Decoded KeyDecoder::decode_after_two_escapes(std::string_view bytes) const {
  if (bytes.size() == 2) return {};
  if (!is_introducer(bytes[2])) return {1, ui::kEscape};
  const std::string_view rest = bytes.substr(1);
  const Decoded second = decode(rest);
  if (second.length == 0) return {};
  const ui::Key* key = key_in(second);
  if (key == nullptr && (second.input || rest.starts_with(kPasteStart))) return {1, ui::kEscape};
  if (key == nullptr || key->name == ui::KeyName::Text || lists_alt_arrows_)
    return {second.length + 1};
  ui::Key with_alt = *key;
  with_alt.alt = true;
  return {second.length + 1, with_alt};
}

bool KeyDecoder::begins_sequence(std::string_view two_bytes) const {
  return two_bytes[1] != kEsc && (is_introducer(two_bytes[1]) || look_up(listed_, two_bytes));
}

bool KeyDecoder::is_only_escapes() const {
  return pending_.find_first_not_of(kEsc) == std::string::npos;
}

std::optional<cells::DeviceEvent> KeyDecoder::read_paste() {
  const std::size_t end = pending_.find(kPasteEnd);
  const bool whole = end != std::string::npos;
  // The last few bytes may be the start of the ending.
  const std::size_t text =
      whole ? end : pending_.size() - std::min(pending_.size(), kPasteEnd.size());
  paste_->append(pending_, 0, std::min(text, kLongestPaste - paste_->size()));
  consume(whole ? end + kPasteEnd.size() : text);
  if (!whole) return std::nullopt;
  return ui::Paste{*std::exchange(paste_, std::nullopt)};
}

void KeyDecoder::consume(std::size_t length) {
  pending_.erase(0, length);
  stage_ = Stage::OnTime;
  began_ = fed_;
}

}  // namespace emberdeep::terminal
