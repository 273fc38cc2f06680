#include "messages/particles.hpp"

#include <array>

#include "base/utf8.hpp"

namespace malpan::korean {
namespace {

// Unicode orders syllables so that the final consonant is the remainder by 28.
constexpr char32_t kFinals = 28;
constexpr char32_t kNoFinal = 0;
constexpr char32_t kFinalRieul = 8;

struct Forms {
  std::string_view afterConsonant;
  std::string_view afterVowel;
};

constexpr std::array<Forms, 5> kParticles{
    {{"은", "는"}, {"이", "가"}, {"을", "를"}, {"과", "와"}, {"으로", "로"}}};

char32_t finalOf(std::string_view word) {
  constexpr std::u32string_view kDigitsAloud = U"영일이삼사오육칠팔구";
  std::u32string letters = decodeUtf8(word);
  while (!letters.empty() && (letters.back() == '+' || letters.back() == '#')) letters.pop_back();
  if (letters.empty()) return kNoFinal;

  char32_t last = letters.back();
  if (last >= '0' && last <= '9') last = kDigitsAloud[last - '0'];
  if (last == 'N') last = U'엔';
  if (last == 'R') last = U'알';
  return last >= U'가' && last <= U'힣' ? (last - U'가') % kFinals : kNoFinal;
}

}  // namespace

std::string_view particleAfter(std::string_view word, std::string_view particle) {
  const char32_t final = finalOf(word);
  const bool asAfterVowel = final == kNoFinal || (particle == "로" && final == kFinalRieul);
  for (const Forms& forms : kParticles) {
    if (particle == forms.afterConsonant || particle == forms.afterVowel) {
      return asAfterVowel ? forms.afterVowel : forms.afterConsonant;
    }
  }
  return particle;
}

}  // namespace malpan::korean
