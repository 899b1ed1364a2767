#include "window/tour.hpp"

#include <map>

#include "assets/embedded.hpp"
#include "base/algorithms.hpp"
#include "content/load.hpp"
#include "narration/narration.hpp"
#include "support/bot.hpp"
#include "ui/ui.hpp"

namespace emberdeep::window {
namespace {

using ui::Action;
using ui::ActionVerb;
using ui::id_of;

const Catalogue& base_catalogue() {
  static const Catalogue catalogue = catalogue_of(*base_content());
  return catalogue;
}

// A world, and the move that leads from it to something worth seeing.
struct Scene {
  World world;
  Command move;
};

// What is worth seeing about a view. Of each, the run's last is kept.
std::vector<std::string> sights_in(const View& view, const Events& events) {
  const Catalogue& catalogue = base_catalogue();
  if (view.state != RunState::Playing) return {view.state == RunState::Won ? "victory" : "death"};
  if (view.choice) {
    if (view.choice->question == Question::Shrine)
      return {view.choice->options.size() > 4 && view.hero.purse > 150 ? "shrine" : ""};
    const std::optional<BoonKind> boon = view.choice->options.front().boon;
    if (!boon) return {"enchant"};
    return {catalogue.boons[*boon].keystone ? "keystones" : "boons"};
  }
  std::vector<std::string> sights;
  const auto is_boss = [&](const MonsterView& one) { return catalogue.monsters[one.kind].boss; };
  const auto takes_ember = [](const Event& happened) {
    const auto* noted = std::get_if<event::Noted>(&happened);
    return noted != nullptr && noted->what == event::Notice::EmberTaken;
  };
  const bool boss = std::ranges::any_of(view.monsters, is_boss);
  if (std::ranges::any_of(events, takes_ember)) sights.emplace_back("ember");
  if (view.hero.has_ember) return sights;
  if (boss && !view.windups.empty()) sights.emplace_back("boss");
  if (!boss && view.monsters.size() >= 3 && view.hero.flame >= Flame::Open &&
      view.hero.exhaustion() == 0 && view.hero.abilities.front().ready_in == 0)
    sights.emplace_back("fight");
  if (view.monsters.empty() && view.hero.oil > 0 && view.ways.size() > 1 &&
      view.map.terrain(view.hero.at) == Terrain::Floor)
    sights.emplace_back("calm");
  return sights;
}

const std::map<std::string, Scene>& scenes() {
  static const auto found = [] {
    constexpr std::size_t kWanted = 9;
    std::map<std::string, Scene> kept;
    const ClassKind mage = base_content()->lexicon.find<ClassKind>("mage").value();
    const RulesKind rules = base_content()->lexicon.find<RulesKind>("stamina").value();
    for (std::uint64_t seed = 1; seed <= 40 && kept.size() < kWanted; ++seed) {
      World world = new_world(base_content(), {seed, mage, rules});
      for (View view = view_of(world); view.state == RunState::Playing;) {
        const Scene before{world, pilot::next_move(pilot::Bot::Tactical,
                                                   {base_catalogue(), view, queries_of(world)})};
        const Events events = step(world, before.move).value();
        view = view_of(world);
        for (const std::string& sight : sights_in(view, events)) {
          if (!sight.empty() && sight != "death") kept.insert_or_assign(sight, before);
        }
      }
    }
    // A hero who stands still in a fight does not last.
    World doomed = kept.at("boss").world;
    for (int turn = 0; turn < 1000 && view_of(doomed).state == RunState::Playing; ++turn) {
      doomed.hero.hp = 1;
      kept.insert_or_assign("death", Scene{doomed, command::Wait{}});
      step(doomed, command::Wait{}).value();
    }
    return kept;
  }();
  return found;
}

ui::Lobby veterans_lobby() {
  RunSummary run{.hero_class = "mage", .rules = "stamina", .depth = 9, .turn = 4321, .score = 1234};
  run.name = "Wilhelmina Wormwood-Marchmont II";
  run.started = "2026-03-14 09:26";
  ui::Lobby lobby{.choices = {.rules = view_of(scenes().at("calm").world).rules}};
  lobby.runs.saved.push_back({"1.json", run});
  lobby.mods = {"Frost", "The Longest Name That a Mod Has"};
  lobby.list_mods = [] {
    return std::vector<ListedMod>{
        {"Frost", "1.0", "Slippery ice, cold damage and a wolf that fights for you.", {}, true},
        {"The Longest Name That a Mod Has",
         "2026.03.14-beta",
         "",
         {"Frost"},
         true,
         true,
         {"The mods 'Wisps' and 'Frost' clash: both set monster.goblin.hp."}},
        {.name = "wisps", .fault = "wisps.zip: it is damaged or cut short"}};
  };
  for (const Entry& entry : base_catalogue().monsters) run.met.monsters.push_back({entry.id, 3});
  for (const Entry& entry : base_catalogue().boons) run.met.boons.push_back({entry.id, 1});
  for (const RunState state : {RunState::Won, RunState::Dead, RunState::Dead}) {
    run.state = state;
    run.cause = "a troll";
    ++run.id;
    lobby.runs.history.push_back(run);
  }
  return lobby;
}

class Guide {
 public:
  explicit Guide(ui::Device device) : device_(device) {}

  Guide& at_title(ui::Lobby lobby) {
    ui_.emplace(ui::UiSetup{
        .catalogue = base_catalogue(), .queries = queries_of(world_), .lobby = std::move(lobby)});
    return send(ui::UseDevice{device_});
  }

  Guide& at(const std::string& name) {
    const Scene& scene = scenes().at(name);
    world_ = scene.world;
    at_title({});
    ui_->begin(view_of(world_), {{"You go on."}});
    const Events events = step(world_, scene.move).value();
    ui_->advance(view_of(world_), events, narrate(events, base_catalogue()));
    return send(ui::Idle{});
  }

  Guide& watching(const std::string& name) {
    const View view = view_of(scenes().at(name).world);
    Replay replay{.frame = [view](int /*index*/) {
      return ReplayFrame{
          std::make_shared<const Catalogue>(base_catalogue()), "", view, {}, {{"You go on."}}};
    }};
    for (int move = 0; move < 1200; ++move)
      replay.stamps.push_back({move, 1 + (move / 100), move % 400 == 370});
    ui_->watch(std::move(replay), ui::Showing::Whole);
    return send(ui::Drag{{ActionVerb::Seek}, 700});
  }

  Guide& send(const ui::Input& input) {
    ui_->update(input);
    return *this;
  }
  Guide& press(ui::ActionId id) { return send(ui::Activate{id}); }
  Guide& press(Action action) { return press(id_of(action)); }
  Guide& type(char key) { return send(ui::typed(key)); }
  Guide& see(std::string name) {
    stops.push_back({std::move(name), ui_->model()});
    return *this;
  }

  std::vector<Stop> stops;

 private:
  ui::Device device_;
  World world_ = scenes().at("calm").world;
  std::optional<ui::Ui> ui_;
};

}  // namespace

std::shared_ptr<const Content> base_content() {
  static const auto loaded =
      std::make_shared<const Content>(load_content({embedded_folder("content")}).value());
  return loaded;
}

const Sprites& base_sprites() {
  static const Sprites loaded =
      load_sprites({embedded_folder("sprites")}, base_content()->lexicon).value();
  return loaded;
}

std::vector<Stop> tour(ui::Device device) {
  using ui::kBack;
  Guide guide(device);
  ui::Lobby newcomer{.choices = veterans_lobby().choices, .newcomer = true};
  guide.at_title(newcomer).see("title_new");
  guide.at_title(veterans_lobby()).see("title");
  guide.press({ActionVerb::More}).see("details").type('s').see("seed").press(kBack).press(kBack);
  guide.press({ActionVerb::Kits}).see("kits").press(kBack);
  guide.press({ActionVerb::Vows}).see("vows").press(kBack);
  guide.press({ActionVerb::Runs}).see("runs").press(kBack);
  guide.press({ActionVerb::Mods}).see("mods").press(kBack);
  guide.press({ActionVerb::Scores}).type('h').see("scores").press(kBack).press(kBack);
  guide.press(Action::Codex).see("codex").type('m').see("codex_monsters").press(kBack);
  guide.type('b').see("codex_boons").press(kBack).press(kBack);
  guide.press(Action::Settings).see("settings").type('k').see("keys").type('a').see("key");
  guide.at_title(newcomer).press(Action::Help).see("help");
  guide.press({ActionVerb::Choose, device == ui::Device::Mouse ? 3 : 2})
      .see("help_map")
      .press(kBack);
  guide.watching("boss").see("replay");

  for (const char* name :
       {"fight", "boss", "ember", "boons", "keystones", "shrine", "enchant", "death", "victory"})
    guide.at(name).see(name);
  guide.at("calm").see("calm").press(Action::Descend).see("routes").press(kBack);
  guide.press(Action::Overview).see("overview").press(kBack);
  guide.press(Action::Find).see("find").press(kBack);
  guide.press(Action::Menu).see("menu").press(kBack);
  guide.press(Action::Character).see("character").press(kBack);
  guide.press(Action::Messages).see("messages").press(kBack);
  guide.at("fight")
      .press(Action::Pack)
      .see("pack")
      .press(ui::kAccept)
      .see("item")
      .press(kBack)
      .press(kBack);
  guide.press(Action::PickFlame).see("flames").press(kBack);
  guide.press({ActionVerb::Slots}).see("slots").press(kBack);
  guide.press(Action::Examine).see("examine").press(kBack);
  guide.press({ActionVerb::UseSlot}).see("aim");
  guide.at("boss").press(Action::Examine).see("examine_boss");

  // These two come up only in particular places, and need nothing but their words.
  Stop question = guide.at("fight").see("confirm").stops.back();
  question.model.panel = ui::ConfirmPanel{
      "Really step into the lava? It will deal up to 24 damage, and set you on fire."};
  question.model.buttons = {{ui::kAccept, "y", "yes"}, {kBack, "n", "no"}};
  question.model.controls = {{ui::kAccept}, {kBack}};
  guide.stops.back() = question;
  guide.at("calm").see("lesson").stops.back().model.lesson = {
      "Four flames",
      {{ui::plain(
          "That is the rhythm of a fight: strike, then breathe. Tap Fight until the goblin falls. "
          "That plays an easy fight to its end, and a hard one a turn at a time.")}}};
  return std::move(guide.stops);
}

}  // namespace emberdeep::window
