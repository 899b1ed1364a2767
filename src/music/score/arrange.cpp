#include "music/score/arrange.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <tuple>
#include <utility>

#include "base/algorithms.hpp"
#include "base/result.hpp"
#include "base/text.hpp"

namespace emberdeep::music {
namespace {

// The first pitch at or above `lowest` that has the same letter as `pitch`.
int raised_to(int lowest, int pitch) {
  return lowest + ((((pitch - lowest) % 12) + 12) % 12);
}

int pitch_in_chord(const Step& chord, int degree, const Part& part) {
  const int third = chord.kind == Step::Kind::Minor ? 3 : 4;
  const int place = (degree - 1) % 7;
  const int interval = place == 2 ? third : place * 7 / 4;
  const int pitch = raised_to(part.lowest, chord.values.front()) + interval;
  return (part.close ? raised_to(part.lowest, pitch) : pitch) + (12 * ((degree - 1) / 7));
}

// A moment, as so many steps into a bar that has `steps` in all.
struct Moment {
  int bar = 0;
  int step = 0;
  int steps = 1;
};

class Arranger {
 public:
  Arranger(const Score& score, const Node& table, NoteBudget& budget, Decoder& decoder)
      : score_(score), table_(table), budget_(budget), decoder_(decoder) {
    bars_ = count_of(score.chords);
    for (const Part& part : score.parts) bars_ = std::max(bars_, count_of(part.bars));
  }

  Piece finish() {
    if (!fits(score_.chords)) return {};
    list_chords();
    for (const Part& part : score_.parts) {
      if (fits(part.bars)) write_out(part);
    }
    std::ranges::sort(notes_, {}, [](const Note& note) {
      return std::tie(note.start, note.pitch, note.instrument, note.layer, note.length,
                      note.loudness, note.pan);
    });
    return {std::move(notes_), std::max(1, tick_at({bars_})), score_.loops};
  }

 private:
  int tick_at(Moment moment) const {
    const std::int64_t steps = (moment.bar * moment.steps) + moment.step;
    return static_cast<int>(steps * score_.beats * 60 * kTicksPerSecond /
                            (score_.tempo * moment.steps));
  }

  bool refuse(const Bar& bar, const std::string& cause) {
    decoder_.fail_at(table_, bar.origin, cause);
    return false;
  }

  // A missing step or bar would shift all that follows it, so both are reported as mistakes.
  bool fits(const Bars& bars) {
    for (const Bar& bar : bars) {
      const int steps = count_of(bar.steps);
      if (steps % score_.beats == 0 || score_.beats % steps == 0) continue;
      return refuse(bar, fmt::format("a bar of {} steps does not fit {}", steps,
                                     counted(score_.beats, "beat")));
    }
    if (bars.empty() || bars_ % count_of(bars) == 0) return true;
    return refuse(bars.back(),
                  fmt::format("{} bars do not go evenly into the piece's {}", bars.size(), bars_));
  }

  void list_chords() {
    for (int bar = 0; bar < bars_ && !score_.chords.empty(); ++bar) {
      const std::vector<Step>& steps = score_.chords[bar % count_of(score_.chords)].steps;
      for (int i = 0; i < count_of(steps); ++i) {
        if (steps[i].values.empty()) continue;
        chords_.emplace_back(tick_at({bar, i, count_of(steps)}), &steps[i]);
      }
    }
  }

  const Step* chord_at(int tick) const {
    const auto after = std::ranges::upper_bound(chords_, tick, {}, &Change::first);
    return after == chords_.begin() ? nullptr : (after - 1)->second;
  }

  void write_out(const Part& part) {
    sounding_.clear();
    for (int number = 0; number < bars_; ++number) {
      const Bar& bar = part.bars[number % count_of(part.bars)];
      for (int i = 0; i < count_of(bar.steps); ++i) {
        const Step& step = bar.steps[i];
        if (!budget_.spend(std::max(1, count_of(step.values)), table_, decoder_)) return;
        if (const Failure failure = write_step(part, step, {number, i, count_of(bar.steps)})) {
          refuse(bar, failure->message);
          return;
        }
      }
    }
  }

  Failure write_step(const Part& part, const Step& step, Moment moment) {
    const int start = tick_at(moment);
    std::vector<std::size_t> before;
    if (step.kind != Step::Kind::Hold) before = std::exchange(sounding_, {});
    for (int pitch : step.values) {
      if (step.kind == Step::Kind::Degrees) {
        const Step* chord = chord_at(start);
        if (!chord) return Error{"a number needs a chord, and 'chords' gives none here"};
        pitch = pitch_in_chord(*chord, pitch, part);
      }
      pitch += part.transpose;
      if (pitch < kLowestPitch || pitch > kHighestPitch) {
        return Error{"a note has been moved beyond the range of C1 to B7"};
      }
      sounding_.push_back(note_for(part, pitch, moment, before));
    }
    const int end = tick_at({moment.bar, moment.step + 1, moment.steps});
    for (const std::size_t held : sounding_) notes_[held].length = end - notes_[held].start;
    return std::nullopt;
  }

  std::size_t note_for(const Part& part, int pitch, Moment moment,
                       const std::vector<std::size_t>& before) {
    // A pad keeps the notes that two chords share.
    for (const std::size_t held : before) {
      if (part.instrument == Instrument::Pad && notes_[held].pitch == pitch) return held;
    }
    const bool on_beat = moment.step * score_.beats % moment.steps == 0;
    const float stress = (moment.step == 0 ? 0.15F : 0) + (on_beat ? 0.85F : 0.7F);
    notes_.push_back({.start = tick_at(moment),
                      .pitch = pitch,
                      .instrument = part.instrument,
                      .layer = part.layer,
                      .loudness = stress * static_cast<float>(part.volume) / 100,
                      .pan = static_cast<float>(part.pan) / 100});
    return notes_.size() - 1;
  }

  using Change = std::pair<int, const Step*>;

  const Score& score_;
  const Node& table_;
  NoteBudget& budget_;
  Decoder& decoder_;
  int bars_ = 0;
  std::vector<Change> chords_;
  std::vector<Note> notes_;
  std::vector<std::size_t> sounding_;  // The notes that a hold would lengthen.
};

}  // namespace

Piece arrange(const Score& score, const Node& table, NoteBudget& budget, Decoder& decoder) {
  return Arranger(score, table, budget, decoder).finish();
}

}  // namespace emberdeep::music
