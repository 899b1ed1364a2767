#pragma once

#include <future>

#include "host/storage.hpp"

namespace emberdeep::platform {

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

}  // namespace emberdeep::platform
