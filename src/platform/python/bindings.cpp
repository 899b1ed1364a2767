// All that the Python package can call. python/emberdeep/_core.pyi says the same in its own terms.
#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "agent/answers.hpp"
#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/json.hpp"
#include "content/loading/tables.hpp"
#include "gym/arrays.hpp"
#include "gym/environment.hpp"
#include "mods/mod_library.hpp"
#include "platform/desktop/process.hpp"
#include "run/run_setup.hpp"

namespace emberdeep::platform {
namespace {

namespace nb = nanobind;
using gym::Environment;
using Words = std::vector<std::string>;
using Text = std::optional<std::string>;

// A result that has no value goes to Python as a ValueError.
template <class T>
T or_raise(Result<T> result) {
  if (result) return std::move(*result);
  throw nb::value_error(printable_lines(result.error().message).c_str());
}

Environment open_game(Text hero_class, Text kit, int vow, Text rules, std::optional<int> depth,
                      const Words& mods, Text scenario, bool errands) {
  const Host system = host();
  const auto content =
      or_raise(content_with(or_raise(ModLibrary::open(system, mods)).given())).content;
  const RunOptions options{.seed = "0",
                           .hero_class = std::move(hero_class),
                           .rules = std::move(rules),
                           .scenario = std::move(scenario),
                           .kit = std::move(kit),
                           .vow = vow,
                           .depth = depth};
  return {content, or_raise(run_setup(system, *content, options)), errands};
}

// numpy can use a bytearray's memory as it is, so nothing here need know of numpy.
template <class T>
nb::bytearray to_bytearray(const std::vector<T>& values) {
  return nb::bytearray(values.data(), values.size() * sizeof(T));
}

auto observe(const Environment& game) {
  const View& view = game.view();
  const Size size = game.grid_size();
  std::vector<std::uint8_t> grids(std::size_t{2} * size.width * size.height);
  gym::fill_grids(view, size, grids);
  std::vector<std::int8_t> mask(game.action_names().size());
  for (const int number : game.legal_numbers()) mask[number] = 1;
  return std::tuple(to_bytearray(grids), to_bytearray(gym::table_numbers(view, game.content())),
                    to_bytearray(mask), view.score, name_of(view.state));
}

auto tables(const Environment& game) {
  std::vector<std::tuple<std::string, int, Words>> all;
  for (auto& [name, rows, columns] : gym::table_shapes(game.content()))
    all.emplace_back(std::move(name), rows, std::move(columns));
  return all;
}

// What each number in an observation stands for.
std::map<std::string, Words> ids(const Environment& game) {
  std::map<std::string, Words> all;
  const Content& content = game.content();
  for_each_table(content, [&]<class K, class Def>(const Table<K, Def>& /*table*/) {
    append(all[std::string(kNounOf<K>)], content.lexicon.ids(kNounOf<K>));
  });
  append(all["category"], kNames<Category>);
  append(all["cell"], kNames<gym::CellFlag>);
  append(all["flame"], kNames<Flame>);
  append(all["lantern"], kNames<Lantern>);
  append(all["question"], kNames<Question>);
  append(all["state"], kNames<Mind>);
  return all;
}

}  // namespace
}  // namespace emberdeep::platform

NB_MODULE(_core, module) {  // NOLINT: the macro is nanobind's.
  using namespace emberdeep;
  using namespace emberdeep::platform;
  module.attr("version") = EMBERDEEP_VERSION;
  const auto maybe = [](const char* name) { return nb::arg(name).none(); };
  module.def("open_game", open_game, maybe("hero_class"), maybe("kit"), nb::arg("vow"),
             maybe("rules"), maybe("depth"), nb::arg("mods"), maybe("scenario"),
             nb::arg("errands"));
  nb::class_<Environment>(module, "Game")
      .def("__deepcopy__", [](const Environment& game, nb::handle /*memo*/) { return game; })
      .def("copy", [](const Environment& game) { return game; })
      .def("reset", &Environment::reset)
      .def("redraw", &Environment::redraw)
      .def("act",
           [](Environment& game, int action) { return game.act(action).value_or(Error()).code; })
      .def("observe", observe)
      .def("text", &Environment::text)
      .def("action_names", &Environment::action_names)
      .def("grid_shape",
           [](const Environment& game) {
             return std::tuple(game.grid_size().height, game.grid_size().width);
           })
      .def("tables", tables)
      .def("ids", ids)
      .def("catalogue", [](const Environment& game) {
        return to_json(agent::catalogue_node(game.content(), catalogue_of(game.content())));
      });
}
