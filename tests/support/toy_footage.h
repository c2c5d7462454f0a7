#pragma once

#include "media/video_writer.h"
#include "scene/box.h"

#include <QPainter>

#include <functional>
#include <random>

namespace stakeout {

/// Speckled grey ground with a few bright marks.
inline QImage toyGround(QSize size) {
    std::mt19937 random(1);
    QImage speckles(size / 4, QImage::Format_RGB32);
    for (int y = 0; y < speckles.height(); ++y) {
        for (int x = 0; x < speckles.width(); ++x) {
            const int level = random() % 150 == 0 ? 200 : 120 + int(random() % 24);
            speckles.setPixel(x, y, qRgb(level, level, level));
        }
    }
    return speckles.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

inline Box toyPersonAt(double x, double feet) {
    return {x - 8, feet - 48, 16, 48};
}

/// With a head, a top, dark blue legs and a long shadow.
inline void paintToyPerson(QPainter& painter, const Box& box, const QColor& top) {
    painter.fillRect(QRectF(box.x + 8, box.bottom() - 7, 36, 7), QColor(0, 0, 0, 80));
    painter.fillRect(QRectF(box.x + 4, box.y, 8, 8), QColor(60, 35, 20));
    painter.fillRect(QRectF(box.x, box.y + 8, 16, 19), top);
    painter.fillRect(QRectF(box.x + 2, box.y + 27, 12, 21), QColor(20, 40, 130));
}

inline void paintToyCar(QPainter& painter, const Box& box, const QColor& colour) {
    painter.fillRect(QRectF(box.x, box.y, box.w, box.h), colour);
    painter.fillRect(QRectF(box.x + box.w / 4, box.y + box.h / 8, box.w / 2, box.h / 5), QColor(25, 25, 25));
}

/// Films toyGround, with whatever `paint` adds at each time in seconds.
inline QString writeToyVideo(const QString& path, double seconds, const std::function<void(QPainter&, double)>& paint,
                             QSize size = {320, 192}, double fps = 6) {
    const QImage ground = toyGround(size);
    media::VideoWriter writer(path, size, fps, {.quality = 12, .preset = "ultrafast"});
    for (int frame = 0; frame < seconds * fps; ++frame) {
        QImage picture = ground;
        QPainter painter(&picture);
        paint(painter, frame / fps);
        painter.end();
        writer.write(picture);
    }
    writer.finish();
    return path;
}

} // namespace stakeout
