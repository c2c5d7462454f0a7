#include "archive/archive.h"
#include "archive/database.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTimeZone>

#include <cmath>

namespace stakeout::archive {

std::vector<Camera> Archive::cameras() const {
    return m_database->query("SELECT * FROM cameras ORDER BY name").collect([](const Statement& row) {
        return Camera{row.text(0), row.text(1), Seconds(row.real(2))};
    });
}

void requireTimeZone(const QString& name) {
    if (!name.isEmpty() && !QTimeZone::isTimeZoneIdAvailable(name.toUtf8())) {
        throw Error(Text::tr("\"%1\" is not a time zone. Give a name such as Europe/Paris.").arg(name));
    }
}

void Archive::setCamera(const Camera& camera) {
    requireTimeZone(camera.timeZone);
    m_database->run("INSERT OR REPLACE INTO cameras VALUES (?, ?, ?)", camera.name, camera.timeZone,
                    camera.clockOffset.count());
}

std::vector<Zone> Archive::zones() const {
    std::vector<Zone> all =
        m_database->query("SELECT * FROM zones ORDER BY camera, name").collect([](const Statement& row) {
            Zone zone{.camera = row.text(0), .name = row.text(1), .isIgnored = row.integer(3) != 0};
            for (const QJsonValue point : QJsonDocument::fromJson(row.blob(2)).array()) {
                zone.points.emplace_back(point[0].toDouble(), point[1].toDouble());
            }
            return zone;
        });
    std::erase_if(all, [](const Zone& zone) { return zone.points.size() < 2; });
    return all;
}

void Archive::setZone(const Zone& zone) {
    const auto isFinite = [](QPointF point) { return std::isfinite(point.x() + point.y()); };
    if (zone.name.isEmpty() || zone.points.size() < 2 || !std::ranges::all_of(zone.points, isFinite)) {
        throw Error(Text::tr("A zone needs a name, and two points for a line or more for an area."));
    }
    if (zone.isIgnored && zone.isLine()) {
        throw Error(Text::tr("An area to ignore needs three points or more."));
    }
    QJsonArray points;
    for (const QPointF point : zone.points) {
        points.append(QJsonArray{point.x(), point.y()});
    }
    Transaction transaction(*m_database);
    m_database->run("INSERT OR IGNORE INTO cameras (name) VALUES (?)", zone.camera);
    m_database->run("INSERT OR REPLACE INTO zones VALUES (?, ?, ?, ?)", zone.camera, zone.name,
                    QString::fromUtf8(QJsonDocument(points).toJson(QJsonDocument::Compact)), zone.isIgnored);
    transaction.commit();
}

bool Archive::removeZone(const QString& camera, const QString& name) {
    m_database->run("DELETE FROM zones WHERE camera = ? AND name = ?", camera, name);
    return m_database->changes() > 0;
}

} // namespace stakeout::archive
