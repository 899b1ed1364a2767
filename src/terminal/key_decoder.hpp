// Turns the bytes that a terminal sends into keys, mouse reports and pastes.
//
// What terminfo lists for the terminal comes first. It lacks many keys, so the rest go by the
// common grammar in sequences.hpp.
//
// The Esc key is a lone ESC, and only a short silence tells it from the start of a sequence. But a
// slow link can put a silence anywhere, and the tail of a sequence, read as letters, would be
// moves. So a beginning is remembered for longer than it is waited for, and a tail that comes late
// is dropped:
//
//   ESC [ (a pause) D        Left
//   ESC [ (a long pause) D   nothing
//   ESC (a pause) [ D        Esc, which cannot be taken back, and then nothing
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "terminal/listed_keys.hpp"
#include "terminal/sequences.hpp"

namespace emberdeep::terminal {

class KeyDecoder {
 public:
  using Time = std::chrono::steady_clock::time_point;

  explicit KeyDecoder(ListedKeys listed);

  void feed(std::string_view bytes, Time now);

  // The next whole input, if there is one.
  std::optional<cells::DeviceEvent> next();

  // Whether an input has begun to arrive, and may yet count.
  bool is_waiting() const { return paste_ || (!pending_.empty() && stage_ == Stage::OnTime); }

  // When to call `time_out`, if `next` has nothing and no more bytes have come by then.
  std::optional<Time> deadline() const;
  std::optional<cells::DeviceEvent> time_out();

 private:
  // How long the pending bytes have waited.
  enum class Stage : std::uint8_t {
    OnTime,
    AfterEscape,  // The first has been reported as the Esc key.
    Late,
  };

  Decoded decode(std::string_view bytes) const;
  Decoded decode_after_two_escapes(std::string_view bytes) const;
  bool begins_sequence(std::string_view two_bytes) const;
  bool is_only_escapes() const;
  std::optional<cells::DeviceEvent> read_paste();
  void consume(std::size_t length);

  ListedKeys listed_;
  bool lists_alt_arrows_;
  std::string pending_;
  std::optional<std::string> paste_;  // What has come so far of one that is under way.
  Stage stage_ = Stage::OnTime;
  Time began_;  // When the first pending byte came.
  Time fed_;
};

}  // namespace emberdeep::terminal
