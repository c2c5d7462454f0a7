#include "workflows/lookup.h"

#include "archive/archive.h"
#include "formats/csv_writer.h"
#include "formats/event_csv.h"
#include "scene/names.h"

namespace stakeout::workflows {
namespace {

QString onlyMeaning(const QStringList& meant, const QString& typed) {
    if (meant.size() > 1) {
        throw Error(Text::tr("\"%1\" could mean any of these: %2. Spell it exactly.").arg(typed, meant.join(", ")));
    }
    return meant.value(0, typed);
}

QString spellingAmong(const QStringList& names, const QString& typed) {
    return onlyMeaning(namesMeantBy(typed, names), typed);
}

} // namespace

Video requireVideo(const archive::Archive& archive, const QString& name) {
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

Camera requireCamera(const archive::Archive& archive, const QString& name) {
    const std::vector<Camera> cameras = archive.cameras();
    const auto found = std::ranges::find(cameras, cameraNameIn(archive, name), &Camera::name);
    if (found == cameras.end()) {
        throw Error(Text::tr("%1 has no camera named \"%2\". \"stakeout info\" lists them.").arg(archive.path(), name));
    }
    return *found;
}

QString cameraNameIn(const archive::Archive& archive, const QString& name) {
    return spellingAmong(namesOf(archive.cameras(), &Camera::name), name);
}

QString zoneNameIn(const archive::Archive& archive, const QString& camera, const QString& name) {
    std::vector<Zone> zones = archive.zones();
    std::erase_if(zones, [&](const Zone& zone) { return zone.camera != camera; });
    return spellingAmong(namesOf(zones, &Zone::name), name);
}

VideosInFile::VideosInFile(const archive::Archive& archive) : m_videos(namesOf(archive.videos(), &Video::name)) {}

QString VideosInFile::spellingOf(const QString& name) {
    if (!m_spellings.contains(name)) {
        QStringList meant = namesMeantBy(name, m_videos);
        if (meant.isEmpty()) {
            std::ranges::copy_if(m_videos, std::back_inserter(meant), [&](const QString& video) {
                return formats::withoutFormulaGuard(video.trimmed()).compare(name.trimmed(), Qt::CaseInsensitive) == 0;
            });
        }
        m_spellings.insert(name, onlyMeaning(meant, name));
    }
    return m_spellings.value(name);
}

std::vector<Event> readEventsFor(const archive::Archive& archive, const QString& path) {
    VideosInFile videos(archive);
    std::vector<Event> events = formats::readEventsCsv(path);
    for (Event& event : events) {
        event.volume.video = videos.spellingOf(event.volume.video);
    }
    return events;
}

} // namespace stakeout::workflows
