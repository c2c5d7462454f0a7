#include "workflows/lookup.h"

#include "archive/archive.h"
#include "formats/event_csv.h"
#include "scene/names.h"

#include <QHash>

namespace stakeout {
namespace {

QString spellingAmong(const QStringList& names, const QString& typed) {
    const QStringList meant = namesMeantBy(typed, names);
    if (meant.size() > 1) {
        throw Error(Text::tr("\"%1\" could mean any of these: %2. Spell it exactly.").arg(typed, meant.join(", ")));
    }
    return meant.value(0, typed);
}

} // namespace

Video requireVideo(const Archive& archive, const QString& name) {
    std::optional<Video> video = archive.videoNamed(name);
    if (!video) {
        video = archive.videoNamed(spellingAmong(namesOf(archive.videos(), &Video::name), name));
    }
    if (!video) {
        throw Error(Text::tr("%1 has no video named \"%2\". \"stakeout export ARCHIVE --format videos\" lists them.")
                        .arg(archive.path(), name));
    }
    return std::move(*video);
}

Camera requireCamera(const Archive& archive, const QString& name) {
    const std::vector<Camera> cameras = archive.cameras();
    const auto found = std::ranges::find(cameras, cameraNameIn(archive, name), &Camera::name);
    if (found == cameras.end()) {
        throw Error(Text::tr("%1 has no camera named \"%2\". \"stakeout info\" lists them.").arg(archive.path(), name));
    }
    return *found;
}

QString cameraNameIn(const Archive& archive, const QString& name) {
    return spellingAmong(namesOf(archive.cameras(), &Camera::name), name);
}

QString zoneNameIn(const Archive& archive, const QString& camera, const QString& name) {
    std::vector<Zone> zones = archive.zones();
    std::erase_if(zones, [&](const Zone& zone) { return zone.camera != camera; });
    return spellingAmong(namesOf(zones, &Zone::name), name);
}

std::vector<Event> readEventsFor(const Archive& archive, const QString& path) {
    const QStringList videos = namesOf(archive.videos(), &Video::name);
    QHash<QString, QString> spellings;
    std::vector<Event> events = readEventsCsv(path);
    for (Event& event : events) {
        QString& video = event.volume.video;
        if (!spellings.contains(video)) {
            spellings.insert(video, spellingAmong(videos, video));
        }
        video = spellings.value(video);
    }
    return events;
}

} // namespace stakeout
