// What an empty line repeats: the words of the last order, with those that answered its menus.
//
// Enter can be held down, or tapped ahead of the speech. So whatever would stop a held key makes
// this forget the order, and nothing more is repeated until the player has typed one afresh.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace emberdeep::reader {

class LastOrder {
 public:
  void begin(std::string words);
  // The order has opened a menu or asked for a target, and these words answer that.
  void extend(std::string_view words);
  // Whatever it asked has been answered.
  void close() { open_ = false; }
  void forget(std::string_view why);

  // Empty if there is nothing to repeat.
  const std::string& words() const { return words_; }
  // Why there is nothing to repeat. It is given only once, or a held Enter would bury the news.
  std::optional<std::string> take_reason();

 private:
  std::string words_;
  bool open_ = false;
  std::optional<std::string> reason_ = "There is no order to repeat.";
};

}  // namespace emberdeep::reader
