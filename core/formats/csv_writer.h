#pragma once

#include "scene/box.h"

#include <QString>

#include <string>

class QIODevice;

namespace stakeout::formats {

/// Text as one CSV field: quoted where needed, and behind an apostrophe if a spreadsheet would run it as a formula.
std::string csvField(const QString& text);
/// Takes that apostrophe off again.
QString withoutFormulaGuard(QString text);

/// Writes comma-separated rows. Numbers take the fewest digits that read back exactly.
class CsvWriter {
public:
    explicit CsvWriter(QIODevice& device) : m_device(device) {}

    /// A QString is made safe with csvField; other text is written as it is.
    template <typename... Values>
    void row(const Values&... values) {
        (append(values), ...);
        endRow();
    }
    /// Call it after the last row. Throws Error if the device takes no more.
    void flush();

private:
    void append(std::string_view field);
    void append(const char* field) { append(std::string_view(field)); }
    void append(const QString& text) { append(csvField(text)); }
    void append(int number);
    void append(double number);
    void append(const Box& box);
    void endRow();

    QIODevice& m_device;
    std::string m_pending;
};

} // namespace stakeout::formats
