#pragma once

#include "host/non_copyable.hpp"
#include "platform/windows/win32.hpp"

namespace emberdeep::platform {

// While this lives, Ctrl-C or the closing of the console sets an event and ends nothing.
// There can be only one at a time.
class QuitEvent : public NonCopyable {
 public:
  QuitEvent();
  ~QuitEvent() override;

  // Waiting for it clears it.
  HANDLE handle() const { return event_.get(); }

 private:
  OwnedHandle event_;
};

}  // namespace emberdeep::platform
