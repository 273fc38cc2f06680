#include "cli/decoding.hpp"

#include <iconv.h>
#ifdef MALPAN_UCHARDET
#include <uchardet.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

#include "base/utf8.hpp"
#include "cli/causes.hpp"
#include "cli/encoding_labels.hpp"
#include "pgn/causes.hpp"

namespace malpan {
namespace {

/// How much the detector is shown, from the first piece that is not ASCII.
constexpr std::size_t kDetectorBytes = std::size_t{512} << 10;

using Converter = std::shared_ptr<std::remove_pointer_t<iconv_t>>;

/// Null if iconv lacks the encoding.
Converter openConverter(std::string_view name) {
  iconv_t converter = iconv_open("UTF-8", std::string(name).c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return nullptr;
  return {converter, iconv_close};
}

/// Empty if it cannot tell.
std::string detectEncoding([[maybe_unused]] std::string_view sample) {
#ifdef MALPAN_UCHARDET
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), sample.data(), sample.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
#else
  return "";
#endif
}

/// Takes what it converts off `bytes`, which leaves at most the start of a character.
std::string convert(const Converter& converter, std::string& bytes, bool isLast) {
  std::string text;
  std::array<char, 4096> output{};
  char* from = bytes.data();
  std::size_t left = bytes.size();
  // The last call has no input, and gives out a letter that was waiting for its accent.
  for (bool flushed = !isLast; left > 0 || !flushed;) {
    char* to = output.data();
    std::size_t room = output.size();
    flushed = flushed || left == 0;
    errno = 0;
    const std::size_t status =
        iconv(converter.get(), left > 0 ? &from : nullptr, &left, &to, &room);
    const int failure = status == static_cast<std::size_t>(-1) ? errno : 0;
    text.append(output.data(), to);
    if (failure == EINVAL && !isLast) break;
    if (failure == 0 || failure == E2BIG || left == 0) continue;
    appendUtf8(text, U'\ufffd');
    ++from;
    --left;
  }
  bytes.erase(0, bytes.size() - left);
  return text;
}

class DecodedFile {
 public:
  DecodedFile(std::istream& input, Converter converter)
      : input_(&input), converter_(std::move(converter)) {}

  Result<TextPiece> operator()() {
    bytes_ += readPiece(*input_);
    std::optional<Error> warning;
    if (!converter_) {
      // A pipe cannot be read twice, and ASCII says nothing of the encoding.
      if (std::ranges::none_of(bytes_, [](char c) { return (c & 0x80) != 0; })) {
        return TextPiece{.text = std::exchange(bytes_, ""), .isLast = !*input_};
      }
      while (*input_ && bytes_.size() < kDetectorBytes) bytes_ += readPiece(*input_);
      // The sample must not end within a character.
      const std::size_t end = *input_ ? bytes_.find_last_of(" \r\n") : bytes_.size();
      const std::string_view sample = std::string_view(bytes_).substr(0, end);
      // uchardet takes UTF-8 with few accents, as Malpan writes it, for something else.
      const bool isGuess = !isUtf8(sample);
      const std::string name = isGuess ? detectEncoding(sample) : "UTF-8";
      if (!name.empty()) converter_ = openConverter(iconvNameOf(name).value_or(name));
      if (!converter_) return Error{cause::kEncodingNotFound};
      if (isGuess && name != "UTF-16") warning = Error{cause::kEncodingGuessed, {.text = name}};
    }
    const bool isLast = !*input_;
    return TextPiece{
        .text = convert(converter_, bytes_, isLast), .isLast = isLast, .warning = warning};
  }

 private:
  std::istream* input_;
  Converter converter_;
  std::string bytes_;
};

}  // namespace

Result<TextSource> decodeFile(std::istream& input, const std::string& label) {
  const std::optional<std::string_view> name = iconvNameOf(label);
  const Converter converter = name ? openConverter(*name) : nullptr;
  if (!label.empty() && !converter) return Error{cause::kUnknownEncoding, {.input = label}};
  return TextSource(DecodedFile(input, converter));
}

}  // namespace malpan
