#include <emscripten/bind.h>

#include "api/wasm/tree_calls.hpp"
#include "api/wasm/values.hpp"
#include "base/memory.hpp"
#include "pgn/causes.hpp"
#include "report/pgn_report.hpp"
#include "rules/causes.hpp"

namespace malpan::js {
namespace {

val viewOf(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(),
                                           reinterpret_cast<const unsigned char*>(bytes.data())));
}

class ReaderHandle {
 public:
  /// JavaScript writes the file straight into the memory that this returns.
  Answer<"Uint8Array"> reserve(double size) {
    if (size > kMaxPgnBytes) return refuse({cause::kFileTooLarge, {.number = kMaxPgnMegabytes}});
    const auto bytes = static_cast<std::size_t>(size);
    // The file, and as much again to read it in.
    if (!canAllocate(2 * bytes)) {
      return refuse({cause::kOutOfMemory, {.number = static_cast<int>(2 * bytes / kMegabyte) + 1}});
    }
    text_.resize(bytes);
    return success(viewOf(text_));
  }

  /// `korean` turns CP949 bytes into a string, if the platform can.
  Answer<"void"> open(const Js<"((bytes: Uint8Array) => string) | undefined">& korean) {
    Result<std::string> prepared = preparePgn(std::move(text_));
    if (!prepared) return refuse(prepared.error());
    text_ = prepared.take();
    KoreanDecoder decoder;
    if (!korean.isUndefined()) {
      decoder = [korean](std::string_view bytes) {
        return korean(viewOf(bytes)).as<std::string>();
      };
    }
    reader_.emplace(text_, std::move(decoder));
    return success(val::undefined());
  }

  /// The next game's entry as JSON, or nothing after the last.
  std::string next() {
    entry_ = reader_ ? reader_->next() : std::nullopt;
    return entry_ ? reportEntry(language, *entry_) : "";
  }

  Answer<"Tree"> tree() const {
    return entry_ ? success(handleOf(entry_->game)) : refuse({cause::kNoGameInText});
  }
  double progress() const { return reader_ ? reader_->progress() : 0; }

 private:
  std::string text_;
  std::optional<PgnReader> reader_;
  std::optional<PgnEntry> entry_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(pgn) {
  emscripten::class_<ReaderHandle>("PgnReader")
      .constructor<>()
      .function("reserve", &ReaderHandle::reserve)
      .function("open", &ReaderHandle::open)
      .function("next", &ReaderHandle::next)
      .function("tree", &ReaderHandle::tree)
      .function("progress", &ReaderHandle::progress);
}

}  // namespace malpan::js
