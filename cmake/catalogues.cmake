# Writes a source that holds the engine's messages in every language, so that a program is one file.
#   cmake -DFROM=locales -DTO=catalogues.cpp -P catalogues.cmake

cmake_minimum_required(VERSION 3.21)

function(keys_of json result)
  set(keys "")
  string(JSON count LENGTH "${json}")
  math(EXPR last "${count} - 1")
  foreach(index RANGE ${last})
    string(JSON key MEMBER "${json}" ${index})
    list(APPEND keys ${key})
  endforeach()
  set(${result} ${keys} PARENT_SCOPE)
endfunction()

file(READ ${FROM}/languages.json languages)
keys_of("${languages}" tags)
foreach(tag IN LISTS tags)
  set(all_keys "")
  foreach(name engine engine-coach engine-program)
    file(READ ${FROM}/${tag}/${name}.json json)
    keys_of("${json}" keys)
    foreach(key IN LISTS keys)
      string(JSON message_${key} GET "${json}" ${key})
    endforeach()
    list(APPEND all_keys ${keys})
  endforeach()

  list(SORT all_keys)
  string(MAKE_C_IDENTIFIER "messages_${tag}" array)
  string(APPEND arrays "  static constexpr Message ${array}[] = {\n")
  foreach(key IN LISTS all_keys)
    string(APPEND arrays "    {\"${key}\", R\"icu(${message_${key}})icu\"},\n")
  endforeach()
  string(APPEND arrays "  };\n")
  string(APPEND catalogues "{\"${tag}\", ${array}}, ")
endforeach()

file(WRITE ${TO} "#include \"messages/languages.hpp\"

std::span<const malpan::Catalogue> malpan::builtInLanguages() {
${arrays}  static constexpr Catalogue catalogues[] = {${catalogues}};
  return catalogues;
}
")
