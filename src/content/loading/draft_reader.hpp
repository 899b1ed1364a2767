#pragma once

// Parses the files of the game or of a mod, and cuts them into one draft for each definition. It
// goes on past every mistake, so that the author hears of them all at once.

#include <string>
#include <vector>

#include "content/load.hpp"
#include "content/loading/draft.hpp"

namespace emberdeep {

class DraftReader {
 public:
  explicit DraftReader(Problems& problems) : problems_(problems) {}

  // Give it the packs in load order, since it numbers them and their files as they come.
  std::vector<Draft> read(ContentPack pack);

 private:
  void read_file(const SourceFile& file);
  void read_document(Node document);
  void read_section(const std::string& section, Node body);
  void add_draft(std::string section, std::string id, Node body);

  Problems& problems_;
  std::vector<Draft> drafts_;  // Those of the pack that is being read.
  int pack_ = 0;
  int files_ = 0;
};

}  // namespace emberdeep
