#pragma once

#include "formats/fields.h"
#include "formats/text_file.h"
#include "scene/box.h"
#include "scene/units.h"

#include <QStringList>

#include <array>

namespace stakeout::formats {

/// A column's place from 0, or -1 where the file has none, and its name for messages.
struct Column {
    int index = -1;
    const char* name = "";

    explicit operator bool() const { return index >= 0; }
};

using BoxColumns = std::array<Column, 4>;

/// Four neighbouring columns that hold x, y, w and h.
BoxColumns sizeColumnsFrom(int first);
/// Four neighbouring columns that hold left, top, right and bottom.
BoxColumns cornerColumnsFrom(int first);

/// A heading in lower case, with only its letters and digits, and under its usual name: "Track ID" is "track".
QString canonicalHeading(std::string_view heading);

/// Whether canonical headings include one of some names, which are separated by bars.
bool hasHeading(const QStringList& headings, const QString& names);

/// The rows of a delimited text file, however it was saved. A value that is not what is asked for throws an Error
/// that names the line and the column.
class Table {
public:
    explicit Table(TextFile& file);

    /// Moves past any title to the row that has all of these headings. "a|b" asks for either.
    void readHeader(const QStringList& required);
    /// For layouts with no header: moves past any title or headings to the first row of numbers.
    void skipToNumbers() { m_skipsText = true; }
    /// The first of these names that the header has. The others are separated by bars.
    Column column(const char* name, const char* otherNames = "") const;
    const std::vector<std::string>& headerRow() const { return m_headerRow; }
    char separator() const { return m_dialect.separator; }
    BoxColumns boxColumns() const { return {column("x"), column("y"), column("w", "width"), column("h", "height")}; }

    /// Moves to the next row, past empty ones, comments and repeats of the header.
    bool next();
    int size() const { return int(m_splitter.fields().size()); }
    std::int64_t line() const { return m_file.lineNumber(); }
    [[noreturn]] void fail(const QString& problem) const { m_file.fail(problem); }

    /// Empty where the row or the file has no such column.
    std::string_view text(Column column) const {
        return column && column.index < size() ? m_splitter.fields()[std::size_t(column.index)] : std::string_view();
    }
    /// Text that must not be empty.
    std::string_view requiredText(Column column) const;
    QString name(Column column) const;
    std::optional<double> numberIfAny(Column column) const { return m_dialect.number(text(column)); }
    double number(Column column, bool whole = false) const;
    double numberOr(Column column, double fallback) const { return text(column).empty() ? fallback : number(column); }
    std::int32_t integer(Column column, std::int32_t least, std::int32_t most) const;
    Frame frame(Column column) const;
    Box box(const BoxColumns& columns) const;
    Box corners(const BoxColumns& columns) const;

private:
    bool readRow();
    bool isRowToSkip();

    TextFile& m_file;
    Dialect m_dialect;
    FieldSplitter m_splitter;
    QStringList m_headings;
    std::vector<std::string> m_headerRow;
    bool m_skipsText = false;
};

/// Whether a row holds data rather than a title or headings: it has four numbers, or starts with two.
bool isRowOfNumbers(const Fields& fields);

/// A name from a file. It throws, naming the line, unless the name is UTF-8 of a sane length.
QString checkedName(std::string_view text, const TextFile& file);
/// It throws, naming the line, if the box has a negative size or lies absurdly far out.
Box checkedBox(const Box& box, const TextFile& file, std::int64_t line = 0);
/// Sizes are rounded to a millionth, so that 234.81 - 210.55 is 24.26.
Box boxFromCorners(double left, double top, double right, double bottom);

} // namespace stakeout::formats
