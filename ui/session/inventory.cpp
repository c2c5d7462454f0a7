#include "ui/session/inventory.h"

#include "archive/archive.h"
#include "archive/database.h"
#include "feedback/verdicts.h"
#include "media/recording_timeline.h"
#include "query/query_file.h"
#include "ui/common/wording.h"
#include "workflows/coverage.h"

namespace stakeout::ui {

Inventory::Inventory(const archive::Archive& archive) : path(archive.path()), isReadOnly(archive.isReadOnly()) {
    const archive::Transaction snapshot(archive.database(), archive::Transaction::Kind::Read);
    videos = archive.videos();
    cameras = archive.cameras();
    zones = archive.zones();
    failedFiles = archive.failedFiles();
    if (const QString& refusal = archive.database().writeRefusal(); !refusal.isEmpty()) {
        problems << refusal;
    }
    for (const archive::SavedQuery& saved : archive.savedQueries()) {
        try {
            savedQueries.push_back(query::queryFromJson(saved.json.toUtf8(), saved.name));
            savedQueries.back().name = savedQueries.back().origin.keptAs = saved.name;
        } catch (const Error& error) {
            problems << error.message();
        }
    }
    for (std::size_t i = 0; i < videos.size(); ++i) {
        m_videoPositions.insert(videos[i].name, i);
    }
    for (std::size_t i = 0; i < cameras.size(); ++i) {
        m_cameraPositions.insert(cameras[i].name, i);
    }
}

const Video* Inventory::video(const QString& name) const {
    const auto found = m_videoPositions.find(name);
    return found == m_videoPositions.end() ? nullptr : &videos[*found];
}

const Camera* Inventory::camera(const QString& name) const {
    const auto found = m_cameraPositions.find(name);
    return found == m_cameraPositions.end() ? nullptr : &cameras[*found];
}

const query::Query* Inventory::savedQuery(const QString& name) const {
    const auto found = std::ranges::find(savedQueries, name, &query::Query::name);
    return found == savedQueries.end() ? nullptr : &*found;
}

QStringList Inventory::cameraNames() const {
    QStringList names;
    for (const Camera& each : cameras) {
        names << each.name;
    }
    return names;
}

Seconds Inventory::recorded() const {
    Seconds total{0};
    for (const Video& each : videos) {
        total += each.duration();
    }
    return total;
}

bool Inventory::hasSameFootage(const Inventory& other) const {
    const auto identity = [](const Video& v) { return std::tie(v.id, v.revision, v.camera, v.start, v.path); };
    return cameras == other.cameras && zones == other.zones &&
           std::ranges::equal(videos, other.videos, {}, identity, identity);
}

QString Inventory::placeOf(const Volume& volume) const {
    const Video* found = video(volume.video);
    return found && found->start ? found->camera : volume.video;
}

QString Inventory::timeOf(const QString& videoName, Frame frame) const {
    const Video* found = video(videoName);
    if (!found) {
        return Text::tr("frame %1").arg(frame.value);
    }
    const Camera* clock = camera(found->camera);
    if (!found->start || !clock) {
        return Text::tr("%1 into the video").arg(media::elapsedText(found->timeOf(frame)));
    }
    const QDateTime time = workflows::cameraTimeOf(*clock, *found, frame);
    return found->startSource == StartSource::Assumed ? Text::tr("%1 assumed").arg(time.toString("yyyy-MM-dd HH:mm:ss"))
                                                      : dateTimeText(time);
}

QString Inventory::startOf(const Return& found) const {
    const Volume& first = feedback::volumesOf(found).front();
    return timeOf(first.video, first.span.first);
}

Seconds Inventory::lengthOf(const Return& found) const {
    Seconds length{0};
    for (const Volume& part : feedback::volumesOf(found)) {
        if (const Video* source = video(part.video)) {
            length += source->timeOf(part.span.last + 1) - source->timeOf(part.span.first);
        }
    }
    return length;
}

} // namespace stakeout::ui
