#include "reader/prompt.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"

namespace emberdeep::reader {
namespace {

using ui::ActionVerb;
using ui::Activate;

Prompt from_menu(const ui::MenuPanel& menu) {
  Prompt prompt{.title = menu.title, .text = read_out(menu.preface), .in_full = menu.cards};
  append(prompt.text, read_out(menu.aside));
  for (const ui::Row& row : menu.rows)
    prompt.answers.push_back({words_of(row.label), {Activate{row.id}}, read_out(row.about)});
  return prompt;
}

Prompt from_aim(const ui::AimPanel& aim) {
  Prompt prompt{Wanted::Target, aim.title + ": at what?"};
  for (const auto& [cell, text, bearing, caution] : aim.targets) {
    prompt.answers.push_back(
        {std::string(trimmed(fmt::format("{} {}. {}", text, bearing, caution))),
         {ui::PointAt{ui::PointAt::Intent::Act, cell}}});
  }
  return prompt;
}

// One answer both picks a class and begins, where a sighted player takes two steps.
Prompt from_title(const ui::TitlePanel& title) {
  Prompt prompt{.title = "Emberdeep. " + title.motto};
  const auto add = [&](std::string label, ui::ActionId id, Lines about = {}) {
    prompt.answers.push_back({std::move(label), {Activate{id}}, std::move(about)});
  };
  if (title.continues) {
    add(words_of(title.headline), id_of(ui::Action::Load));
  } else {
    prompt.text = read_out({title.headline});
  }
  for (const ui::Row& row : title.classes.rows) {
    add("Begin as " + title.heroes[row.id.index], row.id, read_out(row.about));
    prompt.answers.back().inputs.emplace_back(Activate{ui::kAccept});
  }
  const ui::Row& rules = title.rules.rows[title.rules.picked];
  add("Tutorial", {ActionVerb::Tutorial});
  add("Change the rules, now " + words_of(rules.label), {ActionVerb::Right}, read_out(rules.about));
  add("Runs: saves, daily, seed, mode and scores", {ActionVerb::Runs});
  for (const ui::Row* row : {&title.kit, &title.vow, &title.codex})
    add(words_of(row->label), row->id);
  add("Settings", id_of(ui::Action::Settings));
  add("Quit", id_of(ui::Action::Quit));
  // It comes last, so that the other answers keep the numbers that a listener has learnt.
  add(words_of(title.mods.label), title.mods.id);
  return prompt;
}

Prompt from_replay(const ui::ReplayPanel& replay, const ui::ScreenModel& model) {
  if (!replay.damage.empty()) return {Wanted::Nothing, replay.damage};
  return {.title = fmt::format("Move {} of {}, floor {}, health {}.", replay.move, replay.last_move,
                               model.hud->depth, replay.hp),
          .text = replay.news,
          .answers = {{"Next move", {Activate{{ActionVerb::Right}}}},
                      {"Previous move", {Activate{{ActionVerb::Left}}}},
                      {"Go to a floor", {Activate{{ActionVerb::GoToFloor}}}},
                      {"Go to a turn", {Activate{{ActionVerb::GoToTurn}}}},
                      {"Pack", {Activate{id_of(ui::Action::Pack)}}}}};
}

Prompt from_buttons(const std::vector<ui::Button>& buttons) {
  Prompt prompt;
  for (const ui::Button& button : buttons) {
    if (button.id != ui::ActionId{} && button.id != ui::kBack)
      prompt.answers.push_back({capitalised(button.label), {Activate{button.id}}});
  }
  return prompt;
}

}  // namespace

Prompt prompt_for(const ui::ScreenModel& model) {
  Prompt prompt = match(
      model.panel, [](const ui::PlayPanel& /*play*/) { return Prompt{Wanted::Command}; },
      [](const ui::MenuPanel& menu) { return from_menu(menu); },
      [](const ui::ConfirmPanel& confirm) { return Prompt{Wanted::YesOrNo, confirm.question}; },
      [](const ui::AimPanel& aim) { return from_aim(aim); },
      [](const ui::PagesPanel& panel) { return prompt_for(panel.pages); },
      [](const ui::TextPanel& field) { return Prompt{Wanted::Text, field.question}; },
      [](const ui::KeyPanel& /*key*/) {
        return Prompt{Wanted::Nothing,
                      "Typed commands need no keys. To change keys, edit settings.toml."};
      },
      [](const ui::TitlePanel& title) { return from_title(title); },
      [&](const ui::ReplayPanel& replay) { return from_replay(replay, model); },
      [&](const ui::ExaminePanel& /*examine*/) { return from_buttons(model.buttons); },
      [&](const ui::OverviewPanel& /*overview*/) { return from_buttons(model.buttons); });
  prompt.insistent = !model.offers(ui::kBack);
  return prompt;
}

Prompt prompt_for(const std::vector<ui::Page>& pages) {
  Prompt prompt{Wanted::Nothing};
  for (const ui::Page& page : pages) {
    ui::Prose text = page.text;
    for (int index = 0; index < count_of(page.margin); ++index)
      text[index].insert(text[index].begin(), ui::plain(page.margin[index] + " "));
    prompt.answers.push_back({.label = page.title, .about = read_out(text)});
  }
  return prompt;
}

Lines read_out(const ui::Prose& prose) {
  Lines lines;
  for (const ui::Line& paragraph : prose) {
    if (std::string text = words_of(paragraph); !text.empty()) lines.push_back(std::move(text));
  }
  return lines;
}

}  // namespace emberdeep::reader
