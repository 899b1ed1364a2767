# Copies FILES into the folder SITE, and fills in what the page must know of them.
file(REMOVE_RECURSE "${SITE}")
file(COPY ${FILES} DESTINATION "${SITE}")
foreach(licence IN LISTS LICENCES)
  file(READ "${licence}" text)
  file(APPEND "${SITE}/licences.txt" "${text}\n\n")
endforeach()

# A server that compresses a file does not say how long it really is, and the progress bar must know.
file(SIZE "${SITE}/emberdeep.wasm" WASM_BYTES)
configure_file("${SITE}/index.html" "${SITE}/index.html" @ONLY)

# A browser fetches the site anew when its service worker changes, so that holds a digest of it all.
file(GLOB names RELATIVE "${SITE}" "${SITE}/*")
set(digests "")
foreach(name IN LISTS names)
  file(SHA256 "${SITE}/${name}" digest)
  string(APPEND digests "${digest}")
endforeach()
string(SHA256 SITE_DIGEST "${digests}")
list(REMOVE_ITEM names service_worker.js)
list(JOIN names " " SITE_FILES)
configure_file("${SITE}/service_worker.js" "${SITE}/service_worker.js" @ONLY)
file(TOUCH "${SITE}/index.html")
