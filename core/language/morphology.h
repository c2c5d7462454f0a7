#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace stakeout::language {

/// `S` is a plural noun or a verb's third person. `Past` is also the past participle.
enum class WordForm : std::uint8_t { Base, S, Ing, Past };

/// What all forms of a word share. It need not be a word itself: that of "leave" and "left" is "leav".
struct Stem {
    std::string letters;
    WordForm form = WordForm::Base;
};

/// Suffix stripping, as in step 1 of Porter's stemmer, with a table of irregular forms. The word is in lower case.
Stem stemOf(std::string_view word);

/// "gets" or "getting", from "get". Any other form is left as it is.
std::string conjugated(std::string_view verb, WordForm form);

} // namespace stakeout::language
