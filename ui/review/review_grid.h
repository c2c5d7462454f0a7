#pragma once

#include "ui/review/clip_maker.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace stakeout::widgets {
class ClipTile;
} // namespace stakeout::widgets

namespace stakeout::ui {

struct GridItem {
    Return shown;
    /// Rank, score and camera, and on a second line the time.
    QString caption;
    /// Nothing while unmarked.
    std::optional<bool> relevant;
    /// The track that the learner takes as the cause, if any.
    TrackletId cause;
};

/// Looping clips of up to 20 returns, marked by click or key. Positions are those of the list given to setItems().
class ReviewGrid : public QWidget {
    Q_OBJECT

public:
    static constexpr int capacity = 20;

    explicit ReviewGrid(QWidget* parent = nullptr);

    void setArchive(const QString& path);
    /// Clips that are already there keep playing, so call it after every mark. Nothing is decoded while hidden.
    void setItems(const std::vector<GridItem>& items, const media::NodeColours& colours);
    /// -1 if there are no items.
    int current() const { return m_current; }
    void setCurrent(int position);

signals:
    /// By a tile's buttons, or R, X and Delete while the grid has the focus. Nothing means "take the mark away".
    void marked(int position, std::optional<bool> relevant);
    void currentChanged(int position);
    /// By Enter or a double click: show it in the player.
    void activated(int position);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Tile {
        GridItem item;
        widgets::ClipTile* widget = nullptr;
        /// Null until the still, and then the clip, has been decoded.
        std::shared_ptr<const widgets::Clip> clip;
        bool moving = false;
    };

    void addTile();
    void arrange();
    void decodeNext();
    void showCurrent(int position);

    std::vector<Tile> m_tiles;
    media::NodeColours m_colours;
    int m_current = -1;
    int m_columns = 1;
    QElapsedTimer m_clock;
    QTimer m_ticker;
    ClipMaker m_maker;
};

} // namespace stakeout::ui
