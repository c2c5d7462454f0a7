#pragma once

#include "widgets/video/companion_view.h"

namespace stakeout::widgets {

/// Up to three other cameras in step with a playback. It hides itself while there are none.
class SideBySide : public QWidget {
    Q_OBJECT

public:
    explicit SideBySide(const Playback& leader, QWidget* parent = nullptr);

    void setRecordings(Recordings recordings, media::TrackLoader loadTracks);
    bool isEmpty() const { return m_views.empty(); }
    bool isFull() const { return m_views.size() >= 3; }
    void addCamera();
    void clear();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void remove(CompanionView* view);
    void followLeader();

    const Playback& m_leader;
    Recordings m_recordings;
    media::TrackLoader m_loadTracks;
    std::vector<CompanionView*> m_views;
    QString m_leaderSource;
};

} // namespace stakeout::widgets
