#include "ui/coaching/tutor.hpp"

#include "base/algorithms.hpp"

namespace emberdeep::ui {
namespace {

std::optional<Feat> feat_in(const Event& happened) {
  using Done = std::optional<Feat>;
  const auto when = [](bool done, Feat feat) { return done ? Done(feat) : Done(); };
  return match(
      happened, [&](const event::Moved& moved) { return when(moved.who.is_hero(), Feat::Moved); },
      [&](const event::Noted& noted) {
        return when(noted.what == event::Notice::DoorOpened, Feat::OpenedDoor);
      },
      [&](const event::ItemHandled& handled) {
        using enum event::Handling;
        if (handled.what == PickedUp) return Done(Feat::PickedUp);
        if (handled.what == Equipped) return Done(Feat::Equipped);
        return handled.what == Used ? Done(Feat::Used) : when(handled.what == Thrown, Feat::Threw);
      },
      [&](const event::AbilityUsed& used) { return when(used.who.is_hero(), Feat::UsedAbility); },
      [&](const event::Attacked& blow) {
        return when(blow.heave && blow.by.is_hero(), Feat::Heaved);
      },
      [&](const event::Befell& befell) {
        const bool gone =
            befell.what == event::Happening::Dies || befell.what == event::Happening::Falls;
        return when(gone && !befell.who.is_hero(), Feat::Killed);
      },
      [](const event::BoonTaken& /*taken*/) { return Done(Feat::ChoseBoon); },
      [](const event::Arrived& /*arrived*/) { return Done(Feat::LeftFloor); },
      [](const auto& /*other*/) { return Done(); });
}

EnumSet<Feat> condition_of(const View& view) {
  const HeroView& hero = view.hero;
  EnumSet<Feat> feats{hero.exhaustion() > 0 ? Feat::Exhausted : Feat::Recovered,
                      hero.lantern == Lantern::Open ? Feat::Lit : Feat::Shuttered};
  if (hero.hp == hero.max_hp && hero.fatigue == 0) feats.add(Feat::Rested);
  constexpr EnumMap<Flame, Feat> kFlames{
      {Feat::Shuttered, Feat::FlameLow, Feat::FlameOpen, Feat::FlameHigh}};
  feats.add(kFlames[hero.flame]);
  feats.add(hero.lantern_at ? Feat::LanternDown : Feat::LanternHeld);
  if (!view.heard.empty()) feats.add(Feat::Listened);
  if (std::ranges::any_of(view.monsters,
                          [](const MonsterView& foe) { return foe.exhaustion() > 0; }))
    feats.add(Feat::FoeExhausted);
  if (view.kills > 0) feats.add(Feat::Killed);
  return feats;
}

}  // namespace

bool Tutor::observe(const View& view, const Events& events) {
  for (const Event& happened : events) {
    if (const std::optional<Feat> feat = feat_in(happened)) feats_.add(*feat);
  }
  EnumSet<Feat> feats = condition_of(view);
  feats.add(feats_);
  const auto is_learnt = [&](const Lesson& lesson) {
    // Leaving the floor skips its remaining lessons, except one on the boon now being offered.
    if (feats.has(Feat::LeftFloor)) return !contains(lesson.until, Feat::ChoseBoon) || !view.choice;
    return std::ranges::any_of(lesson.until, [&](Feat feat) { return feats.has(feat); });
  };
  const std::size_t was = next_;
  while (lesson() != nullptr && is_learnt(*lesson())) ++next_;
  return next_ != was;
}

}  // namespace emberdeep::ui
