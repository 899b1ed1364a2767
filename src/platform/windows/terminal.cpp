#include "platform/desktop/terminal.hpp"

namespace emberdeep::platform {

Failure play_in_terminal(play::Session& /*session*/) {
  return Error{"there is no terminal mode on Windows: use the window, or --reader for plain lines"};
}

}  // namespace emberdeep::platform
