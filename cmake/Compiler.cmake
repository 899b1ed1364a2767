set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Parsing the standard headers costs more than most files do, so files are compiled in batches.
# Small batches are quicker after an edit, and large ones from cold.
set(EMBERDEEP_BATCH 48 CACHE STRING "How many files are compiled together")
set(CMAKE_UNITY_BUILD_BATCH_SIZE ${EMBERDEEP_BATCH})

# Indexing by int and leaving defaulted members out of an initialiser are both house style.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
# Whole maps are filled and copied each turn. At -O2, GCC would do that a cell at a time.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  add_compile_options(-fvect-cost-model=dynamic)
endif()
# The linker then drops the functions that nothing calls.
if(EMBERDEEP_SYSTEM STREQUAL "linux" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  add_compile_options(-ffunction-sections)
  add_link_options(LINKER:--gc-sections)
endif()
if(EMBERDEEP_STRICT)
  add_compile_options(-Werror)
endif()
