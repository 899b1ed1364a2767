#include <fmt/core.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/describe.hpp"
#include "ui/floors.hpp"
#include "ui/scene/letters.hpp"
#include "ui/scene/sights.hpp"
#include "ui/screens/menu.hpp"

namespace emberdeep::ui {
namespace {

struct Finding {
  pilot::goal::Journey place;
  Line label;
  std::string words;  // What a search is matched against.
};

// This floor first, and then outwards from it.
std::vector<Finding> all_findings(const State& state) {
  std::vector<View> floors = known_floors(state);
  std::ranges::sort(floors, {}, [&](const View& floor) {
    return std::pair(magnitude(floor.depth - state.view.depth), floor.depth);
  });
  std::vector<Finding> findings;
  State there = state;
  for (View& floor : floors) {
    there.view = std::move(floor);
    const View& view = there.view;
    std::vector<Landmark> seen;
    seen.reserve(view.monsters.size());
    for (const MonsterView& monster : view.monsters) {
      seen.push_back({monster.at, monster_letter(there, monster),
                      state.catalogue.monsters[monster.kind].name});
    }
    append(seen, landmarks(there, Scope::Remembered));
    const std::string floor_name = fmt::format("floor {}", view.depth);
    for (const Landmark& landmark : seen) {
      const ItemView* lying = find_by(view.items, &ItemView::at, landmark.at);
      const std::string where =
          view.depth == state.view.depth ? bearing(view.hero.at, landmark.at) : floor_name;
      findings.push_back(
          {{view.depth, landmark.at},
           {as_span(landmark.letter), state.theme.plain(" " + landmark.label),
            state.theme.quiet("  " + where)},
           lowercase(fmt::format("{} {} {}", landmark.label, floor_name,
                                 lying != nullptr ? name_of(lying->item.category) : ""))});
    }
  }
  return findings;
}

// A menu that is made anew with each letter typed.
class FindScreen : public Screen {
 public:
  FindScreen(const State& state, std::vector<Finding> findings) : findings_(std::move(findings)) {
    search(state);
  }

  Reaction press(State& state, Key key) override {
    constexpr std::size_t kLongestQuery = 24;
    if (key.name == KeyName::Backspace) {
      if (!query_.empty()) query_.pop_back();
    } else if (key == typed(key.text) && !is_control(key.text) && key.text < unkeyed_row(0).text) {
      if (query_.size() < kLongestQuery) query_ += key.text;
    } else {
      return menu_->press(state, key);
    }
    search(state);
    return {};
  }

  Outline outline(const State& state) const override { return menu_->outline(state); }
  bool takes_signs() const override { return true; }
  void hover(Key key) override { menu_->hover(key); }
  void draw(Canvas& canvas, const State& state) const override { menu_->draw(canvas, state); }

  Hints hints(const State& /*state*/) const override {
    return {{Key{}, "to search", "Type"},
            {{KeyName::Down}, "select", "Up/Down"},
            {kEnter, "go there"},
            {kEscape, "back"}};
  }

 private:
  void search(const State& state) {
    const std::string query = to_utf8(query_);
    const std::string wanted = lowercase(query);
    Menu menu{.title = "Go to what?",
              .preface = {{state.theme.quiet("Search: "), state.theme.strong(query + "_")}}};
    for (const Finding& finding : findings_) {
      const auto has = [&](std::string_view word) {
        return finding.words.find(word) != std::string::npos;
      };
      if (!std::ranges::all_of(split(wanted, ' '), has)) continue;
      // So that a journey that was interrupted takes two keys to resume.
      if (finding.place == state.destination && query.empty()) menu.selected = count_of(menu.rows);
      menu.rows.push_back(
          {unkeyed_row(count_of(menu.rows)), finding.label, [place = finding.place](State& now) {
             now.destination = place;
             return set_off(now, place);
           }});
    }
    if (menu.rows.empty()) {
      menu.rows.push_back({unkeyed_row(0),
                           {state.theme.quiet("You have seen nothing like that.")},
                           [](State& /*now*/) { return go_back(); }});
    }
    menu_ = menu_screen(std::move(menu));
  }

  std::vector<Finding> findings_;
  std::u32string query_;
  ScreenPtr menu_;
};

}  // namespace

Reaction open_search(State& state) {
  std::vector<Finding> findings = all_findings(state);
  if (findings.empty()) return decline(state, "You have seen nothing of note yet.");
  return show(std::make_unique<FindScreen>(state, std::move(findings)));
}

}  // namespace emberdeep::ui
