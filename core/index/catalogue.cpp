#include "index/catalogue.h"

#include "scene/error.h"
#include "vocabulary/excerpt.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace stakeout {
namespace {

constexpr int mostStretchesPerVideo = 1 << 16;

/// Covers all that a stretch is derived from, so a new neighbour makes only the stretches beside it stale.
std::int64_t signatureOf(const Catalogue& catalogue, const StretchEntry& stretch,
                         const QByteArray& vocabularyFingerprint) {
    const TickSpan window = stretch.span.widened(conceptReach);
    const TickSpan recorded = catalogue.spanOf(stretch.recording).within(window).shifted(-window.first);
    std::vector<std::int64_t> facts{indexVersion, sizeof(Summary), sizeof(Run), recorded.first, recorded.last};
    for (const int video : catalogue.videosOver(stretch.recording, window)) {
        facts.insert(facts.end(), {catalogue.videos[video].id.value, catalogue.videos[video].revision,
                                   catalogue.placeOfVideo[video].second.first - window.first});
    }
    const QByteArray bytes(reinterpret_cast<const char*>(facts.data()), qsizetype(facts.size() * sizeof(std::int64_t)));
    return qFromLittleEndian<qint64>(
        QCryptographicHash::hash(bytes + vocabularyFingerprint, QCryptographicHash::Md5).constData());
}

} // namespace

Catalogue::Catalogue(std::vector<Video> allVideos, const QByteArray& vocabularyFingerprint)
    : videos(std::move(allVideos)), placeOfVideo(videos.size()) {
    stretches.reserve(videos.size());
    for (const Recording& recording : recordingsOf(videos)) {
        const int first = int(stretches.size());
        Tick start = 0;
        for (const std::size_t position : recording) {
            const Video& video = videos[position];
            if (!(video.duration() < timeOf(mostStretchesPerVideo * stretchTicks))) {
                throw Error(Text::tr("The video \"%1\" lasts more than 230 days. Check its frame rate, and remove it "
                                     "or import it in parts.")
                                .arg(video.name));
            }
            const TickSpan span = TickSpan{0, ticksIn(video) - 1}.shifted(start);
            placeOfVideo[position] = {int(recordings.size()), span};
            for (int ordinal = 0; ordinal * stretchTicks < span.count(); ++ordinal) {
                stretches.push_back(
                    {.key = {video.id.value * mostStretchesPerVideo + ordinal},
                     .video = int(position),
                     .recording = int(recordings.size()),
                     .span = TickSpan{0, stretchTicks - 1}.shifted(start + ordinal * stretchTicks).within(span)});
            }
            start = span.last + 1;
        }
        recordings.push_back({first, int(stretches.size())});
    }
    for (StretchEntry& stretch : stretches) {
        stretch.signature = signatureOf(*this, stretch, vocabularyFingerprint);
    }
}

StretchRange Catalogue::stretchesOver(int recording, TickSpan span) const {
    const auto begin = stretches.begin() + recordings[recording].first;
    const auto end = stretches.begin() + recordings[recording].end;
    const auto first =
        std::partition_point(begin, end, [&](const StretchEntry& entry) { return entry.span.last < span.first; });
    const auto last = std::find_if(first, end, [&](const StretchEntry& entry) { return entry.span.first > span.last; });
    return {int(first - stretches.begin()), int(last - stretches.begin())};
}

std::vector<int> Catalogue::videosOver(int recording, TickSpan span) const {
    std::vector<int> found;
    const StretchRange range = stretchesOver(recording, span);
    for (int stretch = range.first; stretch < range.end; ++stretch) {
        if (found.empty() || found.back() != stretches[stretch].video) {
            found.push_back(stretches[stretch].video);
        }
    }
    return found;
}

std::optional<int> Catalogue::positionOf(VideoId video) const {
    const auto found = std::ranges::find(videos, video, &Video::id);
    return found != videos.end() ? std::optional(int(found - videos.begin())) : std::nullopt;
}

std::optional<ColumnId> Catalogue::columnNamed(const QString& name) const {
    if (const std::optional<Attribute> attribute = attributeNamed(name)) {
        return ColumnId(*attribute);
    }
    const qsizetype position = names.indexOf(name);
    return position >= 0 ? std::optional(ColumnId(attributeCount + position)) : std::nullopt;
}

} // namespace stakeout
