#pragma once

#include "ui/review/clip_maker.h"

#include <QCache>

namespace stakeout::ui {

/// Stills of returns, cropped to the action and with their boxes, made on demand off the UI thread.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(QObject* parent = nullptr);

    /// Call again when the videos have changed.
    void setArchive(const QString& path);

    /// Cheap enough to call while painting. A null image means that ready() will follow; the newest requests are
    /// served first, and old ones are dropped. `size` is in logical pixels.
    QImage image(const Return& shown, const media::NodeColours& colours, QSize size, qreal devicePixelRatio,
                 widgets::ClipRecipe recipe = widgets::makeStill);

signals:
    /// Another image is in the cache: paint again.
    void ready();

private:
    struct Request {
        QByteArray key;
        media::Highlight highlight;
        QSize size;
        qreal devicePixelRatio = 1;
        widgets::ClipRecipe recipe = nullptr;
    };

    void serveNext();

    /// Newest first.
    std::vector<Request> m_requests;
    /// How many were made in the repaint that is going on.
    std::size_t m_batch = 0;
    QByteArray m_underWay;
    QCache<QByteArray, QImage> m_images;
    ClipMaker m_maker;
};

} // namespace stakeout::ui
