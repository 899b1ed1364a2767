#pragma once

namespace emberdeep {

// Something that is used through a pointer to its interface, and so is never copied or moved.
class NonCopyable {
 public:
  NonCopyable() = default;
  NonCopyable(const NonCopyable&) = delete;
  NonCopyable& operator=(const NonCopyable&) = delete;
  NonCopyable(NonCopyable&&) = delete;
  NonCopyable& operator=(NonCopyable&&) = delete;
  virtual ~NonCopyable() = default;
};

}  // namespace emberdeep
