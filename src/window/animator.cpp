#include "window/animator.hpp"

#include <numbers>

#include "base/algorithms.hpp"

namespace emberdeep::window {
namespace {

using Form = Animation::Form;

constexpr milliseconds kGlideTime{130};
constexpr milliseconds kLungeTime{140};
constexpr milliseconds kFlashTime{200};
constexpr milliseconds kFlightPerCell{22};
constexpr milliseconds kBlastTime{320};
constexpr milliseconds kNumberTime{750};
// Monsters answer a moment after the hero, so that the eye can tell the blows apart.
constexpr milliseconds kAnswerDelay{90};

constexpr ui::Rgb kDealt = ui::rgb(0xffe9a8);
constexpr ui::Rgb kTaken = ui::rgb(0xff5f5f);
constexpr ui::Rgb kWinded = ui::rgb(0x87d7ff);
constexpr ui::Rgb kMissed = ui::rgb(0xb2b2b2);
constexpr ui::Rgb kMended = ui::rgb(0x87d787);

}  // namespace

Vec Animation::place(Time now) const {
  const double progress = interval.progress(now);
  return from + ((to - from) * (form == Form::Missile ? progress : eased(progress)));
}

void Animator::begin(const Events& events, Point hero, Time now) {
  if (!moving(now)) *this = {};
  std::erase_if(animations_, [&](const Animation& old) { return old.interval.end() <= now; });
  hero_ = hero;
  for (const Event& happened : events) {
    // What went before was on another floor.
    if (std::holds_alternative<event::Arrived>(happened)) {
      *this = {};
      hero_ = hero;
    }
    match(
        happened, [&](const event::Moved& moved) { add(moved, now); },
        [&](const event::Attacked& attack) { add(attack, now); },
        [&](const event::Flew& missile) { add(missile, now); },
        [&](const event::Hurt& hurt) { wound(hurt.who, hurt.damage, hurt.who.at, now); },
        [&](const event::Healed& healed) {
          float_text("+" + std::to_string(healed.amount), kMended, healed.who, healed.who.at, now);
        },
        [&](const event::Befell& befell) {
          if (befell.what == event::Happening::Dies) burst(befell.who.at, kTaken, now);
        },
        [](const auto& /*other*/) {});
  }
}

Vec Animator::glide(CreatureId id, Time now) const {
  const auto found = glides_.find(id);
  if (found == glides_.end()) return {};
  return found->second.by * (1 - eased(found->second.interval.progress(now)));
}

Vec Animator::shift(CreatureId id, Time now) const {
  const auto found = lunges_.find(id);
  if (found == lunges_.end()) return glide(id, now);
  const double there_and_back = 1 - std::abs((2 * found->second.interval.progress(now)) - 1);
  return glide(id, now) + (found->second.by * there_and_back);
}

double Animator::flash(CreatureId id, Time now) const {
  const auto found = flashes_.find(id);
  return found != flashes_.end() && found->second.covers(now) ? 1 - found->second.progress(now) : 0;
}

Interval Animator::schedule(Time start, milliseconds length) {
  end_ = std::max(end_, start + length);
  return {start, length};
}

void Animator::add(const event::Moved& moved, Time now) {
  const Who& who = moved.who;
  if (moved.motion == event::Motion::Teleport) {
    glides_.erase(who.id);
    burst(who.at, kWinded, now);
    return;
  }
  // It sets off from where it is drawn, so that quick steps run together.
  const Vec behind = glide(who.id, now) + Vec::of(moved.from - who.at);
  glides_[who.id] = {schedule(now, kGlideTime), behind};
}

void Animator::add(const event::Attacked& attack, Time now) {
  const Time start = attack.by.is_hero() ? now : now + kAnswerDelay;
  const Point source = attack.by.at;
  if (!attack.ranged) {
    lunges_[attack.by.id] = {schedule(start, kLungeTime),
                             Vec::of(heading(source, attack.target.at)) * 0.4};
  }
  const Time contact = start + (kLungeTime / 2);
  if (attack.outcome == Outcome::Hit) {
    wound(attack.target, attack.damage, source, contact);
  } else if (attack.outcome == Outcome::Dodge) {
    float_text("dodge", kWinded, attack.target, source, contact);
  } else {
    float_text("miss", kMissed, attack.target, source, contact);
  }
}

void Animator::add(const event::Flew& missile, Time now) {
  const milliseconds flight = kFlightPerCell * count_of(missile.path);
  if (!missile.path.empty()) {
    animations_.push_back({Form::Missile,
                           schedule(now, flight),
                           Vec::of(missile.path.front()),
                           Vec::of(missile.path.back()),
                           {},
                           {},
                           missile.element});
  }
  for (const Point at : missile.area) {
    animations_.push_back({Form::Blast,
                           schedule(now + flight, kBlastTime),
                           Vec::of(at),
                           Vec::of(at),
                           {},
                           {},
                           missile.element});
  }
}

void Animator::wound(const Who& who, int damage, Point source, Time now) {
  flashes_[who.id] = schedule(now, kFlashTime);
  float_text(std::to_string(damage), who.is_hero() ? kTaken : kDealt, who, source, now);
}

// A monster's text drifts away from the hero. The hero's own starts outside its cell, on the
// side away from the blow.
void Animator::float_text(std::string text, ui::Rgb colour, const Who& who, Point source,
                          Time now) {
  if (who.id == CreatureId{}) return;
  const int toward = who.is_hero() ? heading(source, who.at).y : heading(hero_, who.at).y;
  const Vec way{0, toward > 0 ? 1.0 : -1.0};
  const int side = who.is_hero() ? 0 : heading(hero_, who.at).x;
  Vec from = Vec::of(who.at) + (way * (who.is_hero() ? 0.85 : 0.45)) + Vec{side * 0.3, 0};
  // Texts that start together queue up rather than overprint.
  for (const Animation& other : animations_) {
    const bool recent = now - other.interval.start < kNumberTime / 4;
    if (other.form == Form::Number && other.from == from && recent) from = from + (way * 0.5);
  }
  animations_.push_back({Form::Number, schedule(now, kNumberTime), from, from + (way * 0.6), colour,
                         std::move(text)});
}

void Animator::burst(Point at, ui::Rgb colour, Time now) {
  constexpr int kSparks = 12;
  for (int spark = 0; spark < kSparks; ++spark) {
    const double angle = 2 * std::numbers::pi * spark / kSparks;
    const Vec reach = Vec{std::cos(angle), std::sin(angle)} * (spark % 2 == 0 ? 0.75 : 0.45);
    animations_.push_back(
        {Form::Spark, schedule(now, kBlastTime), Vec::of(at), Vec::of(at) + reach, colour});
  }
}

}  // namespace emberdeep::window
