#include "ui/review/review_grid.h"

#include "widgets/style/theme.h"
#include "widgets/video/clip_tile.h"

#include <QKeyEvent>
#include <QPainter>

namespace stakeout::ui {
namespace {

bool looksTheSame(const GridItem& a, const GridItem& b) {
    return a.shown.volume == b.shown.volume && a.shown.nodes == b.shown.nodes && a.cause == b.cause;
}

bool isGridKey(const QKeyEvent& event) {
    static const QList<int> keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Home, Qt::Key_End,
                                 Qt::Key_R,    Qt::Key_X,     Qt::Key_Delete, Qt::Key_Return, Qt::Key_Enter};
    return (event.modifiers() & ~Qt::KeypadModifier) == 0 && keys.contains(event.key());
}

} // namespace

ReviewGrid::ReviewGrid(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Review grid"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(480, 360);
    m_clock.start();
    m_ticker.setInterval(25);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        for (const Tile& tile : m_tiles) {
            tile.widget->setTime(std::chrono::milliseconds(m_clock.elapsed()));
        }
    });
}

void ReviewGrid::setArchive(const QString& path) {
    m_maker.setArchive(path);
    for (Tile& tile : m_tiles) {
        tile.moving = false;
    }
    decodeNext();
}

void ReviewGrid::setItems(const std::vector<GridItem>& items, const media::NodeColours& colours) {
    const std::vector<Tile> before = std::exchange(m_colours, colours) == colours ? m_tiles : std::vector<Tile>();
    const std::size_t count = std::min<std::size_t>(items.size(), capacity);
    bool unchanged = count == before.size();
    while (m_tiles.size() > count) {
        m_tiles.back().widget->hide();
        m_tiles.back().widget->deleteLater();
        m_tiles.pop_back();
    }
    while (m_tiles.size() < count) {
        addTile();
    }
    for (std::size_t i = 0; i < count; ++i) {
        const auto kept =
            std::ranges::find_if(before, [&](const Tile& old) { return looksTheSame(old.item, items[i]); });
        unchanged = unchanged && looksTheSame(before[i].item, items[i]);
        Tile& tile = m_tiles[i];
        tile.item = items[i];
        tile.clip = kept != before.end() ? kept->clip : nullptr;
        tile.moving = kept != before.end() && kept->moving;
        tile.widget->setClip(tile.clip);
        tile.widget->setCaption(tile.item.caption);
        tile.widget->setVerdict(tile.item.relevant);
    }
    if (!unchanged) {
        m_maker.abandon();
    }
    showCurrent(std::min(std::max(m_current, 0), int(count) - 1));
    arrange();
    decodeNext();
    update();
}

void ReviewGrid::addTile() {
    const int position = int(m_tiles.size());
    auto* widget = new widgets::ClipTile(this);
    connect(widget, &widgets::ClipTile::pressed, this, [=, this] { setCurrent(position); });
    connect(widget, &widgets::ClipTile::activated, this, [=, this] { emit activated(position); });
    connect(widget, &widgets::ClipTile::marked, this, [=, this](std::optional<bool> relevant) {
        setFocus();
        setCurrent(position);
        emit marked(position, relevant);
    });
    widget->show();
    m_tiles.push_back({.widget = widget});
}

void ReviewGrid::setCurrent(int position) {
    if (position >= 0 && position < std::ssize(m_tiles) && position != m_current) {
        showCurrent(position);
        emit currentChanged(position);
    }
}

void ReviewGrid::showCurrent(int position) {
    m_current = position;
    for (int i = 0; i < std::ssize(m_tiles); ++i) {
        m_tiles[i].widget->setCurrent(i == position);
    }
    setAccessibleDescription(position >= 0 ? m_tiles[position].item.caption : QString());
}

void ReviewGrid::arrange() {
    constexpr int gap = 6;
    // A few returns are not blown up to fill the pane.
    const int places = std::max(int(m_tiles.size()), 6);
    const auto cellFor = [&](int columns) {
        const int rows = (places + columns - 1) / columns;
        return QSize((width() - gap) / columns - gap, (height() - gap) / rows - gap);
    };
    const auto pictureWidth = [&](int columns) {
        const QSize cell = cellFor(columns);
        return std::min(cell.width(), (cell.height() - widgets::ClipTile::footerHeight) * 8 / 5);
    };
    m_columns = std::ranges::max({2, 3, 4, 5, 7}, {}, pictureWidth);
    QSize cell = cellFor(m_columns);
    cell.setHeight(std::min(cell.height(), cell.width() * 7 / 8 + widgets::ClipTile::footerHeight));
    for (int i = 0; i < std::ssize(m_tiles); ++i) {
        const QPoint corner(gap + i % m_columns * (cell.width() + gap), gap + i / m_columns * (cell.height() + gap));
        m_tiles[i].widget->setGeometry({corner, cell});
    }
}

void ReviewGrid::decodeNext() {
    if (!isVisible() || !m_maker.isIdle()) {
        return;
    }
    // Every tile gets a still before any gets its clip.
    auto next = std::ranges::find(m_tiles, nullptr, &Tile::clip);
    const bool still = next != m_tiles.end();
    next = still ? next : std::ranges::find(m_tiles, false, &Tile::moving);
    if (next == m_tiles.end()) {
        return;
    }
    const QSize size = next->widget->pictureRect().size() * devicePixelRatio();
    m_maker.make({{next->item.shown, m_colours, next->item.cause},
                  size,
                  still ? widgets::makeStill : widgets::makeClip,
                  [this, still, position = next - m_tiles.begin()](const widgets::Clip& clip) {
                      Tile& tile = m_tiles[position];
                      tile.clip = std::make_shared<const widgets::Clip>(clip);
                      tile.moving = !still;
                      tile.widget->setClip(tile.clip);
                      decodeNext();
                  }});
}

bool ReviewGrid::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isGridKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Resize) {
        arrange();
    } else if (event->type() == QEvent::Show) {
        m_ticker.start();
        QMetaObject::invokeMethod(this, &ReviewGrid::decodeNext, Qt::QueuedConnection);
    } else if (event->type() == QEvent::Hide) {
        m_ticker.stop();
        m_maker.abandon();
    }
    return QWidget::event(event);
}

void ReviewGrid::keyPressEvent(QKeyEvent* event) {
    const int position = m_current;
    const int key = event->key();
    const QHash<int, int> moves{{Qt::Key_Left, position - 1},
                                {Qt::Key_Right, position + 1},
                                {Qt::Key_Up, position - m_columns},
                                {Qt::Key_Down, position + m_columns},
                                {Qt::Key_Home, 0},
                                {Qt::Key_End, int(m_tiles.size()) - 1}};
    if (position < 0 || !isGridKey(*event)) {
        event->ignore();
    } else if (moves.contains(key)) {
        setCurrent(moves[key]);
    } else if (key == Qt::Key_R || key == Qt::Key_X) {
        emit marked(position, key == Qt::Key_R);
        setCurrent(position + 1);
    } else if (key == Qt::Key_Delete) {
        emit marked(position, std::nullopt);
    } else {
        emit activated(position);
    }
}

void ReviewGrid::paintEvent(QPaintEvent*) {
    if (m_tiles.empty()) {
        QPainter painter(this);
        painter.setPen(widgets::themeColours().muted);
        painter.drawText(rect(), Qt::AlignCenter, tr("There are no returns to review."));
    }
}

} // namespace stakeout::ui
