#pragma once

// What each kind of screen has to say, beyond the map and the HUD.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/items.hpp"
#include "ui/model/action.hpp"
#include "ui/model/dashboard.hpp"
#include "ui/model/prose.hpp"

namespace emberdeep::ui {

// A row taken apart, for a front end that draws it as a card or a tile and not as a line.
struct Face {
  std::optional<Icon> icon;
  std::string name;  // If it has none, the row's label stands for the name and the note.
  Line note;         // Its value, its family or its place.
  std::optional<Hue> hue;
  std::string price;
  Line works_with;  // What in the hero's build it would help, or be helped by.
  std::string count;
  std::optional<Category> worn_as;
  Cost cost;
  std::string section;  // The heading of the rows that start with this one.
  Prose text;           // In place of the row's description.
};

// An entry of a list.
struct Row {
  ActionId id;
  std::optional<Key> key;  // The shortcut to show beside it.
  Line label;
  Prose about;
  std::string refusal;  // Why the rules would refuse it now, if they would.
  Face face;
  bool slides = false;  // Left and Right change it.
};

// Names what the pointer is over.
struct Tooltip {
  Point cell;
  std::string text;

  bool operator==(const Tooltip&) const = default;
};

struct PlayPanel {
  std::optional<Tooltip> tooltip;
  std::optional<Hotbar> hotbar;
};

enum class Mood : std::uint8_t { Plain, Triumph, Defeat };

// What sort of thing a menu is, for a front end that has more than one way to show it.
enum class Form : std::uint8_t {
  List,
  Choice,    // A few rows, of which one will shape the run.
  Pack,      // Things that are carried and worn.
  Gallery,   // Many things, each known by its picture.
  Commands,  // Many things to do.
};

struct MenuPanel {
  std::string title;
  Prose preface;
  std::vector<Row> rows;
  int selected = 0;
  Mood mood = Mood::Plain;
  bool cards = false;  // The rows mean little without their descriptions.
  Prose aside;         // It stands beside the rows, while the selected one has no description.
  Form form = Form::List;
  std::string scene;              // The id of an illustration.
  std::vector<Row> side_actions;  // What can be done with the selected row, without opening it.
};

// A question, to which kAccept answers yes and kBack answers no.
struct ConfirmPanel {
  std::string question;
};

struct Target {
  Point cell;
  std::string text;     // "A goblin, health 6/6."
  std::string bearing;  // "3 north 2 east"
  std::string caution;
};

struct AimPanel {
  std::string title;
  std::string about;
  Target aimed;                 // What the cursor is on.
  std::vector<Target> targets;  // The enemies in view, or the likely places.
};

// The card is about the cell under the map's cursor.
struct ExaminePanel {
  Card card;
  bool whole = false;  // Show all of the card, even if it then covers the map.
};

struct Page {
  std::string title;
  Prose text;
  std::vector<std::string> margin;  // If it has any, a note beside each paragraph.
};

// A move down a text, or up it. Only a layout knows how long a screenful is, and where the text
// ends, so the model lists the moves and the layout works out where they lead.
struct Scroll {
  int rows = 0;
  int screenfuls = 0;
};

// Pages of text with tabs. ActionVerb::Choose turns to one.
struct PagesPanel {
  std::vector<Page> pages;
  int current = 0;
  std::vector<Scroll> scrolls;  // Since the page was turned to, in order.
};

// Wants a line of text: EnterText, and then Accept.
struct TextPanel {
  static constexpr int kLongest = 62;

  std::string question;
  std::string text;
};

// Waits for any key, in order to bind it.
struct KeyPanel {
  Card card;
};

// A list of which one row is picked.
struct Picker {
  std::string title;
  std::vector<Row> rows;
  int picked = 0;
};

// The title screen. kAccept begins a run with what is picked.
struct TitlePanel {
  Line headline;
  bool continues = false;  // The headline is of a saved run, which Action::Load resumes.
  Line premise;
  std::string motto;
  Picker classes;
  Picker rules;
  // Each of these opens a screen, and its label shows the present choice.
  Row kit;
  Row vow;
  Row codex;
  Row mods;
  std::vector<std::string> heroes;  // Each class as a sentence would have it: "a fighter".
  Picker kits;                      // Of the class that is picked.
  Row details;                      // Opens the numbers, the rule sets and the vows.
  std::string latest_run;           // The one that would be continued.
  bool newcomer = false;
};

// Shows only the map, which a layout should shrink until all of it fits.
struct OverviewPanel {};

// A floor was reached, or a boss met.
struct Milestone {
  int move = 0;
  int depth = 1;
  bool boss = false;
};

struct ReplayPanel {
  int move = 0;
  int last_move = 0;
  int hp = 0;
  std::vector<std::string> news;  // What was said at this move.
  std::string damage;             // Why it cannot be shown, if it cannot.
  bool playing = false;
  int moves_per_second = 1;
  std::vector<Milestone> milestones;
};

using Panel = std::variant<PlayPanel, MenuPanel, ConfirmPanel, AimPanel, ExaminePanel, PagesPanel,
                           TextPanel, KeyPanel, TitlePanel, OverviewPanel, ReplayPanel>;

}  // namespace emberdeep::ui
