#include "workflows/evidence/exhibit.h"

#include "media/packet_copy.h"
#include "media/video_writer.h"

#include <QPainter>
#include <QRegularExpression>

namespace stakeout::workflows {
namespace {

/// Safe on any file system, in a link and in a list of hashes.
QString clipStem(int rank, const QString& video) {
    static const QRegularExpression unsafe(QStringLiteral("[^A-Za-z0-9_]+"));
    const QString name = QStringLiteral("%1-").arg(rank, 4, 10, QChar(u'0')) + video.left(60) + u'-';
    return "clips/" + QString(name).replace(unsafe, QStringLiteral("-"));
}

void writeAnnotated(const Exhibit& exhibit, const media::TrackLoader& loadTracks, const QString& path,
                    const Progress& progress) {
    const media::RecordingTimeline& recording = *exhibit.recording;
    const FrameSpan span = exhibit.annotatedSpan;
    const Video& video = recording.locate(span.first).video;
    // Small footage is enlarged, so that labels can be read.
    const int width = video.path.isEmpty() ? 960 : std::clamp(recording.size().width(), 640, 1920);
    media::FrameRenderer renderer(exhibit.recording, loadTracks);
    std::optional<media::VideoWriter> writer;
    for (Frame frame = span.first; frame <= span.last; ++frame) {
        progress.step(double(frame - span.first) / span.count(), {});
        const QImage image =
            annotatedImage(renderer, frame, exhibit.highlight, QRectF({0, 0}, recording.size()), width, progress);
        if (!writer) {
            writer.emplace(path, image.size(), video.fps, media::WriteOptions{.preset = "superfast"});
        }
        writer->write(image, recording.timeOf(frame) - recording.timeOf(span.first));
    }
    writer->finish();
}

} // namespace

QImage annotatedImage(media::FrameRenderer& renderer, Frame frame, const media::Highlight& highlight,
                      const QRectF& view, int widest, const Progress& progress) {
    const QSize size = view.size().scaled(widest, widest, Qt::KeepAspectRatio).toSize().expandedTo({2, 2});
    const double weight = std::max(1.0, widest / 1100.0);
    // The caption has a band of its own, clear of the clock that cameras write on the picture.
    const QRect picture({0, 0}, size);
    const QRect band(0, size.height(), size.width(), 2 * qRound(15 * weight));
    QImage image((picture | band).size(), QImage::Format_RGB32);
    image.fill(media::letterboxColour);
    const media::AnnotatedFrame rendered =
        renderer.render(frame, highlight, view, media::fitted(view, picture).m11(), progress.stop);
    QPainter painter(&image);
    media::paintAnnotatedFrame(painter, rendered, view, picture,
                               {.bystanders = rendered.image.isNull(), .weight = weight});
    QFont font = painter.font();
    font.setPixelSize(qRound(12 * weight));
    painter.setFont(font);
    const auto [video, local] = renderer.recording().locate(rendered.frame);
    const QString time = renderer.recording().timeText(rendered.frame);
    media::paintCaption(
        painter,
        widest < 640 ? time : Text::tr("%1  ·  %2  ·  frame %3").arg(video.camera, time, QString::number(local.value)),
        band, Qt::AlignTop | Qt::AlignLeft);
    if (rendered.image.isNull()) {
        media::paintCaption(painter, Text::tr("Tracks only"), picture, Qt::AlignBottom | Qt::AlignLeft);
    }
    return image;
}

void writeClips(Exhibit& exhibit, const media::TrackLoader& loadTracks, Seconds context, const QDir& folder,
                const Progress& progress) {
    const media::RecordingTimeline& recording = *exhibit.recording;
    exhibit.annotatedSpan = recording.widened(exhibit.span, context);
    folder.mkpath(QStringLiteral("clips"));
    const QString stem = clipStem(exhibit.rank, exhibit.highlight.found.volume.video);
    const std::vector<Volume> parts = recording.volumesOf(exhibit.annotatedSpan, {});
    for (const Volume& part : parts) {
        const Video& video = recording.videoNamed(part.video);
        if (!video.path.isEmpty()) {
            const QString number =
                parts.size() > 1 ? QStringLiteral("-%1").arg(exhibit.originals.size() + 1) : QString();
            const media::CopiedClip clip =
                media::copyPackets(media::Footage(video.path, video.fps, {progress.stop}), part.span,
                                   folder.filePath(stem + "original" + number), progress);
            exhibit.originals.push_back({folder.relativeFilePath(clip.path), {part.video, clip.frames}});
        }
    }
    exhibit.annotated = stem + "boxes.mp4";
    writeAnnotated(exhibit, loadTracks, folder.filePath(exhibit.annotated), progress);
}

} // namespace stakeout::workflows
