#include "ui/review/thumbnails.h"

#include <QDataStream>
#include <QIODevice>
#include <QPainter>

namespace stakeout::ui {
namespace {

constexpr qsizetype thumbnailCacheBytes = 96 << 20;
// More than a screen holds. What was scrolled past long ago is not made.
constexpr std::size_t maxWaitingThumbnails = 48;

/// Everything that the image depends on. The score is not part of it, so images outlast most edits of a query.
QByteArray thumbnailKey(const Return& shown, const media::NodeColours& colours, QSize pixels,
                        widgets::ClipRecipe recipe) {
    QByteArray key;
    QDataStream stream(&key, QIODevice::WriteOnly);
    const Volume& volume = shown.volume;
    stream << quintptr(recipe) << pixels << volume.video << volume.span.first.value << volume.span.last.value
           << media::rectOf(volume.box);
    for (const NodeMatch& node : shown.nodes) {
        stream << node.track << qint64(node.tracklets.empty() ? 0 : node.tracklets.front().value) << node.frame.value
               << media::colourOf(colours, node.node).rgb();
    }
    return key;
}

} // namespace

Thumbnails::Thumbnails(QObject* parent) : QObject(parent), m_images(thumbnailCacheBytes) {}

void Thumbnails::setArchive(const QString& path) {
    m_maker.setArchive(path);
    m_requests.clear();
    m_underWay.clear();
    m_images.clear();
    emit ready();
}

QImage Thumbnails::image(const Return& shown, const media::NodeColours& colours, QSize size, qreal devicePixelRatio,
                         widgets::ClipRecipe recipe) {
    const QByteArray key = thumbnailKey(shown, colours, size * devicePixelRatio, recipe);
    if (const QImage* known = m_images.object(key)) {
        return *known;
    }
    if (key == m_underWay || size.isEmpty() || std::ranges::find(m_requests, key, &Request::key) != m_requests.end()) {
        return {};
    }
    // The requests of one repaint keep their order, so a list fills from the top.
    if (m_batch++ == 0) {
        QMetaObject::invokeMethod(
            this,
            [this] {
                m_batch = 0;
                serveNext();
            },
            Qt::QueuedConnection);
    }
    m_requests.insert(m_requests.begin() + std::min(m_batch - 1, m_requests.size()),
                      {key, {shown, colours}, size, devicePixelRatio, recipe});
    m_requests.resize(std::min(m_requests.size(), maxWaitingThumbnails));
    return {};
}

void Thumbnails::serveNext() {
    if (m_requests.empty() || !m_maker.isIdle()) {
        return;
    }
    const Request request = std::move(m_requests.front());
    m_requests.erase(m_requests.begin());
    m_underWay = request.key;
    const QSize pixels = request.size * request.devicePixelRatio;
    m_maker.make({request.highlight, pixels, request.recipe, [=, this](const widgets::Clip& still) {
                      QImage image(pixels, QImage::Format_RGB32);
                      image.setDevicePixelRatio(request.devicePixelRatio);
                      QPainter painter(&image);
                      widgets::paintClip(painter, still, Seconds(0), QRectF({0, 0}, image.deviceIndependentSize()));
                      painter.end();
                      m_images.insert(std::exchange(m_underWay, {}), new QImage(image), image.sizeInBytes());
                      serveNext();
                      emit ready();
                  }});
}

} // namespace stakeout::ui
