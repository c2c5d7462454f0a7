#include "formats/csv_writer.h"

#include "scene/error.h"

#include <QIODevice>
#include <QRegularExpression>

#include <array>
#include <charconv>

namespace stakeout::formats {
namespace {

bool needsFormulaGuard(const QString& text) {
    static const QRegularExpression formula(R"(^(?!-\d+$)'*\s*[-=+@])");
    return formula.match(text).hasMatch();
}

} // namespace

std::string csvField(const QString& text) {
    static const QRegularExpression needsQuotes(R"([",;\t\r\n]|^\s|\s$)");
    QString field = needsFormulaGuard(text) ? '\'' + text : text;
    if (field.contains(needsQuotes)) {
        field = '"' + field.replace('"', "\"\"") + '"';
    }
    return field.toStdString();
}

QString withoutFormulaGuard(QString text) {
    if (text.startsWith('\'') && needsFormulaGuard(text.sliced(1))) {
        text.remove(0, 1);
    }
    return text;
}

void CsvWriter::append(std::string_view field) {
    m_pending.append(field).push_back(',');
}

void CsvWriter::append(int number) {
    std::array<char, 16> digits{};
    append(std::string_view(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr));
}

void CsvWriter::append(double number) {
    if (std::abs(number) < 1e9 && number == int(number)) {
        append(int(number));
        return;
    }
    std::array<char, 32> digits{};
    append(std::string_view(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr));
}

void CsvWriter::append(const Box& box) {
    for (const double value : {box.x, box.y, box.w, box.h}) {
        append(value);
    }
}

void CsvWriter::endRow() {
    m_pending.back() = '\n';
    if (m_pending.size() > 1 << 16) {
        flush();
    }
}

void CsvWriter::flush() {
    if (m_device.write(m_pending.data(), qint64(m_pending.size())) != qint64(m_pending.size())) {
        throw Error(Text::tr("The results could not be written: %1.").arg(m_device.errorString()));
    }
    m_pending.clear();
}

} // namespace stakeout::formats
