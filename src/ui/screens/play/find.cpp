#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "ui/describe/names.hpp"
#include "ui/scene/floors.hpp"
#include "ui/scene/landmarks.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/common/prompt.hpp"
#include "ui/screens/play/screens.hpp"

namespace emberdeep::ui {
namespace {

struct Finding {
  pilot::goal::Journey place;
  Line label;
  std::string words;  // What a search is matched against.
};

// This floor first, and then outwards from it.
std::vector<Finding> all_findings(const Knowledge& known) {
  const int here = known.view.depth;
  std::vector<View> floors = known_floors(known);
  std::ranges::sort(floors, {}, [&](const View& floor) {
    return std::pair(magnitude(floor.depth - here), floor.depth);
  });
  std::vector<Finding> findings;
  for (const View& view : floors) {
    const std::string floor_name = fmt::format("floor {}", view.depth);
    const Knowledge there{known.catalogue, view, known.queries};
    for (const auto& [at, icon, label, note] : creatures_and_landmarks(there, Scope::Remembered)) {
      const ItemView* lying = find_by(view.items, &ItemView::at, at);
      const std::string where = view.depth == here ? bearing(view.hero.at, at) : floor_name;
      findings.push_back(
          {{view.depth, at},
           {as_span(icon), plain(" " + label.text), quiet("  " + where)},
           lowercase(fmt::format("{} {} {} {}", label.text, floor_name, note,
                                 lying != nullptr ? name_of(lying->item.category) : ""))});
    }
  }
  return findings;
}

Handler travelling_to(pilot::goal::Journey place) {
  return [place](const Context& /*now*/) {
    return Response{.leave = Leave::ToBottom,
                    .change = change::StartAutoPlay{pilot::Errand(place), true}};
  };
}

// A menu that is made anew whenever the words to search for change.
class FindScreen : public Screen {
 public:
  FindScreen(std::vector<Finding> findings, const AutoPlay& auto_play)
      : findings_(std::move(findings)) {
    search(auto_play);
  }

  void describe(const Context& context, ScreenModel& model) const override {
    menu_->describe(context, model);
    model.takes_signs = true;
    model.buttons = {{{}, "Type", "to search"},
                     {{ActionVerb::Down}, "Up/Down", "select"},
                     button(kAccept, kEnter, "go there"),
                     button(kBack, kEscape, "back")};
  }

  Controls controls(const Context& context) const override { return menu_->controls(context); }

  Response activate(const Context& context, ActionId id) override {
    return menu_->activate(context, id);
  }

  void highlight(ActionId id) override { menu_->highlight(id); }

  std::optional<std::string> text() const override { return query_; }

  void set_text(const Context& context, std::string_view entered) override {
    constexpr int kLongestQuery = 24;
    query_ = field_text(entered, kLongestQuery);
    search(context.auto_play);
  }

 private:
  void search(const AutoPlay& auto_play) {
    const std::string wanted = lowercase(query_);
    Menu menu{.title = "Go to what?", .preface = {{quiet("Search: "), strong(query_ + "_")}}};
    for (const Finding& finding : findings_) {
      const auto has = [&](std::string_view word) {
        return finding.words.find(word) != std::string::npos;
      };
      if (!std::ranges::all_of(split(wanted, ' '), has)) continue;
      // So that a journey that was interrupted takes two keys to resume.
      if (finding.place == auto_play.destination && query_.empty())
        menu.selected = count_of(menu.items);
      menu.items.push_back({.label = finding.label, .handler = travelling_to(finding.place)});
    }
    if (menu.items.empty()) {
      menu.items.push_back(
          {.label = {quiet("You have seen nothing like that.")}, .handler = going_back()});
    }
    menu_ = menu_screen(std::move(menu));
  }

  std::vector<Finding> findings_;
  std::string query_;
  ScreenPtr menu_;
};

}  // namespace

Response open_search(const Knowledge& known, const AutoPlay& auto_play) {
  std::vector<Finding> findings = all_findings(known);
  if (findings.empty()) return decline("You have seen nothing of note yet.");
  return show(std::make_unique<FindScreen>(std::move(findings), auto_play));
}

}  // namespace emberdeep::ui
