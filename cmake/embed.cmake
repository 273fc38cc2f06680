# Writes a source that holds a file of data, so that the native program is one file.
#   cmake -DFROM=malpan.nnue -DTO=network_file.cpp -DFUNCTION=builtInNetworkFile -P embed.cmake

file(READ ${FROM} digits HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
file(WRITE ${TO} "#include \"cli/built_in_network.hpp\"

std::string_view malpan::${FUNCTION}() {
  static const unsigned char bytes[] = {${bytes}};
  return {reinterpret_cast<const char*>(bytes), sizeof bytes};
}
")
