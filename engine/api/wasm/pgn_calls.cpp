#include <emscripten/bind.h>

#include "api/wasm/causes.hpp"
#include "api/wasm/tree_calls.hpp"
#include "api/wasm/values.hpp"
#include "pgn/causes.hpp"
#include "report/pgn_report.hpp"

namespace malpan::js {
namespace {

val bytesOf(std::string& text) {
  return val(
      emscripten::typed_memory_view(text.size(), reinterpret_cast<unsigned char*>(text.data())));
}

class ReaderHandle {
 public:
  /// JavaScript writes the next piece of UTF-8 straight into the memory that this returns.
  Js<"Uint8Array"> reserve(unsigned size) {
    if (size > piece_.size()) piece_.resize(size);
    return bytesOf(piece_);
  }

  Answer<"void"> append(unsigned size, bool isLast) {
    const Result<Done> appended = reader_.append(std::string_view(piece_).substr(0, size));
    if (!appended) return refuse(appended.error());
    if (isLast) reader_.finish();
    return success(val::undefined());
  }

  /// The next game's entry as JSON in UTF-8, which lasts until the next call. It is null if the
  /// text so far holds no more.
  Js<"Uint8Array"> next() {
    entry_ = reader_.next();
    json_ = entry_ ? reportEntry(language, *entry_) : "null";
    return bytesOf(json_);
  }

  Answer<"Tree"> tree() const {
    return entry_ ? success(handleOf(entry_->game)) : refuse({cause::kNoGameInText});
  }
  unsigned unreadBytes() const { return static_cast<unsigned>(reader_.unreadBytes()); }

 private:
  std::string piece_;
  std::string json_;
  PgnReader reader_;
  std::optional<PgnEntry> entry_;
};

Js<"Refusal"> unknownEncoding(const std::string& label) {
  return refuse({cause::kUnknownEncoding, {.input = label}});
}

Js<"Refusal"> detectorUnavailable() { return refuse({cause::kDetectorUnavailable}); }

}  // namespace

Result<PgnGame> firstGameOf(const val& options) {
  PgnReader reader;
  const Result<Done> appended = reader.append(options["pgn"].as<std::string>());
  if (!appended) return appended.error();
  reader.finish();
  std::optional<PgnEntry> entry = reader.next();
  if (!entry) return Error{cause::kNoGameInText};
  if (entry->error) return *entry->error;
  return std::move(entry->game);
}

EMSCRIPTEN_BINDINGS(pgn) {
  emscripten::class_<ReaderHandle>("PgnReader")
      .constructor<>()
      .function("reserve", &ReaderHandle::reserve)
      .function("append", &ReaderHandle::append)
      .function("next", &ReaderHandle::next)
      .function("tree", &ReaderHandle::tree)
      .function("unreadBytes", &ReaderHandle::unreadBytes);
  emscripten::function("unknownEncoding", &unknownEncoding);
  emscripten::function("detectorUnavailable", &detectorUnavailable);
}

}  // namespace malpan::js
