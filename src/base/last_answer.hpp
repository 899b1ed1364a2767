#pragma once

#include <optional>

namespace emberdeep {

// Remembers the answer to the last question. That saves most of the work where the same question
// comes many times running, as it does for the tiles of a lake.
template <class Question, class Answer>
class LastAnswer {
 public:
  Answer operator()(const Question& question, auto&& work_out) {
    if (asked_ != question) answer_ = work_out();
    asked_ = question;
    return answer_;
  }

 private:
  std::optional<Question> asked_;
  Answer answer_{};
};

}  // namespace emberdeep
