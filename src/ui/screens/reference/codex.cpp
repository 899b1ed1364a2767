#include "ui/state/codex.hpp"

#include <fmt/format.h>

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "narration/story.hpp"
#include "ui/describe/build.hpp"
#include "ui/describe/describe.hpp"
#include "ui/scene/icons.hpp"
#include "ui/screens/common/menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/reference/reference.hpp"

namespace emberdeep::ui {
namespace {

struct Article {
  std::string name;
  Line label;
  Prose text;  // The record, and then what the catalogue says.
  Icon icon;
};

std::string times(std::int64_t count) {
  if (count == 0) return "never";
  return count == 1 ? "once" : fmt::format("{} times", count);
}

Article article(const std::string& name, Icon icon, Line lead, const std::string& record,
                const Prose& text) {
  Article made{
      capitalised(name), std::move(lead), {{toned(record, Tone::Notable)}, {}}, std::move(icon)};
  made.label.push_back(plain(made.name));
  append(made.text, text);
  return made;
}

// "Offered in 3 runs. Taken 2 times, and won with once."
std::string record_of_choice(const CodexRecord& record, std::string_view met,
                             std::string_view taken, std::string_view won) {
  const std::string seen = fmt::format("{} in {}.", met, counted(record.runs, "run"));
  if (record.count == 0) return fmt::format("{} Never {}.", seen, taken);
  return fmt::format("{} {} {}. {}: {}.", seen, capitalised(taken), times(record.count), won,
                     times(record.wins));
}

Article article_on(const Catalogue& catalogue, MonsterKind kind, const CodexRecord& record) {
  const MonsterEntry& entry = catalogue.monsters[kind];
  std::string words = record.runs > 0 ? fmt::format("Met in {}. Slain: {}.",
                                                    counted(record.runs, "run"), record.count)
                                      : "Never seen.";
  if (record.deaths > 0) words += fmt::format(" It has killed you {}.", times(record.deaths));
  const Icon icon = monster_icon(catalogue, {{}, {}, kind, Mind::Hunting});
  return article(entry.name, icon, {as_span(icon), plain(" ")}, words, {about(entry)});
}

// The item is shown without its disguise, which would give away this run's unknown potions.
Article article_on(const Catalogue& catalogue, ItemKind kind, const CodexRecord& record) {
  const ItemEntry& entry = catalogue.items[kind];
  Icon icon = item_icon(catalogue, {.category = entry.category, .kind = kind});
  if (has_look(entry.category)) icon.picture.reset();
  const bool has_use = entry.usable || equipment_slots(entry.category) > 0;
  return article(entry.name, icon, {as_span(icon), plain(" ")},
                 has_use ? record_of_choice(record, "Found", "used", "Won with")
                         : fmt::format("Found in {}.", counted(record.runs, "run")),
                 explained(catalogue, entry, entry.gist));
}

Article article_on(const Catalogue& catalogue, BoonKind kind, const CodexRecord& record) {
  const BoonEntry& entry = catalogue.boons[kind];
  Line lead;
  if (entry.family) {
    const FamilyEntry& family = catalogue.families[*entry.family];
    lead = {tinted(capitalised(family.name) + ": ", family.hue)};
  }
  return article(boon_label(entry), boon_icon(catalogue, kind), lead,
                 record_of_choice(record, "Offered", "taken", "Won with"),
                 explained(catalogue, entry, entry.gist));
}

Article article_on(const Catalogue& catalogue, RouteKind kind, const CodexRecord& record) {
  const RouteEntry& entry = catalogue.routes[kind];
  return article(entry.name, route_icon(entry), {},
                 record_of_choice(record, "Seen", "taken", "Won by way of it"), {about(entry)});
}

// The rows have no letters, since there may be a hundred. Each opens a page, because the longest
// texts do not fit beside the list.
ScreenPtr chapter_screen(const std::string& title, const std::vector<Article>& articles) {
  if (articles.empty()) return pages_screen({{title, {{plain("You have met none yet.")}}}});
  Menu menu{.title = title, .apart = true, .form = Form::Gallery};
  for (const auto& [name, label, text, icon] : articles) {
    menu.items.push_back(
        {.label = label,
         .handler = [page = Page{name, text}](
                        const Context& /*now*/) { return show(pages_screen({page})); },
         .about = text,
         .face = {icon, name}});
  }
  return menu_screen(std::move(menu));
}

template <class K, class T>
MenuItem chapter_item(char key, const std::string& name, std::string_view picture,
                      const Catalogue& catalogue, const Table<K, T>& table,
                      const CodexChapter& met) {
  std::vector<Article> articles;
  for (const K kind : table.kinds()) {
    if (const auto found = met.find(table[kind].id); found != met.end())
      articles.push_back(article_on(catalogue, kind, found->second));
  }
  std::ranges::sort(articles, {}, [](const Article& one) { return words_of(one.label); });
  const std::string share = fmt::format("{} of {}", articles.size(), table.size());
  MenuItem item{typed(key),
                {plain(fmt::format("{:<10}", name + ":")), toned(share, Tone::Notable)},
                [title = name + ": " + share, articles](const Context& /*now*/) {
                  return show(chapter_screen(title, articles));
                }};
  item.face = {emblem(picture), name, {toned(share, Tone::Notable)}};
  return item;
}

}  // namespace

ScreenPtr codex_screen(const Context& context) {
  const Catalogue& catalogue = context.known.catalogue;
  const Codex codex = codex_of(context.lobby);
  return menu_screen(
      {.title = "Codex",
       .preface = {{quiet("All that you have met, in any run.")}},
       .items = {chapter_item('m', "Monsters", "skull", catalogue, catalogue.monsters,
                              codex.monsters),
                 chapter_item('i', "Items", "pack", catalogue, catalogue.items, codex.items),
                 chapter_item('b', "Boons", "keystone", catalogue, catalogue.boons, codex.boons),
                 chapter_item('r', "Routes", "route", catalogue, catalogue.routes, codex.routes)},
       .apart = true});
}

}  // namespace emberdeep::ui
