#include "play/preferences/tips_file.hpp"

namespace emberdeep::play {

TipsFile::TipsFile(const Host& host)
    : file_(host.storage, host.data_folder, "hints.txt"), missing_(file_.is_missing()) {
  Problems ignored;
  const Node listed = file_.read(ignored);
  for (const ui::Tip tip : kAll<ui::Tip>) {
    if (listed.find(name_of(tip))) given_.add(tip);
  }
}

void TipsFile::remember(EnumSet<ui::Tip> tips) {
  tips.add(given_);
  if (!std::exchange(missing_, false) && tips == given_) return;
  given_ = tips;
  // Every tip is offered to the file, which makes up for any earlier write that failed.
  Node listed = Node::table();
  for (const ui::Tip tip : kAll<ui::Tip>) {
    if (tips.has(tip)) listed.set(name_of(tip), Node(true));
  }
  static_cast<void>(file_.write_changes(Node::table(), listed));
}

}  // namespace emberdeep::play
