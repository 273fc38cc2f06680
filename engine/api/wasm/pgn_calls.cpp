#include <emscripten/bind.h>

#include "api/wasm/causes.hpp"
#include "api/wasm/tree_calls.hpp"
#include "api/wasm/values.hpp"
#include "pgn/causes.hpp"
#include "report/pgn_report.hpp"

namespace malpan::js {
namespace {

class ReaderHandle {
 public:
  /// JavaScript writes the next piece of UTF-8 straight into the memory that this returns.
  Js<"Uint8Array"> reserve(unsigned size) {
    piece_.resize(size);
    return val(
        emscripten::typed_memory_view(size, reinterpret_cast<unsigned char*>(piece_.data())));
  }

  Answer<"void"> append(bool isLast) {
    const Result<Done> appended = reader_.append(piece_);
    if (!appended) return refuse(appended.error());
    if (isLast) reader_.finish();
    return success(val::undefined());
  }

  /// The next game's entry as JSON, or nothing if the text so far holds no more.
  std::string next() {
    entry_ = reader_.next();
    return entry_ ? reportEntry(language, *entry_) : "";
  }

  Answer<"Tree"> tree() const {
    return entry_ ? success(handleOf(entry_->game)) : refuse({cause::kNoGameInText});
  }
  unsigned unreadBytes() const { return static_cast<unsigned>(reader_.unreadBytes()); }

 private:
  std::string piece_;
  PgnReader reader_;
  std::optional<PgnEntry> entry_;
};

Js<"Refusal"> unknownEncoding(const std::string& label) {
  return refuse({cause::kUnknownEncoding, {.input = label}});
}

Js<"Refusal"> detectorUnavailable() { return refuse({cause::kDetectorUnavailable}); }

}  // namespace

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
