#pragma once

#include "scene/tracklet.h"

#include <QAbstractScrollArea>
#include <QImage>

#include <functional>

namespace stakeout::widgets {

struct WallTile {
    Kind kind = Kind::Person;
    QString glyph;
    QString title;
    /// Beside the title.
    std::vector<QColor> swatches;
    QString subtitle;
    /// On the picture. Either may be empty.
    QString place;
    QString length;
    QString tip;
    /// A word or two above those.
    QString note;
    /// How much of the bar under the picture is filled.
    double share = 1;
};

/// Pictures with captions, in rows. It asks only for those in view, so that a million cost no more than a hundred.
class TileWall : public QAbstractScrollArea {
    Q_OBJECT

public:
    static constexpr int none = -1;

    /// Both are called while painting. A null picture is one that is not there yet.
    struct Source {
        std::function<WallTile(int position)> tile;
        std::function<QImage(int position, QSize size)> picture;
    };

    explicit TileWall(Source source, QWidget* parent = nullptr);

    /// `placeholder` is shown if there are none. It emits nothing, and the scrolling stays.
    void setTiles(int count, int current, const QString& placeholder);
    /// Puts a tick and a cross on the current tile, and on the one under the pointer.
    void offerVerdicts();
    int count() const { return m_count; }
    int current() const { return m_current; }
    /// Brings it into view.
    void setCurrent(int position);
    WallTile tileAt(int position) const { return m_source.tile(position); }
    /// In the viewport.
    QRect rectOf(int position) const;
    QRect verdictRectOf(int position, bool isYes) const;

signals:
    /// Also when the current one is clicked again.
    void picked(int position);
    void activated();
    void judged(int position, bool isYes);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int positionAt(QPoint point) const;
    void updateScrollBar();
    void paintTile(QPainter& painter, int position) const;
    void paintVerdicts(QPainter& painter, int position) const;

    Source m_source;
    int m_count = 0;
    int m_current = none;
    int m_hovered = none;
    int m_columns = 1;
    bool m_offersVerdicts = false;
    QString m_placeholder;
};

} // namespace stakeout::widgets
