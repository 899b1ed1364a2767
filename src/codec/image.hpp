#pragma once

// An image is the quickest form that a value can be kept in: the bare bytes of its `fields`, in
// order, with no keys. A list comes after its length, and an optional after whether it is there.
//
// It is not a file format. Only the build that wrote an image reads it, so it has no version and
// nothing in it is checked. mods/built_in.hpp says what images are for.

#include <cstring>
#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <variant>

#include "base/enums.hpp"
#include "base/handle.hpp"

namespace emberdeep {

// Its bytes are all of its value: it has no padding and points to nothing.
template <class T>
concept PlainBytes = std::has_unique_object_representations_v<T> && !std::ranges::view<T>;

template <class T, class Visitor>
concept HasFields = requires(T& value, Visitor& visitor) { T::fields(value, visitor); };

// The writer and the reader mirror each other, overload for overload.
class ImageWriter {
 public:
  void operator()(std::string_view /*key*/, const auto& value, auto... /*rules*/) { put(value); }
  void variant(const auto& value) {
    put(value.index());
    std::visit([this](const auto& held) { this->put(held); }, value);
  }

  template <class T>
  void put(const T& value) {
    if constexpr (PlainBytes<T>) {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (HasFields<T, ImageWriter>) {
      T::fields(value, *this);
    } else if constexpr (requires { T::kIsWrittenAsText; }) {
      put(value.rows);
    } else {
      put(static_cast<int>(std::ranges::distance(value)));
      for (const auto& element : value) put(element);
    }
  }
  template <class T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <class E, class T>
  void put(const EnumMap<E, T>& map) {
    for (const T& value : map.values) put(value);
  }
  template <class K, class T>
  void put(const KindMap<K, T>& map) {
    put(static_cast<int>(std::ranges::distance(map)));
    for (const auto& [kind, value] : map) {
      put(kind);
      put(value);
    }
  }

  std::string finish() { return std::move(bytes_); }

 private:
  std::string bytes_;
};

class ImageReader {
 public:
  explicit ImageReader(std::string_view image) : next_(image.data()) {}

  void operator()(std::string_view /*key*/, auto& value, auto... /*rules*/) { get(value); }
  template <class... Options>
  void variant(std::variant<Options...>& value) {
    const auto chosen = take<std::size_t>();
    std::size_t index = 0;
    ((chosen == index++ ? get(value.template emplace<Options>()) : void()), ...);
  }

  template <class T>
  void get(T& value) {
    if constexpr (PlainBytes<T>) {
      std::memcpy(&value, skip(sizeof value), sizeof value);
    } else if constexpr (HasFields<T, ImageReader>) {
      T::fields(value, *this);
    } else if constexpr (requires { T::kIsWrittenAsText; }) {
      get(value.rows);
    } else {
      value.resize(take<int>());
      for (auto& element : value) get(element);
    }
  }
  template <class T>
  void get(std::optional<T>& value) {
    if (take<bool>()) get(value.emplace());
  }
  template <class E, class T>
  void get(EnumMap<E, T>& map) {
    for (T& value : map.values) get(value);
  }
  template <class K, class T>
  void get(KindMap<K, T>& map) {
    for (int left = take<int>(); left > 0; --left) {
      const K kind = take<K>();
      map.set(kind, take<T>());
    }
  }
  template <class K, class T>
  void get(Table<K, T>& table) {
    table = Table<K, T>(take<std::vector<T>>());
  }
  void get(std::string& text) {
    const int size = take<int>();
    text.assign(skip(size), size);
  }

  template <class T>
  T take() {
    T value{};
    get(value);
    return value;
  }

 private:
  const char* skip(std::size_t bytes) { return std::exchange(next_, next_ + bytes); }

  const char* next_;
};

}  // namespace emberdeep
