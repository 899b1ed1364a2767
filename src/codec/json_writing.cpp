#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/algorithms.hpp"
#include "codec/json.hpp"

namespace emberdeep {
namespace {

using LibraryValue = nlohmann::ordered_json;

LibraryValue to_library_value(const Node& node) {
  return match(
      node.value(), [](std::monostate) { return LibraryValue(); },
      [](const Node::List& list) {
        LibraryValue array = LibraryValue::array();
        for (const Node& element : list) array.push_back(to_library_value(element));
        return array;
      },
      [](const Node::Members& members) {
        LibraryValue::object_t object;
        object.reserve(members.size());
        for (const auto& [key, value] : members) object.emplace_back(key, to_library_value(value));
        return LibraryValue(std::move(object));
      },
      [](const Node::Date& date) { return LibraryValue(date.written); },
      [](const auto& scalar) { return LibraryValue(scalar); });
}

std::string library_json(const LibraryValue& scalar) {
  return scalar.dump(-1, ' ', false, LibraryValue::error_handler_t::replace);
}

// Plain ASCII needs no escapes, and is nearly all that the game writes.
void append_text(const std::string& text, std::string& out) {
  unsigned needs_escapes = 0;
  for (const unsigned char byte : text)
    needs_escapes |= static_cast<unsigned>(byte < ' ' || byte > '~' || byte == '"' || byte == '\\');
  if (needs_escapes != 0) {
    out += library_json(text);
  } else {
    out += '"';
    out += text;
    out += '"';
  }
}

// The library can only write a tree of its own, and building one for every reply doubles the time
// of an agent's request. So this writes the punctuation, and leaves escapes and decimals to it.
void append_json(const Node& node, std::string& out) {
  const auto append_all = [&](const auto& entries, char open, char close, const auto& append_one) {
    out += open;
    for (const auto& entry : entries) {
      if (&entry != entries.data()) out += ',';
      append_one(entry);
    }
    out += close;
  };
  match(
      node.value(), [&](std::monostate) { out += "null"; },
      [&](bool flag) { out += flag ? "true" : "false"; },
      [&](std::int64_t number) {
        const fmt::format_int digits(number);
        out.append(digits.data(), digits.size());
      },
      [&](double number) { out += library_json(number); },
      [&](const std::string& text) { append_text(text, out); },
      [&](const Node::Date& date) { append_text(date.written, out); },
      [&](const Node::List& list) {
        append_all(list, '[', ']', [&](const Node& element) { append_json(element, out); });
      },
      [&](const Node::Members& members) {
        append_all(members, '{', '}', [&](const Node::Member& member) {
          append_text(member.key, out);
          append_json(member.value, out += ':');
        });
      });
}

// Breaks a list or table that is too long for its line into a line for each entry.
void lay_out(const Node& node, std::size_t indent, std::string& out) {
  constexpr std::size_t kLineWidth = 100;
  const std::string line = to_json(node);
  const auto* list = node.as<Node::List>();
  const auto* members = node.as<Node::Members>();
  const bool has_entries = (list && !list->empty()) || (members && !members->empty());
  if (!has_entries || indent + line.size() <= kLineWidth) {
    out += line;
    return;
  }
  char separator = line.front();
  const auto begin_entry = [&] {
    out.append(1, std::exchange(separator, ',')).append("\n").append(indent + 1, ' ');
  };
  if (list) {
    for (const Node& element : *list) {
      begin_entry();
      lay_out(element, indent + 1, out);
    }
  } else {
    for (const auto& [key, value] : *members) {
      begin_entry();
      append_text(key, out);
      lay_out(value, indent + 1, out += ": ");
    }
  }
  out.append("\n").append(indent, ' ').append(1, line.back());
}

}  // namespace

std::string to_json(const Node& node) {
  constexpr std::size_t kUsualLine = 512;
  std::string text;
  text.reserve(kUsualLine);
  append_json(node, text);
  return text;
}

std::string to_readable_json(const Node& node) {
  std::string text;
  lay_out(node, 0, text);
  return text + "\n";
}

std::string to_cbor(const Node& node) {
  std::string bytes;
  LibraryValue::to_cbor(to_library_value(node), bytes);
  return bytes;
}

}  // namespace emberdeep
