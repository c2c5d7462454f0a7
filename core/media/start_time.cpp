#include "media/start_time.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTimeZone>

namespace stakeout::media {
namespace {

UtcTime utcTimeOf(const QDateTime& time) {
    return UtcTime(std::chrono::milliseconds(time.toMSecsSinceEpoch()));
}

bool differOnlyByZone(UtcTime a, UtcTime b) {
    using namespace std::chrono_literals;
    const auto apart = std::chrono::abs(a - b) + 2s;
    return apart < 15h && apart % 15min <= 4s;
}

} // namespace

std::optional<UtcTime> timeInName(const QString& name, const QString& timeZone) {
    static const QRegularExpression pattern(QStringLiteral(
        R"((?<!\d)((?:19|20)\d\d)[-_.]?(\d\d)[-_.]?(\d\d)(?:[-_.T ]{0,3}| at )(\d\d)[-_.:h]?(\d\d)[-_.:m]?(\d\d)(?:\.?(\d{3}))?(?!\d)(Z(?![a-z]))?)"));
    for (const QRegularExpressionMatch& match : pattern.globalMatch(name)) {
        const auto part = [&](int group) { return match.capturedView(group).toInt(); };
        const QDate date(part(1), part(2), part(3));
        const QTime time(part(4), part(5), part(6), part(7));
        if (date.isValid() && time.isValid()) {
            const QTimeZone zone =
                timeZone.isEmpty() || match.hasCaptured(8) ? QTimeZone() : QTimeZone(timeZone.toUtf8());
            return utcTimeOf(zone.isValid() ? QDateTime(date, time, zone) : QDateTime(date, time, Qt::UTC));
        }
    }
    return std::nullopt;
}

void findStart(Video& video, std::optional<UtcTime> created, const QString& timeZone) {
    const QFileInfo file(video.path);
    const std::optional<UtcTime> named = timeInName(file.fileName(), timeZone);
    // Metadata knows its time zone, but where it contradicts the name it is the time of an export or a conversion.
    if (created && (!named || differOnlyByZone(*created, *named))) {
        video.start = created;
        video.startSource = StartSource::Metadata;
    } else if (named) {
        video.start = named;
        video.startSource = StartSource::FileName;
    } else {
        video.start = utcTimeOf(file.lastModified()) - std::chrono::round<std::chrono::milliseconds>(video.duration());
        video.startSource = StartSource::Assumed;
    }
}

} // namespace stakeout::media
