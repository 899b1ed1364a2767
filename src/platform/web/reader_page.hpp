#pragma once

#include <emscripten/val.h>

#include "platform/web/front_end.hpp"
#include "reader/reader.hpp"

namespace emberdeep::platform {

// Reader mode, between a text field and a log. site/reader_page.js has those.
class ReaderPage : public FrontEnd {
 public:
  explicit ReaderPage(emscripten::val page) : page_(std::move(page)) {}

  void attach(play::Session& session) override;
  void detach() override { reader_.reset(); }
  void wake() override { session_->note_pause(); }

  void hear(const std::string& line);

 private:
  void speak_until_asking();

  emscripten::val page_;
  play::Session* session_ = nullptr;
  std::optional<reader::Reader> reader_;
};

}  // namespace emberdeep::platform
