#include "formats/date_text.h"

#include "scene/error.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

namespace stakeout::formats {
namespace {

QRegularExpressionMatch matchYearLast(const QString& text) {
    static const QRegularExpression yearLast(R"(^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d))");
    return yearLast.match(text);
}

QDate dateFromText(const QString& text, DateOrder order) {
    if (const QRegularExpressionMatch match = matchYearLast(text); match.hasMatch()) {
        const int first = match.captured(1).toInt();
        const int second = match.captured(3).toInt();
        const int year = match.captured(4).toInt() + (match.capturedLength(4) == 2 ? 2000 : 0);
        if (order == DateOrder::Unknown) {
            order = dateOrderOf(text);
        }
        if (order == DateOrder::Unknown && first != second) {
            throw Error(
                Text::tr("\"%1\" could have the day or the month first. Write it like 2018-03-05 13:10:00.").arg(text));
        }
        return order == DateOrder::DayFirst ? QDate(year, second, first) : QDate(year, first, second);
    }
    static const QRegularExpression punctuation(R"([-/.,\s]+)");
    const QString words = QString(text).replace(punctuation, " ").trimmed();
    for (const char* pattern : {"yyyy M d", "yyyyMMdd", "d MMM yyyy", "d MMMM yyyy", "MMM d yyyy", "MMMM d yyyy"}) {
        if (const QDate date = QLocale::c().toDate(words, pattern); date.isValid()) {
            return date;
        }
    }
    return {};
}

} // namespace

DateOrder dateOrderOf(const QString& text) {
    const QRegularExpressionMatch match = matchYearLast(text);
    if (match.captured(1).toInt() > 12 || match.captured(2) == ".") {
        return DateOrder::DayFirst;
    }
    return match.captured(3).toInt() > 12 ? DateOrder::MonthFirst : DateOrder::Unknown;
}

UtcTime timeFromText(const QString& text, const QString& timeZone, DateOrder order) {
    static const QRegularExpression layout(
        R"(^(?<date>.+?)(?:[T_,\s]+(?<h>\d\d?):(?<m>\d\d)(?::(?<s>\d\d)(?:[.,](?<part>\d+))?)?\s*(?<half>[AP]M)?)"
        R"(\s*(?<utc>Z|UTC|GMT)?\s*(?:(?<sign>[-+])(?<oh>\d\d?):?(?<om>\d\d)?)?)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = layout.match(text.simplified());
    const auto number = [&](const char* group) { return match.captured(group).toInt(); };
    const QString half = match.captured("half").toUpper();
    const int hour = half.isEmpty() ? number("h") : number("h") % 12 + (half == "PM" ? 12 : 0);
    const QTime time(hour, number("m"), number("s"), match.captured("part").leftJustified(3, '0', true).toInt());
    const QDate date = dateFromText(match.captured("date"), order);

    const bool hasOffset = match.hasCaptured("utc") || match.hasCaptured("sign");
    const int offset = (match.captured("sign") == "-" ? -60 : 60) * (60 * number("oh") + number("om"));
    const QDateTime moment = hasOffset || timeZone.isEmpty() ? QDateTime(date, time, Qt::OffsetFromUTC, offset)
                                                             : QDateTime(date, time, QTimeZone(timeZone.toUtf8()));
    if (!time.isValid() || !moment.isValid()) {
        throw Error(Text::tr("\"%1\" is not a date and time. Write it like 2018-03-05 13:10:00.").arg(text.left(60)));
    }
    return UtcTime(std::chrono::milliseconds(moment.toMSecsSinceEpoch()));
}

QString isoTextOf(UtcTime time) {
    const QDateTime moment = QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), Qt::UTC);
    return moment.toString(moment.time().msec() == 0 ? Qt::ISODate : Qt::ISODateWithMs).chopped(1);
}

} // namespace stakeout::formats
