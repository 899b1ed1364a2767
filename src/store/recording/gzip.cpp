#include "store/recording/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <new>

#include "base/limits.hpp"
#include "host/file_errors.hpp"

namespace emberdeep {
namespace {

constexpr int kGzipWindow = MAX_WBITS + 16;  // zlib's way of asking for gzip's wrapper.
using StreamEnder = std::unique_ptr<z_stream, int (*)(z_stream*)>;

z_stream stream_over(std::string_view input) {
  return {.next_in = reinterpret_cast<const Bytef*>(input.data()),
          .avail_in = static_cast<uInt>(input.size())};
}

void aim_at(z_stream& stream, auto& output) {
  stream.next_out = reinterpret_cast<Bytef*>(output.data());
  stream.avail_out = static_cast<uInt>(output.size());
}

// Hands the text to `take_piece`, and leaves it out of the result. `whole` is set to the length of
// the part that came from whole members.
Result<Unpacked> unpack(std::string_view bytes, std::size_t limit, std::size_t& whole,
                        const auto& take_piece) {
  z_stream stream = stream_over(bytes);
  if (inflateInit2(&stream, kGzipWindow) != Z_OK) throw std::bad_alloc();
  const StreamEnder ender(&stream, inflateEnd);
  std::array<char, 64 * limits::kKiB> piece{};
  Unpacked found;
  std::size_t member = 0;
  whole = 0;
  for (std::size_t total = 0; !found.tear;) {
    aim_at(stream, piece);
    const int status = inflate(&stream, Z_NO_FLUSH);
    const std::size_t count = piece.size() - stream.avail_out;
    total += count;
    if (total > limit) return Error{"unpacked, " + over_limit(limit)};
    take_piece(std::string_view(piece.data(), count));
    if (status == Z_STREAM_END) {
      found.last_member = std::exchange(member, bytes.size() - stream.avail_in);
      found.last_text = std::exchange(whole, total);
      if (bytes.find_first_not_of('\0', member) == std::string_view::npos) break;
      inflateReset(&stream);
    } else if (status != Z_OK) {
      found.tear = Error{status == Z_BUF_ERROR ? "it is cut short (truncated)"
                                               : "it was edited or corrupted"};
    }
  }
  return found;
}

}  // namespace

std::string gzip(std::string_view text) {
  z_stream stream = stream_over(text);
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, kGzipWindow, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  const StreamEnder ender(&stream, deflateEnd);
  std::string packed(deflateBound(&stream, stream.avail_in), '\0');
  aim_at(stream, packed);
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  return packed;
}

bool is_gzip(std::string_view bytes) {
  return bytes.starts_with("\x1f\x8b");
}

Result<Unpacked> unpack_members(std::string_view bytes, std::size_t limit) {
  // It is measured first, so that one over the limit is refused before it takes any memory.
  std::size_t whole = 0;
  Result<Unpacked> found = unpack(bytes, limit, whole, [](std::string_view /*piece*/) {});
  if (!found) return found;
  std::string& text = found->text;
  text.reserve(whole);
  static_cast<void>(unpack(bytes, limit, whole, [&](std::string_view piece) { text += piece; }));
  text.resize(whole);
  return found;
}

Result<std::string> gunzip(std::string_view bytes, std::size_t limit) {
  Result<Unpacked> found = unpack_members(bytes, limit);
  if (!found) return found.error();
  if (found->tear) return *found->tear;
  return std::move(found->text);
}

}  // namespace emberdeep
