#pragma once

#include "media/projector.h"

#include <QObject>
#include <QThreadPool>

namespace stakeout {

struct ShotRequest {
    Frame frame;
    /// Another of these will do, if it is much quicker to reach.
    FrameSpan acceptable;
    std::shared_ptr<const Cast> cast;
    QRectF view;
    double scale = 1;
    bool backwards = false;
    /// Probably wanted next.
    std::optional<Frame> following;
};

/// Decodes off the UI thread. Of the requests made while it is busy, only the latest is served.
class ShotWorker : public QObject {
    Q_OBJECT

public:
    ShotWorker();
    ~ShotWorker() override;

    /// Null for none.
    void setReel(const std::shared_ptr<const Reel>& reel, const TrackLoader& loadTracks);
    void request(const ShotRequest& request);
    /// Drops what is under way.
    void abandon();
    /// Whether a request is still to be answered.
    bool isBusy() const { return m_busy; }

signals:
    void ready(const stakeout::Shot& shot);

private:
    void start(const ShotRequest& request);
    void deliver(const Shot& shot);

    std::shared_ptr<Projector> m_projector;
    std::optional<ShotRequest> m_waiting;
    bool m_busy = false;
    std::stop_source m_stop;
    QThreadPool m_thread;
};

} // namespace stakeout
