# Fails if one of the FILES of MODULE includes a module that is not among ALLOWED (a,b,c).
# With PORTABLE on, it also fails on a header that would tie the module to one kind of system.
cmake_minimum_required(VERSION 3.25)
string(REPLACE "," ";" allowed "${ALLOWED}")

# A portable module may include C++'s own headers, and libraries that build everywhere.
set(portable_headers "^([a-z_]+|(fmt|tl|nlohmann|toml\\+\\+)/.*|utf8\\.h|utf8proc\\.h|(zlib|zip|unzip)\\.h)$")
# But these of C++'s own mean threads, signals, files, the console or entropy: ask the Host instead.
set(system_headers barrier condition_variable csignal cstdio execution fstream future iostream
                   latch mutex print random semaphore shared_mutex stop_token syncstream thread
                   fmt/os.h)

foreach(file IN LISTS FILES)
  file(STRINGS "${file}" includes REGEX "^[ \t]*#[ \t]*include")
  foreach(line IN LISTS includes)
    string(REGEX MATCH "[\"<](([^/\">]*)[^\">]*)" ignored "${line}")
    set(header "${CMAKE_MATCH_1}")
    set(module "${CMAKE_MATCH_2}")
    if(header MATCHES "\\.\\." OR (header MATCHES "/" AND EXISTS "${SOURCE}/${header}"))
      if(header MATCHES "\\.\\." OR NOT module IN_LIST allowed)
        message(SEND_ERROR "${file}: ${MODULE} may not include ${header} (it may use ${ALLOWED})")
      endif()
    elseif(PORTABLE AND (header IN_LIST system_headers OR NOT header MATCHES "${portable_headers}"))
      message(SEND_ERROR "${file}: ${MODULE} may not include ${header}, since it is portable")
    endif()
  endforeach()
endforeach()
