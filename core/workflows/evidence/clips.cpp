#include "workflows/evidence/exhibit.h"

#include "media/packet_copy.h"
#include "media/video_writer.h"

#include <QPainter>
#include <QRegularExpression>

namespace stakeout::workflows {
namespace {

/// A moment with no things, such as an event that was marked by hand, has only its box to say where it is.
void outlinePlace(QPainter& painter, const media::RecordingTimeline& recording, Frame frame, const Return& found,
                  const QTransform& toImage, const QRect& picture) {
    const std::optional<FrameSpan> span = recording.spanOf(found);
    if (found.nodes.empty() && !found.volume.box.isEmpty() && span && span->contains(frame)) {
        painter.setPen(QPen(media::colourOf({}, {}), 2, Qt::DashLine));
        painter.drawRect(toImage.mapRect(media::rectOf(found.volume.box)) & QRectF(picture));
    }
}

void writeAnnotated(const Exhibit& exhibit, const media::TrackLoader& loadTracks, const QString& path,
                    const Progress& progress) {
    const media::RecordingTimeline& recording = *exhibit.recording;
    const FrameSpan span = exhibit.annotatedSpan;
    const Video& video = recording.locate(span.first).video;
    // Small footage is enlarged, so that labels can be read.
    const int longerSide = std::max(recording.size().width(), recording.size().height());
    const int width = video.path.isEmpty() ? 960 : std::clamp(longerSide, 640, 1920);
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

QString Exhibit::stemIn(const QString& subfolder) const {
    static const QRegularExpression unsafe(QStringLiteral("[^A-Za-z0-9_]+"));
    QString name = QStringLiteral("%1-").arg(rank, 4, 10, QChar(u'0')) + highlight.found.volume.video.left(60) + u'-';
    return subfolder + u'/' + name.replace(unsafe, QStringLiteral("-"));
}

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
    outlinePlace(painter, renderer.recording(), rendered.frame, highlight.found, media::fitted(view, picture), picture);
    QFont font = painter.font();
    font.setPixelSize(qRound(12 * weight));
    painter.setFont(font);
    const auto [video, local] = renderer.recording().locate(rendered.frame);
    const QString time = renderer.recording().timeText(rendered.frame);
    QString caption =
        widest < 640 ? time : Text::tr("%1  ·  %2  ·  frame %3").arg(video.camera, time, QString::number(local.value));
    if (rendered.image.isNull() || highlight.redaction) {
        caption += "  ·  " + (rendered.image.isNull() ? Text::tr("Tracks only") : Text::tr("Redacted"));
    }
    media::paintCaption(painter, caption, band, Qt::AlignTop | Qt::AlignLeft);
    return image;
}

void writeClips(Exhibit& exhibit, const media::TrackLoader& loadTracks, Seconds context, const QDir& folder,
                const Progress& progress) {
    const media::RecordingTimeline& recording = *exhibit.recording;
    exhibit.annotatedSpan = recording.widened(exhibit.span, context);
    folder.mkpath(QStringLiteral("clips"));
    const QString stem = exhibit.stemIn(QStringLiteral("clips"));
    const std::vector<Volume> parts = recording.volumesOf(exhibit.annotatedSpan, {});
    for (const Volume& part : parts) {
        const Video& video = recording.videoNamed(part.video);
        if (!video.path.isEmpty() && !exhibit.highlight.redaction) {
            const QString number =
                parts.size() > 1 ? QStringLiteral("-%1").arg(exhibit.originals.size() + 1) : QString();
            const media::CopiedClip clip =
                media::copyPackets(media::Footage(video.path, video.fps, {progress.stop}), part.span,
                                   folder.filePath(stem + "original" + number), progress);
            exhibit.originals.push_back({folder.relativeFilePath(clip.path), {part.video, clip.frames}, clip.hasSound});
        }
    }
    exhibit.annotated = stem + (exhibit.highlight.redaction ? "redacted.mp4" : "boxes.mp4");
    writeAnnotated(exhibit, loadTracks, folder.filePath(exhibit.annotated), progress);
}

} // namespace stakeout::workflows
