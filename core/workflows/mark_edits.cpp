#include "workflows/mark_edits.h"

#include "archive/archive.h"
#include "archive/database.h"
#include "feedback/verdicts.h"
#include "media/recording_timeline.h"

namespace stakeout::workflows {

QString problemOfMark(const std::optional<Video>& video, const Volume& volume) {
    if (!video) {
        return Text::tr("the archive has no video named \"%1\". No marks were stored.").arg(volume.video);
    }
    if (volume.span.last.value >= video->frames) {
        return Text::tr("frame %1 lies beyond the end of \"%3\", whose last frame is %2. No marks were stored.")
            .arg(volume.span.last.value)
            .arg(video->frames - 1)
            .arg(video->name);
    }
    return {};
}

MarkEdit applyEdit(archive::Archive& archive, const MarkEdit& edit) {
    archive::Transaction transaction(archive.database());
    const auto videoOf = [&](const Mark& mark) {
        std::optional<Video> video = archive.videoNamed(mark.volume.video);
        if (const VideoId seen = edit.seen.value(mark.volume.video); seen && (!video || video->id != seen)) {
            throw Error(Text::tr("The footage of “%1” has just been replaced or removed, so the mark was not changed.")
                            .arg(mark.volume.video));
        }
        return video;
    };
    MarkEdit inverse{.seen = edit.seen};
    for (const Mark& mark : edit.removed) {
        videoOf(mark);
        if (const std::optional<Mark> stored = archive.markLike(mark)) {
            archive.removeMark(stored->id);
            inverse.put.push_back(*stored);
        }
    }
    for (const Mark& mark : edit.put) {
        if (const QString problem = problemOfMark(videoOf(mark), mark.volume); !problem.isEmpty()) {
            throw Error(QStringLiteral("%1: %2").arg(archive.path(), problem));
        }
        if (const std::optional<Mark> replaced = archive.markLike(mark)) {
            inverse.put.push_back(*replaced);
        }
        inverse.removed.push_back(archive.putMark(mark));
    }
    transaction.commit();
    return inverse;
}

bool isTrimOf(const Volume& volume, const Return& found) {
    return std::ranges::any_of(feedback::volumesOf(found), [&](const Volume& part) {
        return part.video == volume.video && part.box == volume.box && part.span.overlaps(volume.span);
    });
}

Return trimmedTo(const Volume& volume, Return found) {
    const auto part = std::ranges::find(found.parts, volume.video, &Volume::video);
    if (part != found.parts.end()) {
        std::vector<Volume> kept(part->span.first == volume.span.first ? found.parts.begin() : part, part);
        kept.push_back(volume);
        kept.insert(kept.end(), part + 1, part->span.last == volume.span.last ? found.parts.end() : part + 1);
        found.parts = kept.size() > 1 ? kept : std::vector<Volume>();
    }
    found.volume = volume;
    return found;
}

Return trimmedBy(const Mark& mark, Return found, const std::vector<Video>& videos) {
    const auto marked = mark.trim ? std::ranges::find(videos, mark.volume.video, &Video::name) : videos.end();
    if (!mark.trim || marked == videos.end()) {
        return trimmedTo(mark.volume, std::move(found));
    }
    std::vector<Video> ofCamera;
    std::ranges::copy_if(videos, std::back_inserter(ofCamera),
                         [&](const Video& video) { return video.camera == marked->camera; });
    for (const Recording& positions : recordingsOf(ofCamera)) {
        std::vector<Video> files;
        std::ranges::transform(positions, std::back_inserter(files), [&](std::size_t at) { return ofCamera[at]; });
        const media::RecordingTimeline recording(std::move(files));
        if (const std::optional<Frame> start = recording.find(marked->name, Frame(0))) {
            const FrameSpan span{*start + mark.trim->first.value, *start + mark.trim->last.value};
            return withParts(std::move(found), recording.volumesOf(span, {}));
        }
    }
    return found;
}

Return withParts(Return found, std::vector<Volume> parts) {
    const std::span<const Volume> own = feedback::volumesOf(found);
    for (Volume& part : parts) {
        const auto same = std::ranges::find(own, part.video, &Volume::video);
        part.box = same != own.end() ? same->box : found.volume.box;
    }
    found.volume = std::ranges::max(parts, {}, [](const Volume& part) { return part.span.count(); });
    found.parts = parts.size() > 1 ? std::move(parts) : std::vector<Volume>();
    return found;
}

OwnMarks::OwnMarks(std::span<const Return> returns, std::size_t position, std::span<const Mark> marks, Mark blank)
    : m_found(returns[position]), m_next(std::move(blank)) {
    const std::vector<std::optional<std::size_t>> owners = feedback::assignMarks(returns, marks);
    for (std::size_t i = 0; i < marks.size(); ++i) {
        if (owners[i] == position && marks[i].author == m_next.author && marks[i].purpose == m_next.purpose) {
            m_marks.push_back(marks[i]);
        }
    }
    m_next.volume = returns[position].volume;
    m_next.relevant = true;
    if (!m_marks.empty()) {
        const Mark& latest =
            *std::ranges::max_element(m_marks, {}, [](const Mark& m) { return std::tie(m.time, m.id); });
        m_next.relevant = latest.relevant;
        m_next.note = latest.note;
        // A mark that only overlaps was made on another return, under an earlier graph. It stays as it is.
        if (isTrimOf(latest.volume, returns[position])) {
            m_next.volume = latest.volume;
            m_next.trim = latest.trim;
        }
    }
}

MarkEdit OwnMarks::judged(std::optional<bool> relevant) const {
    return relevant ? noted(*relevant, m_next.note) : MarkEdit{.removed = m_marks};
}

MarkEdit OwnMarks::noted(bool relevant, const QString& note) const {
    Mark mark = m_next;
    mark.relevant = relevant;
    mark.note = note;
    return {.put = {mark}};
}

MarkEdit OwnMarks::trimmed(const std::vector<Volume>& pieces) const {
    const Return whole = withParts(m_found, pieces);
    const std::span<const Volume> parts = feedback::volumesOf(whole);
    // The mark has to lie on the return in order to belong to it.
    const auto marked = std::ranges::max_element(
        parts, {}, [&](const Volume& part) { return std::pair(isTrimOf(part, m_found), part.span.count()); });
    if (!isTrimOf(*marked, m_found)) {
        return {};
    }
    FrameSpan trim = marked->span;
    std::for_each(parts.begin(), marked, [&](const Volume& part) { trim.first = trim.first - part.span.count(); });
    std::for_each(marked + 1, parts.end(), [&](const Volume& part) { trim.last = trim.last + part.span.count(); });
    Mark mark = m_next;
    mark.volume = *marked;
    mark.trim = parts.size() > 1 || !m_found.parts.empty() ? std::optional(trim) : std::nullopt;
    return {.removed = {m_next}, .put = {mark}};
}

} // namespace stakeout::workflows
