# Makes emberdeep._core, the compiled half of the Python package. pyproject.toml drives this build.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

# It needs a system's files, to read mods and scenarios, and nothing else of a platform.
set(platform "${PROJECT_SOURCE_DIR}/src/platform")
block()
  set(CMAKE_UNITY_BUILD OFF)
  nanobind_add_module(_core NB_SUPPRESS_WARNINGS "${platform}/python/bindings.cpp"
                      "${platform}/posix/file_storage.cpp" "${platform}/posix/process.cpp"
                      "${platform}/desktop/thread_job.cpp")
endblock()
target_compile_options(nanobind-static PRIVATE -w)
target_link_libraries(_core PRIVATE emberdeep_gym emberdeep_agent Threads::Threads)
target_compile_definitions(_core PRIVATE EMBERDEEP_VERSION="${PROJECT_VERSION}")
install(TARGETS _core LIBRARY DESTINATION emberdeep)
