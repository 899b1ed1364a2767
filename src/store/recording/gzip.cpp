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

Failure unpack(std::string_view bytes, std::size_t limit, const auto& take_piece) {
  z_stream stream = stream_over(bytes);
  if (inflateInit2(&stream, kGzipWindow) != Z_OK) throw std::bad_alloc();
  const StreamEnder ender(&stream, inflateEnd);
  std::array<char, 64 * limits::kKiB> piece{};
  for (std::size_t total = 0;;) {
    aim_at(stream, piece);
    const int status = inflate(&stream, Z_NO_FLUSH);
    const std::size_t count = piece.size() - stream.avail_out;
    total += count;
    if (total > limit) return Error{"unpacked, " + over_limit(limit)};
    take_piece(std::string_view(piece.data(), count));
    if (status == Z_BUF_ERROR) return Error{"it is cut short (truncated)"};
    if (status != Z_OK && status != Z_STREAM_END) return Error{"it was edited or corrupted"};
    if (status == Z_STREAM_END) {
      if (stream.avail_in == 0) return std::nullopt;
      inflateReset(&stream);
    }
  }
}

}  // namespace

std::string gzip(std::string_view text) {
  z_stream stream = stream_over(text);
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipWindow, MAX_MEM_LEVEL,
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

Result<std::string> gunzip(std::string_view bytes, std::size_t limit) {
  // It is measured first, so that one over the limit is refused before it takes any memory.
  std::size_t size = 0;
  const auto measure = [&](std::string_view piece) { size += piece.size(); };
  if (Failure failure = unpack(bytes, limit, measure)) return *failure;
  std::string text;
  text.reserve(size);
  unpack(bytes, limit, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace emberdeep
