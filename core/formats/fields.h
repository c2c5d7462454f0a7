#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;

namespace stakeout::formats {

using Fields = std::vector<std::string_view>;

/// Splits lines into fields, without their quotes and surrounding blanks. A space as separator means any run of blanks.
class FieldSplitter {
public:
    explicit FieldSplitter(char separator);

    /// False if a quoted field runs on, so that the row needs the next line as well.
    bool split(std::string_view line);
    /// Valid as long as the line is, and until the next split.
    const Fields& fields() const { return m_fields; }

private:
    bool splitQuoted(std::string_view line);

    char m_separator;
    Fields m_fields;
    std::unique_ptr<csv_parser, void (*)(csv_parser*)> m_parser;
    std::vector<std::string> m_unquoted;
    bool m_insideQuotes = false;
};

/// How a table was saved: spreadsheets follow their user's language.
struct Dialect {
    enum class Decimal : std::uint8_t { Unknown, Point, Comma };

    char separator = ',';
    Decimal decimal = Decimal::Unknown;

    /// Nothing if it is not a finite number, or could be either of two ("1,234").
    /// Knowing that it should be `whole` can settle which.
    std::optional<double> number(std::string_view text, bool whole = false) const;
    /// Whether it is a number in any dialect.
    static bool looksNumeric(std::string_view text);
};

/// The dialect under which the start of a file holds the most numbers.
Dialect dialectOf(std::string_view head);

/// The first rows of a file that are not empty.
std::vector<std::vector<std::string>> sampleRows(std::string_view head, char separator);

std::string_view trimmedView(std::string_view text);

} // namespace stakeout::formats
