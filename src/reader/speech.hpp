// Rewrites what was written for the eye, so that a synthesiser says what it means.
//
//   written     heard as                     rewritten
//   ST 12       saint twelve                 Strength 12
//   24/24       twenty-four slash ...        24 of 24
//   1d8+1       one dee eight plus one       2 to 9
//
// Every line passes through here, so a mod's text gets the same care as the game's. Only whole
// words are rewritten, which leaves a file's path as it is, and so are words in quotes.
#pragma once

#include <string>
#include <string_view>

namespace emberdeep::reader {

std::string spoken(std::string_view line);

}  // namespace emberdeep::reader
