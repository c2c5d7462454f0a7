#pragma once

#include "media/frame_renderer.h"

#include <QObject>
#include <QThreadPool>

namespace stakeout::widgets {

struct RenderRequest {
    Frame frame;
    /// Another of these will do, if it is much quicker to reach.
    FrameSpan acceptable;
    std::shared_ptr<const media::Highlight> highlight;
    QRectF view;
    double scale = 1;
    bool backwards = false;
    /// Probably wanted next.
    std::optional<Frame> following;
};

/// Decodes off the UI thread. Of the requests made while it is busy, only the latest is served.
class RenderWorker : public QObject {
    Q_OBJECT

public:
    RenderWorker();
    ~RenderWorker() override;

    /// Null for none.
    void setRecording(const std::shared_ptr<const media::RecordingTimeline>& recording,
                      const media::TrackLoader& loadTracks);
    void request(const RenderRequest& request);
    /// Drops what is under way.
    void abandon();
    /// Whether a request is still to be answered.
    bool isBusy() const { return m_busy; }

signals:
    void ready(const stakeout::media::AnnotatedFrame& annotated);

private:
    void start(const RenderRequest& request);
    void deliver(const media::AnnotatedFrame& annotated);

    std::shared_ptr<media::FrameRenderer> m_renderer;
    std::optional<RenderRequest> m_waiting;
    bool m_busy = false;
    std::stop_source m_stop;
    QThreadPool m_thread;
};

} // namespace stakeout::widgets
