#include "platform/web/reader_page.hpp"

namespace emberdeep::platform {

void ReaderPage::attach(play::Session& session) {
  session_ = &session;
  reader_.emplace(session.user_interface(), reader::Reader::Typist::Person,
                  [this](std::string_view line) { page_.call<void>("say", std::string(line)); });
  session.begin();
  speak_until_asking();
}

void ReaderPage::hear(const std::string& line) {
  reader_->hear(line);
  speak_until_asking();
}

void ReaderPage::speak_until_asking() {
  while (!session_->is_over()) {
    session_->do_deferred_work();
    const std::optional<ui::Input> input = reader_->next();
    if (!input) break;
    session_->update(*input);
  }
  if (session_->awaits_pause()) page_.call<void>("wakeIn", static_cast<int>(kPauseInPlay.count()));
}

}  // namespace emberdeep::platform
