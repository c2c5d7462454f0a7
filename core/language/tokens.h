#pragma once

#include "language/morphology.h"
#include "language/reading.h"

namespace stakeout::language {

struct Token {
    enum class Type : std::uint8_t { End, Word, Number, Quoted, Clock, Date, Instant, Sign };

    Type type = Type::End;
    /// As typed, without quotation marks.
    QString text;
    TextSpan span;
    /// In lower case, and empty for a quotation. Signs and short forms are spelled one way: "&" is "and".
    std::string word;
    Stem stem;
};

/// A hyphen between words is a space.
std::vector<Token> tokensOf(const QString& text);
/// The words of a name, as a pattern that Cursor matches.
std::string patternOf(const QString& name);

} // namespace stakeout::language
