#pragma once

#include <gmock/gmock.h>

#include "assets/embedded.hpp"
#include "content/load.hpp"
#include "host/host.hpp"
#include "host/memory_storage.hpp"
#include "store/save/save.hpp"

namespace emberdeep {

using testing::HasSubstr;

// A system with no disk, whose clock stands at 2026-03-14 09:26 and whose luck counts from 1.
struct InMemory : testing::Test {
  static const ModdedContent& built_in() {
    static const ModdedContent content{
        std::make_shared<const Content>(load_content({embedded_folder("content")}).value())};
    return content;
  }

  std::string read(const Path& file) const { return host.storage->read(file, 1 << 24).value(); }
  void write(const Path& file, std::string_view bytes) const {
    ASSERT_EQ(host.storage->replace(file, bytes), Failure());
  }

  std::uint64_t draws = 0;
  Host host{.storage = std::make_shared<MemoryStorage>(),
            .config_folder = Path("config"),
            .data_folder = Path("data"),
            .now =
                [] {
                  using namespace std::chrono;
                  return sys_days(2026y / March / 14) + 9h + 26min;
                },
            .random = [this] { return ++draws; }};
};

}  // namespace emberdeep
