// All that the page's scripts can call. site/emberdeep.d.ts says the same in their own terms.
#include <emscripten/bind.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "platform/real_host.hpp"
#include "platform/web/browser_storage.hpp"
#include "platform/web/reader_page.hpp"
#include "platform/web/visit.hpp"
#include "platform/web/window_page.hpp"
#include "run/run_setup.hpp"
#include "simulate/trial.hpp"

namespace emberdeep::platform {
namespace {

using emscripten::val;

// A result that has no value goes to the page as an Error.
template <class T>
T or_throw(Result<T> result) {
  if (!result) val::global("Error").new_(printable(result.error().message)).throw_();
  return std::move(*result);
}

Host host_with(std::shared_ptr<Storage> storage) {
  return real_host(std::move(storage), Path("config"), Path("data"));
}

val to_js(const ExportedFile& file) {
  val object = val::object();
  object.set("name", file.name);
  object.set("bytes", to_js_bytes(file.bytes));
  return object;
}

// An id has 64 bits, which is more than a JavaScript number holds.
val to_js(const Result<RunSummary>& run, const Path& save) {
  val object = val::object();
  object.set("label", run ? printable(hero_of(*run) + ", " + fate_of(*run) + ", turn " +
                                      std::to_string(run->turn))
                          : "A save that cannot be read");
  object.set("id", run ? std::to_string(run->id) : "");
  object.set("save", save.string());
  return object;
}

class Game {
 public:
  Game(const val& store, val page)
      : host_(host_with(std::make_shared<BrowserStorage>(store))),
        mods_(or_throw(play::starting_mods(ModLibrary(host_)))),
        page_(std::move(page)) {}

  void show_window(const val& query, bool by_touch) {
    window_ = or_throw(WindowPage::open(host_, *mods_.modded.content, page_));
    if (by_touch) window_->expect_touch();
    begin(*window_, query);
  }
  void show_reader(const val& query) { begin(reader_.emplace(page_), query); }

  void wake() {
    front_end_->wake();
    visit_->follow_up();
  }
  bool press(const val& event) {
    const bool taken = window_->press(event);
    visit_->follow_up();
    return taken;
  }
  void hear(const std::string& line) {
    reader_->hear(line);
    visit_->follow_up();
  }
  void paste(const std::string& text) { window_->paste(text); }
  void start_sound() { window_->start_sound(); }
  val buttons() const { return window_->buttons(); }
  void close() { visit_->end(); }

  val runs() const {
    val list = val::array();
    for (const auto& [path, run] : visit_->runs_in_progress())
      list.call<void>("push", to_js(run, path));
    for (const RunSummary& run : visit_->history()) list.call<void>("push", to_js(run, Path()));
    return list;
  }
  val export_save(const std::string& file) { return to_js(or_throw(visit_->export_save(file))); }
  val export_recording(const std::string& id) {
    return to_js(or_throw(visit_->export_recording(parse_unsigned(id).value_or(0))));
  }

  // The player's files get a storage of their own, so their names can harm nothing.
  void open(const val& files) {
    MemoryStorage brought;
    std::vector<Path> names;
    for (const val& file : files) {
      names.emplace_back(file["name"].as<std::string>());
      brought.replace(names.back(), file["bytes"].as<std::string>());
    }
    visit_->open(brought, names);
  }

 private:
  void begin(FrontEnd& front_end, const val& parameters) {
    play::Query query;
    for (const val& pair : parameters)
      query.emplace(pair[0].as<std::string>(), pair[1].as<std::string>());
    front_end_ = &front_end;
    visit_.emplace(host_, mods_, front_end, [this](const std::string& news) {
      page_.call<void>("report", printable(news));
    });
    visit_->begin(query);
  }

  Host host_;
  play::StartingMods mods_;
  val page_;
  std::unique_ptr<WindowPage> window_;
  std::optional<ReaderPage> reader_;
  FrontEnd* front_end_ = nullptr;  // One of those two.
  std::optional<Visit> visit_;
};

// The tactical bot's run, as `simulate --json` prints it. It shows that the rules are the same
// here.
std::string simulate(const std::string& seed, const std::string& hero_class) {
  const Host host = host_with(std::make_shared<MemoryStorage>());
  const auto content = or_throw(content_with({})).content;
  const RunSetup setup =
      or_throw(run_setup(host, *content, {.seed = seed, .hero_class = hero_class}));
  return simulation::trial_line(simulation::run_trial(content, catalogue_of(*content), setup, {}),
                                content->lexicon);
}

}  // namespace

EMSCRIPTEN_BINDINGS(emberdeep) {
  emscripten::class_<Game>("Game")
      .constructor<const val&, val>()
      .function("showWindow", &Game::show_window)
      .function("showReader", &Game::show_reader)
      .function("wake", &Game::wake)
      .function("press", &Game::press)
      .function("hear", &Game::hear)
      .function("paste", &Game::paste)
      .function("startSound", &Game::start_sound)
      .function("buttons", &Game::buttons)
      .function("close", &Game::close)
      .function("runs", &Game::runs)
      .function("exportSave", &Game::export_save)
      .function("exportRecording", &Game::export_recording)
      .function("open", &Game::open);
  emscripten::function("simulate", &simulate);
}

}  // namespace emberdeep::platform
