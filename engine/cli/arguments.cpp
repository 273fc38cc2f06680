#include "cli/arguments.hpp"

#include <algorithm>
#include <string_view>

namespace malpan {

std::vector<Argument> splitArguments(std::span<const std::string> arguments,
                                     std::vector<option> options) {
  using Kind = Argument::Kind;
  std::vector<std::string> words{"malpan"};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> argv(words.size() + 1);
  std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
  const int argc = static_cast<int>(words.size());
  options.push_back({});

  std::vector<Argument> split;
  optind = 0;  // Starts afresh
  while (true) {
    const char* word = argv[static_cast<std::size_t>(std::max(optind, 1))];
    int index = 0;
    // "+" stops at each word, which keeps the order, and ":" leaves the messages to us.
    switch (getopt_long(argc, argv.data(), "+:h", options.data(), &index)) {
      case -1: {
        const bool isLast = optind >= argc || std::string_view(word) == "--";
        for (const int end = isLast ? argc : optind + 1; optind < end; ++optind) {
          split.push_back({Kind::Word, words[static_cast<std::size_t>(optind)]});
        }
        if (isLast) return split;
        break;
      }
      case 'h': split.push_back({Kind::Option, "--help"}); break;
      case ':': split.push_back({Kind::MissingValue, word}); break;
      case '?': split.push_back({Kind::UnknownOption, word}); break;
      default:
        split.push_back({Kind::Option,
                         std::string("--") + options[static_cast<std::size_t>(index)].name,
                         optarg == nullptr ? "" : optarg});
    }
  }
}

}  // namespace malpan
