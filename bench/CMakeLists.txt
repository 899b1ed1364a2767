find_package(benchmark REQUIRED)
pkg_check_modules(libtcod REQUIRED IMPORTED_TARGET libtcod)

# Makes the program bench_NAME from NAME_bench.cpp. `./check bench` runs each.
function(emberdeep_bench name)
  add_executable(bench_${name} ${name}_bench.cpp)
  set_target_properties(bench_${name} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(bench_${name} PRIVATE benchmark::benchmark_main ${ARGN})
endfunction()

# libtcod is the peer to measure against. The game never links it.
emberdeep_bench(engine emberdeep_pilot emberdeep_game emberdeep_assets PkgConfig::libtcod)
foreach(name IN ITEMS process scale)
  emberdeep_bench(${name} fmt::fmt)
  add_dependencies(bench_${name} emberdeep)
  target_include_directories(bench_${name} PRIVATE ../tests)
  target_compile_definitions(bench_${name} PRIVATE EMBERDEEP_BINARY="$<TARGET_FILE:emberdeep>")
endforeach()

if(TARGET SDL3::SDL3)
  emberdeep_bench(window emberdeep_window emberdeep_game emberdeep_assets)
endif()
