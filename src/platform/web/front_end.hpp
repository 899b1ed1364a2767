#pragma once

#include "play/session.hpp"

namespace emberdeep::platform {

// What shows a session on the page. It outlives each session, since a page cannot quit.
class FrontEnd : public NonCopyable {
 public:
  // Begins the session, and shows it until `detach`.
  virtual void attach(play::Session& session) = 0;
  virtual void detach() = 0;
  // Does whatever has come due. The page calls this when it has been asked to.
  virtual void wake() = 0;
};

}  // namespace emberdeep::platform
