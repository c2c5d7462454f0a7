#include "widgets/video/side_by_side.h"

#include <QBoxLayout>

namespace stakeout::widgets {

SideBySide::SideBySide(const Playback& leader, QWidget* parent) : QWidget(parent), m_leader(leader) {
    auto* layout = new QBoxLayout(QBoxLayout::LeftToRight, this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    hide();
    connect(&leader, &Playback::rateChanged, this, &SideBySide::followLeader);
}

void SideBySide::setRecordings(Recordings recordings, media::TrackLoader loadTracks) {
    m_recordings = std::move(recordings);
    m_loadTracks = std::move(loadTracks);
    for (CompanionView* view : m_views) {
        view->setRecordings(m_recordings, m_loadTracks);
    }
}

void SideBySide::addCamera() {
    QStringList taken{m_leaderSource};
    std::ranges::transform(m_views, std::back_inserter(taken), &CompanionView::source);
    CompanionView* view = m_views.emplace_back(new CompanionView(m_leader));
    view->setRecordings(m_recordings, m_loadTracks);
    view->chooseAnother(taken);
    connect(view, &CompanionView::closed, this, [view, this] { remove(view); });
    static_cast<QBoxLayout*>(layout())->addWidget(view, 1);
    show();
}

void SideBySide::clear() {
    while (!m_views.empty()) {
        remove(m_views.back());
    }
    setRecordings({}, {});
}

void SideBySide::remove(CompanionView* view) {
    std::erase(m_views, view);
    view->hide();
    view->deleteLater();
    setVisible(!m_views.empty());
}

// When the player goes to a camera that is beside it, the two change places.
void SideBySide::followLeader() {
    if (!m_leader.recording()) {
        return;
    }
    const QString former = std::exchange(m_leaderSource, CompanionView::sourceOf(*m_leader.recording()));
    const auto twin = std::ranges::find(m_views, m_leaderSource, &CompanionView::source);
    if (former != m_leaderSource && twin != m_views.end()) {
        (*twin)->changePlaceWith(former);
    }
}

void SideBySide::resizeEvent(QResizeEvent*) {
    static_cast<QBoxLayout*>(layout())->setDirection(width() >= height() ? QBoxLayout::LeftToRight
                                                                         : QBoxLayout::TopToBottom);
}

} // namespace stakeout::widgets
