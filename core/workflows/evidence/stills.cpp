#include "workflows/evidence/exhibit.h"

#include "query/wording.h"

#include <QBuffer>

namespace stakeout::workflows {
namespace {

constexpr std::size_t leastCloseUps = 3;

void writeEvidenceImage(const QImage& image, const QString& path) {
    QBuffer encoded;
    const bool isLossless = path.endsWith(u".png");
    image.save(&encoded, isLossless ? "PNG" : "JPEG", isLossless ? -1 : 88);
    writeEvidenceFile(path, encoded.data());
}

/// The nodes' instants, and the two ends if those are few.
std::map<Frame, QStringList> closeUpInstants(const Exhibit& exhibit) {
    const Return& found = exhibit.highlight.found;
    std::map<Frame, QStringList> instants;
    for (const NodeMatch& node : found.nodes) {
        if (const std::optional<Frame> frame = exhibit.recording->find(node.video, node.frame);
            frame && exhibit.span.contains(*frame)) {
            instants[*frame] << node.name;
        }
    }
    for (const auto& [frame, name] :
         {std::pair(exhibit.span.first, Text::tr("Start")), {exhibit.span.last, Text::tr("End")}}) {
        if (instants.size() < leastCloseUps && !exhibit.isSingleFrame()) {
            instants.try_emplace(frame, QStringList{name});
        }
    }
    return instants;
}

} // namespace

void writeStills(Exhibit& exhibit, const media::TrackLoader& loadTracks, const QDir& folder, const Progress& progress) {
    const Return& found = exhibit.highlight.found;
    const QRectF whole({0, 0}, exhibit.recording->size());
    const QString stem = exhibit.stemIn(QStringLiteral("stills"));
    media::FrameRenderer renderer(exhibit.recording, loadTracks);
    const auto add = [&](Frame frame, const QRectF& view, int widest, const QString& caption) {
        const QImage image = annotatedImage(renderer, frame, exhibit.highlight, view, widest, progress);
        exhibit.stills.push_back({stem + QString::number(exhibit.stills.size() + 1) + ".jpg", caption, image.size()});
        writeEvidenceImage(image, folder.filePath(exhibit.stills.back().file));
    };
    // A trim may have left out the instant that shows it best.
    const Frame best = renderer.representativeFrame(found);
    add(exhibit.span.contains(best) ? best : exhibit.span.first + exhibit.span.count() / 2, whole, 960,
        Text::tr("The whole picture"));
    for (const auto& [frame, names] : closeUpInstants(exhibit)) {
        add(frame, renderer.closeUp(frame, found, {4, 3}), 400, query::listed(names));
    }
    if (exhibit.isSingleFrame()) {
        const QImage plain = renderer.render(exhibit.span.first, exhibit.highlight, whole, 1, progress.stop).image;
        if (!plain.isNull()) {
            exhibit.plainFrame = stem + "frame.png";
            writeEvidenceImage(plain, folder.filePath(exhibit.plainFrame));
        }
    }
}

} // namespace stakeout::workflows
