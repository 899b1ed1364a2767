// The one part of FileStorage that is the same on every system.

#include <future>

#include "platform/desktop/file_storage.hpp"

namespace emberdeep::platform {

namespace {

// The future of std::async waits for its thread when it is destroyed.
class ThreadJob : public Job {
 public:
  explicit ThreadJob(std::function<Failure()> work)
      : future_(std::async(std::launch::async, std::move(work))) {}

  bool is_done() const override {
    return future_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }
  Failure outcome() override { return future_.get(); }

 private:
  std::future<Failure> future_;
};

}  // namespace

std::unique_ptr<Job> FileStorage::in_background(std::function<Failure()> work) {
  return std::make_unique<ThreadJob>(std::move(work));
}

}  // namespace emberdeep::platform
