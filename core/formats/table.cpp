#include "formats/table.h"

#include "formats/csv_writer.h"
#include "formats/limits.h"
#include "scene/error.h"

#include <QHash>

#include <cmath>

namespace stakeout::formats {

BoxColumns sizeColumnsFrom(int first) {
    return {{{first, "x"}, {first + 1, "y"}, {first + 2, "w"}, {first + 3, "h"}}};
}

BoxColumns cornerColumnsFrom(int first) {
    return {{{first, "x1"}, {first + 1, "y1"}, {first + 2, "x2"}, {first + 3, "y2"}}};
}

QString canonicalHeading(std::string_view heading) {
    static const QHash<QString, QString> usual{{"trackid", "track"},
                                               {"trackerid", "track"},
                                               {"videoname", "video"},
                                               {"videoid", "video"},
                                               {"frameid", "frame"},
                                               {"framenumber", "frame"},
                                               {"confidence", "score"},
                                               {"conf", "score"},
                                               {"left", "x"},
                                               {"top", "y"},
                                               {"framerate", "fps"},
                                               {"cameraid", "camera"},
                                               {"starttime", "start"},
                                               {"firstframe", "startframe"},
                                               {"lastframe", "endframe"}};
    QString name;
    // A unit in brackets is not part of the name.
    for (const QChar c : QString::fromUtf8(heading.substr(0, heading.find_first_of("([")))) {
        if (c.isLetterOrNumber()) {
            name += c.toLower();
        }
    }
    return usual.value(name, name);
}

bool hasHeading(const QStringList& headings, const QString& names) {
    return std::ranges::any_of(
        names.split('|'), [&](const QString& name) { return headings.contains(canonicalHeading(name.toStdString())); });
}

Table::Table(TextFile& file) : m_file(file), m_dialect(dialectOf(file.head())), m_splitter(m_dialect.separator) {}

void Table::readHeader(const QStringList& required) {
    constexpr int longestTitle = 50;
    QStringList fewestMissing = required;
    std::int64_t likeliestLine = 1;
    for (int row = 0; row < longestTitle && readRow(); ++row) {
        m_headings.clear();
        std::ranges::transform(m_splitter.fields(), std::back_inserter(m_headings), canonicalHeading);
        QStringList missing = required;
        missing.removeIf([&](const QString& names) { return hasHeading(m_headings, names); });
        if (missing.isEmpty()) {
            m_headerRow.assign(m_splitter.fields().begin(), m_splitter.fields().end());
            return;
        }
        if (missing.size() < fewestMissing.size()) {
            fewestMissing = missing;
            likeliestLine = line();
        }
    }
    for (QString& names : fewestMissing) {
        names = names.section('|', 0, 0);
    }
    m_file.fail(Text::tr("the header lacks these columns: %1.").arg(fewestMissing.join(", ")), likeliestLine);
}

Column Table::column(const char* name, const char* otherNames) const {
    for (const QString& candidate : (QString(name) + '|' + otherNames).split('|', Qt::SkipEmptyParts)) {
        const QString heading = canonicalHeading(candidate.toStdString());
        if (m_headings.count(heading) > 1) {
            fail(Text::tr("the header has two columns for \"%1\". Remove or rename one.").arg(candidate));
        }
        if (m_headings.contains(heading)) {
            return {int(m_headings.indexOf(heading)), name};
        }
    }
    return {-1, name};
}

bool Table::readRow() {
    std::int64_t openedAt = 0;
    std::size_t bytes = 0;
    while (const std::optional<std::string_view> text = m_file.nextLine()) {
        if (m_splitter.split(*text)) {
            if (size() > 0) {
                return true;
            }
            openedAt = 0;
        } else if (openedAt == 0) {
            openedAt = line();
        } else if (bytes += text->size() + 1; bytes > maxLineBytes) {
            break;
        }
    }
    if (openedAt > 0) {
        m_file.fail(Text::tr("a quotation mark is never closed."), openedAt);
    }
    return false;
}

bool Table::isRowToSkip() {
    const Fields& fields = m_splitter.fields();
    if (m_headerRow.empty()) {
        m_skipsText = m_skipsText && !isRowOfNumbers(fields);
        return m_skipsText || fields.front().starts_with('#');
    }
    // A video's name may start with # too.
    return (fields.front().starts_with('#') && fields.size() < 3) || std::ranges::equal(fields, m_headerRow);
}

bool Table::next() {
    while (readRow()) {
        if (isRowToSkip()) {
            continue;
        }
        if (!m_headerRow.empty() && m_splitter.fields().size() > m_headerRow.size()) {
            fail(Text::tr("the row has more fields than the header. Put quotation marks around any value that holds "
                          "the separator."));
        }
        return true;
    }
    return false;
}

std::string_view Table::requiredText(Column column) const {
    const std::string_view value = text(column);
    if (value.empty()) {
        fail(Text::tr("%1 is missing. Fill it in, or remove the row.").arg(column.name));
    }
    return value;
}

QString Table::name(Column column) const {
    return checkedName(requiredText(column), m_file);
}

double Table::number(Column column, bool whole) const {
    const std::string_view value = requiredText(column);
    if (const std::optional<double> parsed = m_dialect.number(value, whole)) {
        return *parsed;
    }
    if (Dialect::looksNumeric(value)) {
        fail(Text::tr("%1 is \"%2\", where the mark could be for thousands or for decimals. Write numbers like 1234.5 "
                      "throughout.")
                 .arg(column.name, excerptOf(value)));
    }
    fail(Text::tr("%1 is \"%2\", which is not a plain number. Write it like 1234.5.")
             .arg(column.name, excerptOf(value)));
}

std::int32_t Table::integer(Column column, std::int32_t least, std::int32_t most) const {
    const double value = number(column, true);
    if (value < least || value > most || value != double(std::int32_t(value))) {
        fail(Text::tr("%1 is \"%2\", but must be a whole number from %3 to %4.")
                 .arg(column.name, excerptOf(text(column)), QString::number(least), QString::number(most)));
    }
    return std::int32_t(value);
}

Frame Table::frame(Column column) const {
    return Frame(integer(column, 0, maxFrameNumber));
}

Box Table::box(const BoxColumns& columns) const {
    return checkedBox({number(columns[0]), number(columns[1]), number(columns[2]), number(columns[3])}, m_file);
}

Box Table::corners(const BoxColumns& columns) const {
    const std::array values{number(columns[0]), number(columns[1]), number(columns[2]), number(columns[3])};
    return checkedBox(boxFromCorners(values[0], values[1], values[2], values[3]), m_file);
}

bool isRowOfNumbers(const Fields& fields) {
    return std::ranges::count_if(fields, Dialect::looksNumeric) >= 4 ||
           (fields.size() > 2 && Dialect::looksNumeric(fields[0]) && Dialect::looksNumeric(fields[1]));
}

QString checkedName(std::string_view text, const TextFile& file) {
    if (text.size() > maxNameBytes) {
        file.fail(Text::tr("the name \"%2\" is longer than %1 bytes.").arg(maxNameBytes).arg(excerptOf(text)));
    }
    if (!QByteArrayView(text).isValidUtf8()) {
        file.fail(Text::tr("\"%1\" is not UTF-8 text. Save the file as CSV (UTF-8).").arg(excerptOf(text)));
    }
    return withoutFormulaGuard(QString::fromUtf8(text));
}

Box checkedBox(const Box& box, const TextFile& file, std::int64_t line) {
    if (box.w < 0 || box.h < 0) {
        file.fail(Text::tr("the box has a negative width or height. Correct it, or remove the row."), line);
    }
    const auto isSane = [](double value) { return std::abs(value) <= maxCoordinate; };
    if (!isSane(box.x) || !isSane(box.y) || !isSane(box.w) || !isSane(box.h)) {
        file.fail(Text::tr("the box lies beyond %1 pixels. Correct it, or remove the row.").arg(maxCoordinate), line);
    }
    return box;
}

Box boxFromCorners(double left, double top, double right, double bottom) {
    const auto rounded = [](double value) { return std::round(value * 1e6) / 1e6; };
    return {left, top, rounded(right - left), rounded(bottom - top)};
}

} // namespace stakeout::formats
